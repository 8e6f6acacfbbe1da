#include "core/plan/PlanInputs.h"

#include "core/cost/CostModel.h"
#include "core/cost/FrameworkSpec.h"

#include <algorithm>
#include <bit>
#include <cmath>

namespace shardwise {
namespace {

constexpr int fineTuningSequence = 2048;
constexpr double fineTuningStep = 131'072; ///< Tokens per step.

/// A global batch of about `tokens` tokens: the GPU count's odd factor times a power of two, to split evenly.
int usualBatch(double tokens, int sequenceLength, int gpus, int gpusPerSequence)
{
    const int odd = gpus >> std::countr_zero(static_cast<unsigned>(gpus));
    const double wanted = std::max(tokens / sequenceLength, 1.0 * gpus / gpusPerSequence);
    return odd << std::max(0L, std::lround(std::log2(wanted / odd)));
}

} // namespace

Frameworks inUsualOrder(Frameworks frameworks, Purpose purpose)
{
    std::ranges::stable_sort(frameworks, {}, [purpose](Framework each) {
        return purpose == Purpose::FineTuning ? each->fineTuningRank : each->preTrainingRank;
    });
    return frameworks;
}

PlanInputs PlanInputs::of(const Job& job, const Budget& budget)
{
    return {.sequenceLength = job.sequenceLength,
            .globalBatch = job.globalBatch,
            .technique = job.technique,
            .purpose = budget.purpose,
            .tokenBudget = budget.tokens,
            .price = budget.price,
            .assumedMfu =
                budget.assumedMfu.transform([](double share) { return std::round(1e6 * share) / 1e4; }),
            .nodeRam = job.nodeRam.transform([](Bytes bytes) { return bytes / gibibyte; }),
            .pins = {.framework = job.framework},
            .textbook = !job.framework,
            .epochs = budget.epochs};
}

bool PlanInputs::fineTunes() const
{
    return purpose ? *purpose == Purpose::FineTuning
                   : technique.needsFineTuner() || examples
                         || (pins.framework && (*pins.framework)->impliesFineTuning);
}

Budget PlanInputs::budget() const
{
    const double usual = fineTunes() ? 100e6 : 1e12;
    return {.tokens = examples ? std::ceil(*examples * epochs.value_or(1)) * tokensPerExample()
                               : tokenBudget.value_or(usual),
            .price = price,
            .purpose = fineTunes() ? Purpose::FineTuning : Purpose::PreTraining,
            .assumedMfu = assumedMfu.transform([](double percent) { return percent / 100; }),
            .epochs = examples ? epochs.value_or(1) : epochs};
}

Budget PlanInputs::budgetFor(const ModelShape& shape) const
{
    PlanInputs fitted = *this;
    fitted.sequenceLength = jobFor(shape, 1).sequenceLength;
    return fitted.budget();
}

int PlanInputs::tokensPerExample() const
{
    const int limit = sequenceLength.value_or(fineTunes() ? fineTuningSequence : Job().sequenceLength);
    return technique.sequencesPerExample() * std::min(limit, technique.typicalLength.value_or(limit));
}

PlanInputs PlanInputs::withBudgetOf(const PlanInputs& other) const
{
    PlanInputs inputs = *this;
    inputs.tokenBudget = other.tokenBudget;
    inputs.examples = other.examples;
    inputs.epochs = other.epochs;
    inputs.price = other.price;
    inputs.assumedMfu = other.assumedMfu;
    // Examples imply fine-tuning, and that does affect a search.
    if (inputs.fineTunes() != fineTunes())
        inputs.purpose = budget().purpose;
    return inputs;
}

void PlanInputs::keep(const Calibration& calibration)
{
    std::erase_if(calibrations,
                  [&](const Calibration& old) { return old.isFor(calibration.model, calibration.gpu); });
    calibrations.push_back(calibration);
}

PlanInputs PlanInputs::reconciled(const PlanInputs& before, const Frameworks& frameworks) const
{
    PlanInputs inputs = *this;
    if (examples && examples != before.examples)
        inputs.tokenBudget.reset();
    else if (tokenBudget != before.tokenBudget)
        inputs.examples.reset();
    if ((technique.adapts() && !before.technique.adapts())
        || technique.objective > before.technique.objective) {
        inputs.purpose = Purpose::FineTuning;
        inputs.allowAdapters(frameworks);
    } else if (purpose == Purpose::PreTraining && before.fineTunes()) {
        inputs.technique.method = Method::Full;
        inputs.technique.objective = Objective::NextToken;
    }
    return inputs;
}

void PlanInputs::allowAdapters(const Frameworks& frameworks)
{
    if (pins.framework && !(*pins.framework)->trainsAdapters)
        pins.framework = inUsualOrder(frameworks, Purpose::FineTuning).front();
}

Job PlanInputs::jobFor(const ModelShape& shape, int gpus) const
{
    const int usualLength = usualSequenceLength(shape);
    const int length =
        sequenceLength.value_or(fineTunes() ? std::min(usualLength, fineTuningSequence) : usualLength);
    // Fine-tuning seldom splits a sequence between GPUs.
    const int batch = fineTunes()
                          ? usualBatch(fineTuningStep, technique.sequencesPerExample() * length, gpus, 1)
                          : usualBatch(Job().tokens(), length, gpus, 8);
    return {.sequenceLength = length,
            .globalBatch = globalBatch.value_or(batch),
            .technique = technique,
            .framework = pins.framework,
            .nodeRam = nodeRam.transform([](double gibibytes) { return gibibytes * gibibyte; })};
}

CostModel PlanInputs::costsFor(const Model& model, const Hardware& hardware) const
{
    Job job = jobFor(model.shape, hardware.gpus);
    for (const Calibration& calibration : calibrations) {
        if (calibration.isFor(calibrationKey(model), hardware.gpu.name))
            job.correction = calibration.correction;
    }
    return {model, hardware, job};
}

PlanInputs PlanInputs::asking(const Job& job, const ModelShape& shape, int gpus) const
{
    PlanInputs inputs{.technique = job.technique,
                      .tokenBudget = tokenBudget,
                      .price = price,
                      .assumedMfu = assumedMfu,
                      .nodeRam = nodeRam,
                      .pins = {.values = pins.values, .framework = job.framework},
                      .textbook = !job.framework,
                      .examples = examples,
                      .epochs = epochs,
                      .calibrations = calibrations};
    if (inputs.fineTunes() && !job.technique.needsFineTuner())
        inputs.purpose = Purpose::PreTraining;
    if (inputs.jobFor(shape, gpus).sequenceLength != job.sequenceLength)
        inputs.sequenceLength = job.sequenceLength;
    if (inputs.jobFor(shape, gpus).globalBatch != job.globalBatch)
        inputs.globalBatch = job.globalBatch;
    return inputs;
}

} // namespace shardwise
