#include "fit/ServingFit.h"

#include "io/TextFile.h"
#include "io/cluster/GpuNames.h"
#include "io/model/ModelSource.h"
#include "io/serve/Checkpoints.h"
#include "io/serve/ServeSettings.h"

#include <QDir>
#include <QJsonArray>

#include <cmath>
#include <numeric>

namespace shardwise::fit {
namespace {

struct Rate {
    const char* name;
    double ServingRates::* member;
    double guess;
    double most = std::numeric_limits<double>::max();
};

constexpr std::array rates{Rate{"weightsShare", &ServingRates::weightsShare, 0.8, 1},
                           Rate{"cacheShare", &ServingRates::cacheShare, 0.8, 1},
                           Rate{"matrixShare", &ServingRates::matrixShare, 0.8, 1},
                           Rate{"expertShare", &ServingRates::expertShare, 0.5, 1},
                           Rate{"attentionShare", &ServingRates::attentionShare, 0.5, 1},
                           Rate{"routingBytes", &ServingRates::routingBytes, 30},
                           Rate{"perLayer", &ServingRates::perLayer, 50e-6},
                           Rate{"perExpertLayer", &ServingRates::perExpertLayer, 20e-6},
                           Rate{"perRequest", &ServingRates::perRequest, 10e-6},
                           Rate{"fastHop", &ServingRates::fastHop, 5e-6},
                           Rate{"slowHop", &ServingRates::slowHop, 20e-6},
                           Rate{"leastPromptLayer", &ServingRates::leastPromptLayer, 500e-6},
                           Rate{"beforeFirstToken", &ServingRates::beforeFirstToken, 30e-3},
                           Rate{"promptsAhead", &ServingRates::promptsAhead, 0.1, 1},
                           Rate{"pipelineExponent", &ServingRates::pipelineExponent, 0.5, 1}};

/// Estimate ÷ measured, by the name of the figure.
QMap<QString, double> ratiosOf(const ServingRun& run, const Constants& constants)
{
    ServingRates chosen;
    for (const Rate& rate : rates)
        chosen.*rate.member = constants.value(rate.name, chosen.*rate.member);
    const ServingModel& served = run.served;
    const ServingEstimate estimate =
        ServingModel(served.model(), served.checkpoint(), served.hardware(), served.workload(), chosen)
            .estimate(run.layout);
    QMap<QString, double> ratios;
    const auto add = [&ratios](const char* name, double estimated, std::optional<double> measured) {
        if (measured > 0)
            ratios.insert(name, estimated / *measured);
    };
    add(served.model().shape.hasExperts() ? "tpot_experts" : "tpot_dense", estimate.speed.perToken,
        run.perToken);
    add("ttft", estimate.speed.firstToken, run.firstToken);
    add("throughput", estimate.speed.tokensPerSecond, run.tokensPerSecond);
    add("weights", estimate.memory.weights, run.weights);
    add("cache", estimate.memory.cache(), run.cache);
    return ratios;
}

bool isTimed(const ServingRun& run)
{
    return run.perToken || run.tokensPerSecond;
}

Read<ServingRun> servingRunOf(const QMap<QString, QString>& cells, const QDir& folder)
{
    const Read<Model> model = io::findModel(folder.filePath("models/" + cells["model"] + ".json"));
    const Read<GpuType> gpu = io::findGpu(cells["gpu"]);
    Workload workload;
    const Read<void> read =
        io::readTyped(io::workloadSettings(workload), [&cells](const io::SettingRow& row) {
            const QString cell = cells.value(row.key == "answer" ? "output" : row.key);
            return cell.isEmpty() ? std::nullopt : std::optional(io::Typed{cell, row.key});
        });
    if (!model || !gpu || !read)
        return std::unexpected(!model ? model.error() : !gpu ? gpu.error() : read.error());
    workload.context = workload.context.value_or(workload.length());
    const int gpus = cells["gpus"].toInt();
    const ServingLayout layout{workload.tp.value_or(1), workload.pp.value_or(1),
                               gpus / workload.tp.value_or(1) / workload.pp.value_or(1),
                               workload.ep.value_or(1)};
    if (layout.dp < 1)
        return refuse(cells["id"], "it has too few GPUs.");
    const auto figure = [&cells](const char* name, double unit) {
        return cells.value(name).isEmpty() ? std::nullopt : std::optional(unit * cells[name].toDouble());
    };
    // Each fit copies the model many times, and no longer needs its text.
    Model bare = *model;
    bare.config.clear();
    return ServingRun{cells["model"],
                      {bare, io::checkpointOf(*model), {.gpu = *gpu, .gpus = gpus}, workload},
                      layout,
                      figure("tpot_ms", 1e-3),
                      figure("ttft_ms", 1e-3),
                      figure("output_tokens_per_second", 1),
                      figure("weights_gib", gibibyte),
                      figure("kv_gib", gibibyte)};
}

QJsonObject rowOfRatios(const QString& figure, const std::vector<double>& ratios, qsizetype models)
{
    std::vector<double> errors;
    std::vector<double> factors;
    for (const double ratio : ratios) {
        errors.push_back(std::abs(ratio - 1));
        factors.push_back(ratio > 0 ? std::max(ratio, 1 / ratio) : std::numeric_limits<double>::max());
    }
    std::ranges::sort(errors);
    std::ranges::sort(factors);
    const std::size_t count = errors.size();
    const bool byMean = figure.startsWith("tpot") || figure == "weights";
    const double error = byMean ? std::reduce(errors.begin(), errors.end()) / static_cast<double>(count)
                                : (errors[count / 2] + errors[(count - 1) / 2]) / 2;
    return {{"runs", static_cast<int>(count)},
            {"models", models},
            {"error_percent", std::round(1000 * error) / 10},
            {"likely_factor", std::ceil(100 * factors[((4 * count) - 1) / 5]) / 100}};
}

} // namespace

Read<std::vector<ServingRun>> readServingRuns(const QString& path)
{
    const Read<QString> text = io::readTextFile(path, 16 * mebibyte);
    if (!text)
        return std::unexpected(text.error());
    QStringList lines = text->split('\n', Qt::SkipEmptyParts);
    const QStringList names = lines.isEmpty() ? QStringList() : lines.takeFirst().split(',');
    std::vector<ServingRun> runs;
    for (const QString& line : std::as_const(lines)) {
        // Only the last column, which is a note, may hold commas.
        QMap<QString, QString> cells;
        for (int column = 0; const QString& cell : line.split(',').mid(0, names.size()))
            cells.insert(names[column++], cell.trimmed());
        const Read<ServingRun> run = servingRunOf(cells, QFileInfo(path).dir());
        if (!run)
            return std::unexpected(run.error());
        runs.push_back(*run);
    }
    return runs;
}

Constants fittedServing(const std::vector<ServingRun>& runs)
{
    // The wait for a first token is the noisiest figure, and a weak pull keeps idle constants at their guess.
    constexpr double weightOfWait = 0.3;
    constexpr double pull = 0.003;
    Constants guesses;
    Constants most;
    for (const Rate& rate : rates) {
        guesses.insert(rate.name, rate.guess);
        most.insert(rate.name, rate.most);
    }
    const auto timed = static_cast<double>(std::ranges::count_if(runs, isTimed));
    return leastError(guesses, most, [&](const Constants& constants) {
        double error = 0;
        for (const ServingRun& run : runs) {
            const QMap<QString, double> ratios =
                isTimed(run) ? ratiosOf(run, constants) : QMap<QString, double>();
            for (const auto& [figure, ratio] : ratios.asKeyValueRange())
                error += (figure == "ttft"                         ? weightOfWait
                          : figure == "throughput" && run.perToken ? 0
                                                                   : 1)
                         * std::abs(std::log(ratio)) / timed;
        }
        for (const Rate& rate : rates)
            error += pull * std::pow(std::log(constants[rate.name] / rate.guess), 2);
        return error;
    });
}

QJsonObject servingAccuracyTable(const std::vector<ServingRun>& runs)
{
    QMap<QString, Constants> without;
    QMap<QString, std::vector<double>> ratios;
    QMap<QString, QSet<QString>> models;
    QMap<QString, int> gpus;
    for (const ServingRun& run : runs) {
        if (isTimed(run) && !without.contains(run.modelName)) {
            std::vector<ServingRun> others = runs;
            std::erase_if(others,
                          [&run](const ServingRun& other) { return other.modelName == run.modelName; });
            without.insert(run.modelName, fittedServing(others));
        }
        const QMap<QString, double> own = ratiosOf(run, without.value(run.modelName));
        for (const auto& [figure, ratio] : own.asKeyValueRange()) {
            ratios[figure].push_back(ratio);
            models[figure] << run.modelName;
        }
        if (const QString gpu = QString::fromStdString(run.served.hardware().gpu.name); isTimed(run))
            gpus[gpu] = std::max(gpus[gpu], run.layout.gpus());
    }
    QJsonObject table{{"gpus", QJsonArray::fromStringList(gpus.keys())},
                      {"most_gpus", gpus.isEmpty() ? 0 : std::ranges::max(gpus)}};
    for (const auto& [figure, each] : ratios.asKeyValueRange())
        table.insert(figure, rowOfRatios(figure, each, models[figure].size()));
    return table;
}

} // namespace shardwise::fit
