#pragma once

#include <QList>
#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace shardwise {

/// A labelled position on an axis.
struct Tick {
    Q_GADGET
    QML_VALUE_TYPE(tick)
    Q_PROPERTY(QString label MEMBER label CONSTANT)
    Q_PROPERTY(double share MEMBER share CONSTANT)

public:
    QString label;
    double share = 0; ///< A fraction of the axis length.
};

/// A linear scale that ends on round numbers.
class PlotAxis {
public:
    /// The axis gets about `steps` intervals between ticks.
    PlotAxis(double least, double most, int steps);

    [[nodiscard]] double shareOf(double value) const { return (value - m_least) / (m_most - m_least); }

    [[nodiscard]] QList<Tick> ticks(QString (*label)(double)) const;

    /// Ticks on round numbers for a scale that runs from 0 to exactly `end`.
    [[nodiscard]] static PlotAxis upTo(double end, int steps);

private:
    double m_step;
    double m_least;
    double m_most;
};

} // namespace shardwise
