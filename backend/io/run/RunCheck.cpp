#include "io/run/RunCheck.h"

#include "core/cost/FrameworkProfile.h"

#include <cmath>

using namespace Qt::StringLiterals;

namespace shardwise::io {

FailureCause causeOf(const OutOfMemory& failure)
{
    const Bytes enough = std::max(failure.tried, failure.capacity / 10);
    if (failure.ofOthers >= enough)
        return FailureCause::OtherProcess;
    return failure.unallocated >= enough ? FailureCause::Fragmentation : FailureCause::TooLarge;
}

std::optional<std::pair<double, int>> RunCheck::failedLogits() const
{
    if (!run.files.failure || !told.model)
        return std::nullopt;
    const Bytes tried = run.files.failure->tried;
    // The message has two decimals of its unit.
    const Bytes rounding = 0.0051 * (tried >= gibibyte ? gibibyte : mebibyte);
    for (const int width : {4, 2}) {
        // A loss that shifts its labels drops each sequence's last token.
        for (const double length : {run.numberOf(u"seq_len"_s), run.numberOf(u"seq_len"_s) - 1}) {
            const double tokens =
                length * run.numberOf(u"micro_batch"_s) * (run[u"objective"_s] == u"dpo" ? 2 : 1);
            if (std::abs((tokens * width * told.model->shape.embedding.vocabulary) - tried) <= rounding)
                return std::pair(tokens, width);
        }
    }
    return std::nullopt;
}

bool RunCheck::logIsOutdated() const
{
    return priced && priced->estimate.surelyFits() && priced->costs.job().technique.loss == Loss::Chunked
           && failedLogits();
}

std::optional<Seconds> RunCheck::measuredStep() const
{
    const bool rateIsTold =
        told.settings.contains(u"tokens_per_second_per_gpu"_s) && !told.settings.contains(u"step_seconds"_s);
    if (run.facts.contains(u"step_seconds"_s) && !rateIsTold)
        return run.numberOf(u"step_seconds"_s);
    const double rate = run.numberOf(u"tokens_per_second_per_gpu"_s) * run.numberOf(u"gpus"_s);
    return priced && rate > 0 ? std::optional(priced->costs.job().tokens() / rate) : std::nullopt;
}

bool RunCheck::mayHaveShortExamples() const
{
    if (!priced)
        return false;
    const Job& job = priced->costs.job();
    return profileOf(job.framework).runsOnTrl && !job.technique.packs && !job.technique.typicalLength;
}

Measurement RunCheck::measurement() const
{
    Measurement measured{.step = measuredStep()};
    if (run.facts.contains(u"peak_gib"_s))
        measured.peak = run.numberOf(u"peak_gib"_s) * gibibyte;
    // A quick step may come from short examples, and must not correct the estimate. Only a smoke test logs a
    // peak here, and it fills every sequence.
    if (mayHaveShortExamples() && !measured.peak
        && measured.step < priced->costs.uncorrected().estimate(priced->estimate.layout).time())
        measured.step.reset();
    return measured;
}

Read<RunCheck> checkRun(const RunFiles& files, Told told)
{
    RunCheck check{.run = readRun(files, told.settings)};
    told.model = told.model ? told.model : modelOf(check.run);
    told.gpu = told.gpu ? told.gpu : gpuOf(check.run);
    check.told = told;
    check.missing = missingFrom(check.run, told);
    if (!check.missing.isEmpty())
        return check;
    const Read<PricedRun> priced = priceRun(check.run, told);
    if (!priced)
        return std::unexpected(priced.error());
    check.priced = *priced;
    if (!priced->estimate.surelyFits()
        || (files.failure && causeOf(*files.failure) == FailureCause::TooLarge && !check.logIsOutdated()))
        check.fixes = fixesFor(check.run, told, *priced);
    else if (check.run.evaluatesMore)
        check.fixes = {evaluationFix(check.run, told, *priced)};
    return check;
}

} // namespace shardwise::io
