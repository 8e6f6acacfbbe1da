#pragma once

#include <QStringList>

#include <optional>

namespace shardwise {

/// A value computed from a scene, which a lesson can quote or ask for.
struct Fact {
    QString text;
    std::optional<double> number; ///< In `unit`.
    QString unit;                 ///< Empty for a count, which has to be answered exactly.
    QStringList choices;          ///< The possible values of `text`, if there are only a few.

    [[nodiscard]] static Fact count(double value);
    [[nodiscard]] static Fact share(double part);
};

} // namespace shardwise
