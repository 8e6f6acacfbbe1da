#pragma once

#include "core/decide/Decision.h"
#include "viewmodels/walk/Walk.h"

namespace shardwise {

/// Decide's three questions as a walk. Without a decision it has only their titles.
class DecisionWalk final : public Walk {
public:
    explicit DecisionWalk(const std::optional<Decision>& decision) : m_decision(decision) {}

    [[nodiscard]] int questionCount() const override { return allQuestions.size(); }
    [[nodiscard]] WalkStep step(int index) const override;
    [[nodiscard]] QString spokenVerdict() const override;

private:
    const std::optional<Decision>& m_decision;
};

} // namespace shardwise
