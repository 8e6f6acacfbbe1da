#pragma once

#include <QStringList>

#include <optional>

namespace shardwise {

/// Something that the engine says about a scene, for a lesson to quote or to ask for.
struct Fact {
    QString text;
    std::optional<double> number; ///< In `unit`.
    QString unit;                 ///< Empty for a count, which has to be met exactly.
    QStringList choices;          ///< All that `text` can be, where those are few.

    [[nodiscard]] static Fact count(double value);
    [[nodiscard]] static Fact share(double part);
};

} // namespace shardwise
