#pragma once

#include "scenes/ScreenFormat.h"
#include "text/Question.h"

namespace shardwise {

inline constexpr Bytes largestLesson = mebibyte;

/// A step whose numbers have been filled in.
struct LessonStep {
    QString title;
    QString text;
    QString point;        ///< The key of a part of the screen, or empty.
    bool closeUp = false; ///< That part is shown by itself, as on a slide.
    Scene scene;
    std::optional<text::Question> question;
    Scene answered; ///< What the screen shows once the question is settled.
};

struct Lesson {
    QString id; ///< What its progress is kept under.
    QString title;
    QString summary;
    QList<LessonStep> steps;
};

/// Runs every step through the engine, so a lesson that reads without an error can be played to its end.
[[nodiscard]] Read<Lesson> readLesson(const QString& path, const ScreenFormats& screens);
/// Of the text of a file at `path`.
[[nodiscard]] Read<Lesson> parseLesson(const Read<QString>& text, const QString& path,
                                       const ScreenFormats& screens);

/// The lessons that ship with the program, in teaching order.
[[nodiscard]] QList<Lesson> builtInLessons(const ScreenFormats& screens);

} // namespace shardwise
