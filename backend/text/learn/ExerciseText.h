#pragma once

#include "core/learn/Exercises.h"
#include "text/Question.h"

namespace shardwise::text {

[[nodiscard]] QString subjectName(Subject subject);
/// "Self-check 2026: Pipelines".
[[nodiscard]] QString selfCheckTitle(int seed, Subject subject);
[[nodiscard]] QString skillName(Skill skill);
[[nodiscard]] Question wordExercise(const Exercise& exercise);

} // namespace shardwise::text
