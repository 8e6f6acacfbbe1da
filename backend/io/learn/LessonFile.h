#pragma once

#include "io/scene/Scene.h"
#include "text/Question.h"

namespace shardwise {

/// A step whose numbers have been filled in.
struct LessonStep {
    QString title;
    QString text;
    QString point; ///< A key of `text::pointable`, or empty.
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

namespace io {

/// Runs every step through the engine, so a lesson that reads without an error can be played to its end.
[[nodiscard]] Read<Lesson> readLesson(const QString& path);

/// The lessons that ship with the program, in teaching order.
[[nodiscard]] QList<Lesson> builtInLessons();

} // namespace io
} // namespace shardwise
