#pragma once

#include "io/JsonFields.h"
#include "scenes/learn/Facts.h"

namespace shardwise {

inline constexpr int longestLessonText = 600;

/// Only what ships is in the catalogues.
[[nodiscard]] QString lessonWords(const QString& source, bool builtIn);

/// Fills the facts of a step into its texts.
struct Filler {
    io::JsonFields& fields;
    bool builtIn = false;
    FactFinder& finder;
    const Scene& before;
    const Scene& after; ///< Its facts are named with "then.".

    [[nodiscard]] bool knows(const QString& name) const;
    /// Reports one that is unknown, or has no value here.
    Fact find(const QString& name);
    QString fill(const QString& source);
};

/// The name of a fact, of the scene before an answer or after it.
[[nodiscard]] QString withoutThen(const QString& name);

} // namespace shardwise
