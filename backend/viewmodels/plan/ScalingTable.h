#pragma once

#include "viewmodels/plan/PlanSearch.h"

namespace shardwise {

struct ScalingRow {
    Q_GADGET
    QML_VALUE_TYPE(scalingRow)
    Q_PROPERTY(QString gpus MEMBER gpus CONSTANT)
    Q_PROPERTY(bool given MEMBER given CONSTANT)
    Q_PROPERTY(QString time MEMBER time CONSTANT)
    Q_PROPERTY(double timeShare MEMBER timeShare CONSTANT)
    Q_PROPERTY(QString cost MEMBER cost CONSTANT)
    Q_PROPERTY(double costShare MEMBER costShare CONSTANT)
    Q_PROPERTY(QString speech MEMBER speech CONSTANT)

public:
    QString gpus;
    bool given = false; ///< Whether it is the job's own count.
    QString time;
    double timeShare = 0; ///< A fraction of the longest time, or 0 if nothing fits.
    QString cost;
    double costShare = 0;
    QString speech;
};

/// The time to finish and the cost on fewer and on more GPUs.
struct ScalingTable {
    Q_GADGET
    QML_VALUE_TYPE(scalingTable)
    Q_PROPERTY(QList<shardwise::ScalingRow> rows MEMBER rows CONSTANT)
    Q_PROPERTY(QString costTitle MEMBER costTitle CONSTANT)
    Q_PROPERTY(QString description MEMBER description CONSTANT)

public:
    QList<ScalingRow> rows;
    QString costTitle;
    QString description;
};

[[nodiscard]] ScalingTable scalingTableOf(const std::vector<ScalingPoint>& scaling, int givenGpus,
                                          const Budget& budget);

} // namespace shardwise
