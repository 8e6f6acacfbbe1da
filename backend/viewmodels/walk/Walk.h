#pragma once

#include "text/decide/WalkText.h"
#include "viewmodels/common/Segment.h"

#include <QList>

#include <optional>

namespace shardwise {

/// One question of a walk, ready to show.
struct WalkStep {
    text::WordedCheck words;
    std::optional<bool> answer; ///< None where the question is skipped.
    QList<Segment> segments;    ///< What is needed, as a bar.
    double limitShare = 0;      ///< Where on that bar the limit stands.
};

/// A list of checks and a verdict, worded on request. A rule provides one; the stepper plays it.
class Walk {
public:
    Walk() = default;
    virtual ~Walk() = default;
    Walk(const Walk&) = delete;
    Walk& operator=(const Walk&) = delete;

    /// With the skipped ones.
    [[nodiscard]] virtual int questionCount() const = 0;
    [[nodiscard]] virtual WalkStep step(int index) const = 0;
    [[nodiscard]] virtual QString spokenVerdict() const = 0;
};

} // namespace shardwise
