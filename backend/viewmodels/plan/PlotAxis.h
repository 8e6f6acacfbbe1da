#pragma once

#include <QVariantList>

namespace shardwise {

/// A linear scale that ends on round numbers.
class PlotAxis {
public:
    /// With about `steps` steps between ticks.
    PlotAxis(double least, double most, int steps);

    [[nodiscard]] double shareOf(double value) const { return (value - m_least) / (m_most - m_least); }

    /// Segments: each tick's label, and its share of the way.
    [[nodiscard]] QVariantList ticks(QString (*label)(double)) const;

    /// Ticks on round numbers for a scale that runs from 0 to exactly `end`.
    [[nodiscard]] static PlotAxis upTo(double end, int steps);

private:
    double m_step;
    double m_least;
    double m_most;
};

} // namespace shardwise
