#include "fit/Fit.h"

#include "io/plan/PlanKeys.h"

#include <QJsonArray>
#include <QSet>

#include <algorithm>
#include <limits>
#include <numeric>

namespace shardwise::fit {
namespace {

struct Constant {
    QString name;
    double& value;
    bool ofFrameworks = false;
    bool isShare = true;
};

std::vector<Constant> constantsOf(GpuType& gpu)
{
    const QString name = QString::fromStdString(gpu.name);
    KernelRates& rates = gpu.kernels;
    return {{name + " sustained_share", gpu.sustainedShare},
            {name + " attention_share", gpu.attentionShare},
            {"streamingShare", rates.streamingShare},
            {"scoresShare", rates.scoresShare},
            {"overlapCost", rates.overlapCost},
            {"launch", rates.launch, false, false},
            {"idleTileResults", rates.idleTileResults, false, false},
            {"attentionTile", rates.attentionTile, false, false},
            {name + " tuned_share", gpu.tunedShare, true},
            {"fp8Share", rates.fp8Share, true},
            {"tensorOverlapShare", rates.tensorOverlapShare, true},
            {"leastExpertLayer", rates.leastExpertLayer, true, false},
            {"unfusedPasses", rates.unfusedPasses, true, false},
            {"adapterPasses", rates.adapterPasses, true, false}};
}

double meanError(const std::vector<Run>& runs, const Constants& constants)
{
    double sum = 0;
    for (const Run& run : runs)
        sum += std::abs(timeError(run, constants));
    return sum / static_cast<double>(runs.size());
}

double percent(double share)
{
    return std::round(1000 * share) / 10;
}

double meanPercent(const std::vector<double>& errors)
{
    return errors.empty()
               ? 0
               : percent(std::reduce(errors.begin(), errors.end()) / static_cast<double>(errors.size()));
}

QJsonArray sortedArray(const QSet<QString>& names)
{
    QStringList list = names.values();
    list.sort();
    return QJsonArray::fromStringList(list);
}

/// What its runs had, so that an estimate need not name it as unchecked.
QJsonObject coverageOf(const std::vector<Run>& runs)
{
    QSet<QString> gpus;
    QSet<QString> covered;
    int mostGpus = 0;
    int longestSequence = 0;
    for (const Run& run : runs) {
        const Hardware& hardware = run.costs.hardware();
        gpus << QString::fromStdString(hardware.gpu.name);
        mostGpus = std::max(mostGpus, hardware.gpus);
        longestSequence = std::max(longestSequence, run.costs.job().sequenceLength);
        const Checked itself{
            .gpus = {hardware.gpu.name}, .mostGpus = mostGpus, .longestSequence = longestSequence};
        for (const Unvalidated& what : unvalidatedIn(run.costs, run.layout, itself)) {
            if (what.changesTime() || run.memory)
                covered << QString::fromStdString(std::string(what.key));
        }
    }
    return {{"gpus", sortedArray(gpus)},
            {"covered", sortedArray(covered)},
            {"most_gpus", mostGpus},
            {"longest_sequence", longestSequence}};
}

QJsonObject rowOf(const std::vector<Run>& ofKind, const std::vector<Run>& all)
{
    std::vector<double> shipped;
    std::vector<double> leftOut;
    std::vector<double> memory;
    QMap<QString, Constants> without;
    for (const Run& run : ofKind) {
        if (run.memory) {
            const Estimate estimate = run.costs.estimate(run.layout);
            memory.push_back(std::abs(
                ((run.reserved ? estimate.reserved : estimate.memory.allocated()) / *run.memory) - 1));
        }
        if (!run.step)
            continue;
        if (!without.contains(run.modelName)) {
            std::vector<Run> others = timedRuns(all, run.costs.job().framework.has_value());
            std::erase_if(others, [&run](const Run& other) { return other.modelName == run.modelName; });
            without.insert(run.modelName, fitted(others));
        }
        shipped.push_back(std::abs(timeError(run, {})));
        leftOut.push_back(std::abs(timeError(run, without[run.modelName])));
    }
    std::ranges::sort(leftOut);
    QJsonObject row = coverageOf(ofKind);
    row.insert("time_runs", static_cast<int>(leftOut.size()));
    row.insert("time_models", static_cast<int>(without.size()));
    row.insert("fitted_time_error_percent", meanPercent(shipped));
    row.insert("time_error_percent", meanPercent(leftOut));
    row.insert("likely_percent",
               leftOut.empty() ? 0 : std::ceil(100 * leftOut[((4 * leftOut.size()) - 1) / 5]));
    row.insert("worst_time_error_percent", leftOut.empty() ? 0 : percent(leftOut.back()));
    row.insert("memory_runs", static_cast<int>(memory.size()));
    row.insert("memory_error_percent", meanPercent(memory));
    row.insert("worst_memory_error_percent", memory.empty() ? 0 : percent(std::ranges::max(memory)));
    return row;
}

} // namespace

double timeError(const Run& run, const Constants& constants)
{
    Hardware hardware = run.costs.hardware();
    for (const Constant& constant : constantsOf(hardware.gpu))
        constant.value = constants.value(constant.name, constant.value);
    return (CostModel(run.costs.model(), hardware, run.costs.job()).estimate(run.layout).step.total()
            / *run.step)
           - 1;
}

Constants fitted(const std::vector<Run>& runs)
{
    Constants constants;
    Constants most;
    for (const Run& run : runs) {
        GpuType gpu = run.costs.hardware().gpu;
        for (const Constant& constant : constantsOf(gpu)) {
            if (constant.ofFrameworks == run.costs.job().framework.has_value())
                constants.insert(constant.name, constant.value);
            most.insert(constant.name, constant.isShare ? 1 : std::numeric_limits<double>::max());
        }
    }

    return leastError(constants, most,
                      [&runs](const Constants& tried) { return runs.empty() ? 0 : meanError(runs, tried); });
}

Constants leastError(Constants constants, const Constants& most,
                     const std::function<double(const Constants&)>& errorOf)
{
    // A mean of sizes has corners, so this tries steps along each constant and halves them when none helps.
    constexpr double smallestStep = 0.005;
    constexpr double leastGain = 1e-5;
    double least = errorOf(constants);
    for (double step = 0.32; step >= smallestStep;) {
        const double before = least;
        for (const QString& name : constants.keys()) {
            for (const double factor : {1 + step, 1 / (1 + step)}) {
                Constants tried = constants;
                tried[name] = std::min(most[name], factor * tried[name]);
                if (const double error = errorOf(tried); error < least - leastGain) {
                    least = error;
                    constants = tried;
                }
            }
        }
        if (least == before)
            step /= 2;
    }
    return constants;
}

std::vector<Run> timedRuns(const std::vector<Run>& runs, bool withFramework)
{
    std::vector<Run> timed;
    std::ranges::copy_if(runs, std::back_inserter(timed), [=](const Run& run) {
        return run.step && run.costs.job().framework.has_value() == withFramework;
    });
    return timed;
}

QJsonObject accuracyTable(const std::vector<Run>& runs)
{
    const QStringList keys{"older", "megatron-dense", "megatron-experts", "transformers", "torchtitan"};
    QJsonArray kinds;
    for (int kind = 0; kind < keys.size(); ++kind) {
        std::vector<Run> ofKind;
        std::ranges::copy_if(runs, std::back_inserter(ofKind),
                             [=](const Run& run) { return static_cast<int>(run.kind) == kind; });
        QJsonObject row = rowOf(ofKind, runs);
        row.insert("kind", keys[kind]);
        kinds << row;
    }
    return {{"about", "Written by shardwise-fit. docs/checks.md has the method."}, {"kinds", kinds}};
}

} // namespace shardwise::fit
