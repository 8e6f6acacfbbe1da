#pragma once

#include "io/JsonFields.h"
#include "scenes/learn/Facts.h"

namespace shardwise {

inline constexpr int longestLessonText = 600;

/// Translates the text of a built-in lesson. Other lessons have no translations.
[[nodiscard]] QString lessonWords(const QString& source, bool builtIn);

/// Fills the facts of a step into its texts.
struct Filler {
    io::JsonFields& fields;
    bool builtIn = false;
    FactFinder& finder;
    const Scene& before;
    const Scene& after; ///< The scene after the answer; its facts have the prefix "then.".

    [[nodiscard]] bool knows(const QString& name) const;
    /// Reports an error if the fact is unknown, or has no value in this scene.
    Fact find(const QString& name);
    QString fill(const QString& source);
};

} // namespace shardwise
