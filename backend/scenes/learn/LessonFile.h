#pragma once

#include "scenes/ScreenFormat.h"
#include "scenes/learn/Facts.h"
#include "text/Question.h"

namespace shardwise {

inline constexpr Bytes largestLesson = mebibyte;

/// A step with its numbers filled in, except those that need a layout search.
struct LessonStep {
    /// All that it takes to read the step again.
    struct Source {
        io::JsonFields fields;
        Scene previous;
    };

    QString title;
    QString text;
    QString point;        ///< The key of the screen part to point at, or empty.
    bool closeUp = false; ///< That part is shown by itself, as on a slide.
    Scene scene;
    std::optional<text::Question> question;
    Scene answered;                   ///< What the screen shows once the question is settled.
    QString questionKey;              ///< Keys the stored answer; unique per question, and empty without one.
    std::optional<Source> unsearched; ///< Set until `searchedStep` fills in the text and the question.
};

struct Lesson {
    QString id;
    bool namesId = false; ///< False if the title serves as the id, which may not be unique.
    QString key;          ///< Keys the saved progress: the id, plus a hash of a teacher's questions.
    QString title;
    QString summary;
    QList<LessonStep> steps;
};

/// Evaluates every step, but defers the layout searches of a lesson that is not built in.
[[nodiscard]] Read<Lesson> readLesson(const QString& path, const ScreenFormats& screens);
/// Parses text that was already read from `path`.
[[nodiscard]] Read<Lesson> parseLesson(const Read<QString>& text, const QString& path,
                                       const ScreenFormats& screens);

/// Completes an `unsearched` step. The finder needs a watcher, so that it runs the search.
[[nodiscard]] Read<LessonStep> searchedStep(const LessonStep& step, const ScreenFormats& screens,
                                            FactFinder& finder);

/// The lessons that ship with the program, in teaching order.
[[nodiscard]] QList<Lesson> builtInLessons(const ScreenFormats& screens);

} // namespace shardwise
