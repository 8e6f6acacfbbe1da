#pragma once

#include "text/decide/WalkText.h"
#include "viewmodels/common/Segment.h"

#include <QList>

#include <optional>

namespace shardwise {

/// One question of a walk, ready to show.
struct WalkStep {
    text::WordedCheck words;
    std::optional<bool> answer; ///< Empty if the question is skipped.
    QList<Segment> segments;    ///< The amount needed, as a stacked bar.
    double limitShare = 0;      ///< The limit's position, as a fraction of that bar.
};

/// A rule of thumb's checks and verdict, formatted on demand. WalkStepper plays it.
class Walk {
public:
    Walk() = default;
    virtual ~Walk() = default;
    Walk(const Walk&) = delete;
    Walk& operator=(const Walk&) = delete;

    /// The count includes skipped questions.
    [[nodiscard]] virtual int questionCount() const = 0;
    [[nodiscard]] virtual WalkStep step(int index) const = 0;
    [[nodiscard]] virtual QString spokenVerdict() const = 0;
};

} // namespace shardwise
