#pragma once

#include "io/run/Keys.h"

/// The later form of a job for torchtitan, which is a Python function. It is read as text, and never run.
namespace shardwise::io {

[[nodiscard]] bool isPythonJob(const QString& text);

/// The keyword arguments that torchtitan's table knows, under its names, and after "python." what the
/// function's calls tell. A value that is more than a literal or a product of counts is unknown.
[[nodiscard]] Read<Keys> pythonJobKeys(const QString& text, const QString& file);

} // namespace shardwise::io
