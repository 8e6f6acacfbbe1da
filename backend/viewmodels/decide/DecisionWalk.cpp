#include "viewmodels/decide/DecisionWalk.h"

#include "text/decide/VerdictText.h"
#include "viewmodels/common/Segment.h"

namespace shardwise {

WalkStep DecisionWalk::step(int index) const
{
    const WalkQuestion question = allQuestions.at(index);
    if (!m_decision)
        return {.words = text::wordQuestion(question)};

    WalkStep step{.words = text::wordCheck(*m_decision, question)};
    if (index < std::ssize(m_decision->checks)) {
        const Check& check = m_decision->checks[index];
        const Bytes fullLength = std::max(check.need.total(), check.limit);
        step.answer = check.answer();
        step.segments = segmentsOf(check.need, fullLength);
        step.limitShare = check.limit / fullLength;
    }
    return step;
}

QString DecisionWalk::spokenVerdict() const
{
    return m_decision ? text::spokenVerdict(*m_decision) : QString();
}

} // namespace shardwise
