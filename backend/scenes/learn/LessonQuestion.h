#pragma once

#include "scenes/learn/LessonText.h"
#include "text/Question.h"

namespace shardwise {

[[nodiscard]] text::Question readQuestion(io::JsonFields& ask, Filler& filler);

} // namespace shardwise
