#pragma once

#include "io/topics/Topic.h"

namespace shardwise::io {

/// Every topic with its default settings, in the order in which Simulate lists them.
[[nodiscard]] const QList<Experiment>& topics();
[[nodiscard]] QStringList topicKeys();

/// Call it before anything reads `topics`.
void registerTopic(const Experiment& topic);

/// A toy-sized experiment with the same parallelism strategy as `layout`.
[[nodiscard]] Experiment experimentLike(const Layout& layout);

} // namespace shardwise::io
