#include "text/decide/WalkText.h"

#include "text/Format.h"
#include "text/ScenarioText.h"
#include "text/Tr.h"
#include "text/plan/LayoutText.h"

#include <algorithm>

namespace shardwise::text {
namespace {

struct Working {
    QString arithmetic;
    QString sentence;
};

Working oneGpuWorking(const Decision& decision, const QString& need)
{
    const QString parameters = parameterCount(decision.model.parameters);
    const QString bytes = number(statePerParameter.total());
    return {.arithmetic = Tr::tr("%1 parameters × %2 bytes").arg(parameters, bytes),
            .sentence = Tr::tr("%1 parameters at %2 bytes each take %3").arg(parameters, bytes, need)};
}

Working zeroWorking(const Decision& decision, const Check& check, const QString& need)
{
    const int gpus = decision.hardware.gpus;
    if (gpus == 1) {
        return {.arithmetic = Tr::tr("No other GPU to share with"),
                .sentence = Tr::tr("With no other GPU to share with, it still holds %1").arg(need)};
    }

    const ZeroStage zero = check.tried.zero;
    const ModelState whole = wholeModelState(decision.model.parameters);
    const Bytes copied = divide(whole, zero).whole.total();
    const QString stage = zeroStageName(zero);
    return {.arithmetic =
                zero == ZeroStage::Weights
                    ? Tr::tr("%1: %2 ÷ %3").arg(stage, memory(whole.total()), gpuCount(gpus))
                    : Tr::tr("%1: %2 + %3 ÷ %4")
                          .arg(stage, gibibytes(copied), gibibytes(whole.total() - copied), gpuCount(gpus)),
            .sentence =
                zero == ZeroStage::Weights
                    ? Tr::tr("With %1, %2 shared among %3 gives each %4")
                          .arg(stage, memory(whole.total()), gpuCount(gpus), need)
                    : Tr::tr("With %1, each GPU keeps %2 whole and shares %3 among %4, so it holds %5")
                          .arg(stage, memory(copied), memory(whole.total() - copied), gpuCount(gpus), need)};
}

Working weightsWorking(const Decision& decision, const Check& check, const QString& need)
{
    if (check.tried.tp == 1) {
        return {.arithmetic = Tr::tr("All the weights on one GPU"),
                .sentence = Tr::tr("With no group to split them over, the weights take %1").arg(need)};
    }
    const QString weights = memory(wholeModelState(decision.model.parameters).weights);
    const QString gpus = gpuCount(check.tried.tp);
    const QString link = linkName(decision.hardware.interconnect.link);
    return {.arithmetic = Tr::tr("%1 ÷ %2 on %3").arg(weights, gpus, link),
            .sentence = Tr::tr("%1 of weights over %2 on %3 give each %4").arg(weights, gpus, link, need)};
}

Working workingOf(const Decision& decision, const Check& check, const QString& need)
{
    switch (check.question) {
    case WalkQuestion::FitsOneGpu: return oneGpuWorking(decision, need);
    case WalkQuestion::ZeroShardsIt: return zeroWorking(decision, check, need);
    case WalkQuestion::WeightsFitGroup: break;
    }
    return weightsWorking(decision, check, need);
}

} // namespace

QString numberedQuestion(int index, int count, const QString& title)
{
    return Tr::tr("Question %1 of %2: %3").arg(number(index + 1), number(count), title);
}

WordedCheck wordQuestion(WalkQuestion question)
{
    switch (question) {
    case WalkQuestion::FitsOneGpu:
        return {.title = Tr::tr("Does it fit on one GPU?"),
                .purpose = Tr::tr("Weights, gradients and optimizer state")};
    case WalkQuestion::ZeroShardsIt:
        return {.title = Tr::tr("Can ZeRO shard it?"),
                .purpose = Tr::tr("The same, shared out over all GPUs")};
    case WalkQuestion::WeightsFitGroup: break;
    }
    return {.title = Tr::tr("Do the weights alone fit?"),
            .purpose = Tr::tr("The weights, split over one NVLink group")};
}

WordedCheck wordCheck(const Decision& decision, WalkQuestion question)
{
    WordedCheck words = wordQuestion(question);
    const auto check = std::ranges::find(decision.checks, question, &Check::question);
    if (check == decision.checks.end()) {
        words.arithmetic = Tr::tr("Question %1 settled it").arg(decision.checks.size());
        words.answer = Tr::tr("Skipped: question %1 settled it.").arg(decision.checks.size());
        return words;
    }

    const auto [need, limit] = gibibytesCompared(check->need.total(), check->limit);
    words.need = Tr::tr("%1 GiB").arg(need);
    words.comparison = (check->answer() ? Tr::tr("≤ %1") : Tr::tr("> %1")).arg(limit);
    words.limit = Tr::tr("%1 GiB usable").arg(limit);
    words.brief = (check->answer() ? Tr::tr("%1 Yes.") : Tr::tr("%1 No.")).arg(words.title);

    const Working working = workingOf(decision, *check, words.need);
    words.arithmetic = working.arithmetic;
    words.answer = (check->answer() ? Tr::tr("Yes. %1, within the usable %2.")
                                    : Tr::tr("No. %1, more than the usable %2."))
                       .arg(working.sentence, limit);

    if (question == WalkQuestion::ZeroShardsIt && decision.stageThree) {
        const FitCheck& fitCheck = *decision.stageThree;
        const bool passedOver = fitCheck.runs() && (decision.fit() == nullptr || !decision.fit()->lastResort);
        const QString overhead = percent(fitCheck.estimate.step.overheadShare());
        words.remark = passedOver ? Tr::tr("Stage 3 fits, over slow links: %1 overhead").arg(overhead)
                                  : Tr::tr("Only stage 3 fits, over slow links");
        words.answer = paragraph(
            {words.answer,
             passedOver
                 ? Tr::tr("Stage 3 (FSDP) would fit, over slow links and with %1 overhead.").arg(overhead)
                 : Tr::tr("Only stage 3 would fit, over slow links.")});
    }
    return words;
}

} // namespace shardwise::text
