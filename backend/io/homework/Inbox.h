#pragma once

#include "io/homework/HandIn.h"

/// The files that a course site delivers.
namespace shardwise::io {

inline constexpr int mostDeliveries = 10'000;

struct Delivery {
    QString file; ///< Its path below the folder that was given.
    Read<HandIn> handIn;
};

/// Reads these files, and all files in these folders and below, whatever they are called. It passes over
/// hidden files, pages of feedback, and the copy at the path `teachersCopy` with its corrections.
[[nodiscard]] Read<QList<Delivery>> readInbox(const QStringList& paths, const QString& teachersCopy = {});

} // namespace shardwise::io
