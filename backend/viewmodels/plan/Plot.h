#pragma once

#include "viewmodels/plan/PlotAxis.h"

namespace shardwise {

struct PlotPoint {
    Q_GADGET
    QML_VALUE_TYPE(plotPoint)
    Q_PROPERTY(double x MEMBER x CONSTANT)
    Q_PROPERTY(double y MEMBER y CONSTANT)
    Q_PROPERTY(bool fits MEMBER fits CONSTANT)
    Q_PROPERTY(QString speech MEMBER speech CONSTANT)
    Q_PROPERTY(QString label MEMBER label CONSTANT)

public:
    double x = 0; ///< `x` and `y` are fractions of their axes.
    double y = 0;
    bool fits = true;
    QString speech;
    QString label;
};

/// Points that a line joins.
struct Curve {
    Q_GADGET
    QML_VALUE_TYPE(plotCurve)
    Q_PROPERTY(QList<shardwise::PlotPoint> points MEMBER points CONSTANT)

public:
    QList<PlotPoint> points;
};

/// The data of a plot, and its description for screen readers.
struct Plot {
    Q_GADGET
    QML_VALUE_TYPE(plot)
    Q_PROPERTY(QList<shardwise::PlotPoint> points MEMBER points CONSTANT)
    Q_PROPERTY(QList<shardwise::Tick> xTicks MEMBER xTicks CONSTANT)
    Q_PROPERTY(QList<shardwise::Tick> yTicks MEMBER yTicks CONSTANT)
    Q_PROPERTY(QList<shardwise::PlotPoint> reference MEMBER reference CONSTANT)
    Q_PROPERTY(QString description MEMBER description CONSTANT)
    Q_PROPERTY(QList<shardwise::Curve> curves MEMBER curves CONSTANT)

public:
    QList<PlotPoint> points;
    QList<Tick> xTicks;
    QList<Tick> yTicks;
    QList<PlotPoint> reference; ///< The reference line. Its first point carries the label.
    QString description;
    QList<Curve> curves;
};

} // namespace shardwise
