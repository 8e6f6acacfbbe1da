#pragma once

#include "io/topics/Topic.h"

namespace shardwise::io {

/// Each with its usual settings, in the order in which Simulate lists them.
[[nodiscard]] const QList<Experiment>& topics();
[[nodiscard]] QStringList topicKeys();

/// Call it before anything has read the list.
void registerTopic(const Experiment& topic);

/// The same strategy at toy size.
[[nodiscard]] Experiment experimentLike(const Layout& layout);

} // namespace shardwise::io
