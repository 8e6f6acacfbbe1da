#pragma once

#include "core/cost/CostModel.h"

#include <QObject>
#include <QVariantList>
#include <QtQml/qqmlregistration.h>

namespace shardwise {

/// Where the group of one axis that holds rank 0 sits on the hardware.
struct RankRow {
    Q_GADGET
    QML_VALUE_TYPE(rankRow)
    Q_PROPERTY(int hue MEMBER hue CONSTANT)
    Q_PROPERTY(QString label MEMBER label CONSTANT)
    Q_PROPERTY(QString link MEMBER link CONSTANT)
    Q_PROPERTY(QString speech MEMBER speech CONSTANT)
    Q_PROPERTY(int size MEMBER size CONSTANT)
    Q_PROPERTY(int stride MEMBER stride CONSTANT)
    Q_PROPERTY(int gpusPerNode MEMBER gpusPerNode CONSTANT)
    Q_PROPERTY(int fastGroup MEMBER fastGroup CONSTANT)
    Q_PROPERTY(QList<int> nodes MEMBER nodes CONSTANT)
    Q_PROPERTY(int nodeCount MEMBER nodeCount CONSTANT)

public:
    int hue = 0;
    QString label;
    QString link;
    QString speech;
    int size = 1;
    int stride = 1;
    int gpusPerNode = 1;
    int fastGroup = 1;
    QList<int> nodes; ///< The first few that have members.
    int nodeCount = 0;
};

/// One for each axis that is in use.
[[nodiscard]] QVariantList rankRowsOf(const Hardware& hardware, const Layout& layout);

} // namespace shardwise
