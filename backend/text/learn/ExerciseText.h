#pragma once

#include "core/learn/Exercises.h"
#include "text/Question.h"

namespace shardwise::text {

[[nodiscard]] QString skillName(Skill skill);
[[nodiscard]] Question wordExercise(const Exercise& exercise);

} // namespace shardwise::text
