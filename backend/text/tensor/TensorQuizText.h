#pragma once

#include "core/tensor/TensorQuiz.h"
#include "text/Question.h"

namespace shardwise::text {

[[nodiscard]] Question wordQuestion(const TensorQuestion& question);

} // namespace shardwise::text
