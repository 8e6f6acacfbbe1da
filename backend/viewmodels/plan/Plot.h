#pragma once

#include "viewmodels/plan/PlanSearch.h"
#include "viewmodels/plan/PlotAxis.h"

namespace shardwise {

struct PlotPoint {
    Q_GADGET
    QML_VALUE_TYPE(plotPoint)
    Q_PROPERTY(double x MEMBER x CONSTANT)
    Q_PROPERTY(double y MEMBER y CONSTANT)
    Q_PROPERTY(bool fits MEMBER fits CONSTANT)
    Q_PROPERTY(QString speech MEMBER speech CONSTANT)

public:
    double x = 0; ///< Shares of the axes.
    double y = 0;
    bool fits = true;
    QString speech;
};

/// What a plot draws, and what its text twin says.
struct Plot {
    Q_GADGET
    QML_VALUE_TYPE(plot)
    Q_PROPERTY(QList<shardwise::PlotPoint> points MEMBER points CONSTANT)
    Q_PROPERTY(QList<shardwise::Tick> xTicks MEMBER xTicks CONSTANT)
    Q_PROPERTY(QList<shardwise::Tick> yTicks MEMBER yTicks CONSTANT)
    Q_PROPERTY(QList<shardwise::PlotPoint> reference MEMBER reference CONSTANT)
    Q_PROPERTY(QString description MEMBER description CONSTANT)

public:
    QList<PlotPoint> points;
    QList<Tick> xTicks;
    QList<Tick> yTicks;
    QList<PlotPoint> reference; ///< The points of the line to compare with. The first has its label.
    QString description;
};

/// Step time against memory. The contenders come first, in their order. The reference is the capacity.
[[nodiscard]] Plot tradeOffPlot(const PlanResult& result);

} // namespace shardwise
