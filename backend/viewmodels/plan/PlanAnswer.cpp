#include "viewmodels/plan/PlanAnswer.h"

#include "text/Format.h"
#include "text/Tr.h"
#include "text/plan/AccuracyText.h"

#include "text/plan/EstimateText.h"

namespace shardwise {

void PlanAnswer::setFigures(const QList<text::KeyFigure>& keyFigures)
{
    QStringList spoken;
    for (const auto& [label, value, unit, remark] : keyFigures) {
        figures << AnswerFigure{.label = label, .value = value, .unit = unit, .remark = remark};
        spoken << Tr::tr("%1: %2, %3.").arg(label, (value + u' ' + unit).trimmed(), remark);
    }
    figuresSpeech = text::paragraph(spoken);
}

PlanAnswer answerOf(const CostModel& costs, const Estimate& estimate, const Budget& budget)
{
    PlanAnswer answer{.headline = text::headline(estimate.layout),
                      .options = text::plainOptions(costs, estimate),
                      .savings = text::savingsSentence(costs, estimate),
                      .outcome = text::outcomeSentence(costs, estimate, budget),
                      .checked = text::checkedSentence(costs),
                      .unchecked = text::unvalidatedSentence(costs, estimate.layout)};
    answer.setFigures(text::keyFigures(costs, estimate, budget));
    return answer;
}

} // namespace shardwise
