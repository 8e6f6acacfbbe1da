#include "cli/Arguments.h"
#include "cli/Command.h"
#include "core/simulate/Passes.h"
#include "core/tensor/TensorSetup.h"
#include "io/TextFile.h"
#include "io/TypedText.h"
#include "io/simulate/SimulateReport.h"
#include "text/Format.h"
#include "text/Tr.h"
#include "text/simulate/CollectiveText.h"
#include "text/simulate/HoldingsText.h"
#include "text/simulate/StepText.h"

using namespace Qt::StringLiterals;

namespace shardwise::cli {
namespace {

struct SimulateOptions {
    QCommandLineOption kind{u"kind"_s, Tr::tr("For a collective: which one."),
                            io::collectiveWords().keys().join(u'|'), u"all-reduce"_s};
    QCommandLineOption gpus{u"gpus"_s, Tr::tr("For a collective: the number of GPUs, from 2 to 16."), u"N"_s,
                            u"4"_s};
    QCommandLineOption dp{u"dp"_s, Tr::tr("The replicas. DP × TP × PP is at most 16."), u"N"_s, u"1"_s};
    QCommandLineOption tp{u"tp"_s, Tr::tr("The GPUs that split each pair of layers."), u"N"_s, u"1"_s};
    QCommandLineOption pp{u"pp"_s, Tr::tr("The stages of the pipeline."), u"N"_s, u"1"_s};
    QCommandLineOption zero{u"zero"_s, Tr::tr("The ZeRO stage."), u"0|1|2|3"_s, u"0"_s};
    QCommandLineOption schedule{u"schedule"_s, Tr::tr("The order of the pipeline's passes."),
                                io::scheduleWords().keys().join(u'|'), u"1f1b"_s};
    QCommandLineOption virtualStages{
        u"virtual-stages"_s, Tr::tr("The chunks of layers on each stage: 2 if interleaved, and otherwise 1."),
        u"V"_s};
    QCommandLineOption microBatches{u"micro-batches"_s, Tr::tr("The micro-batches of each replica."), u"M"_s,
                                    u"1"_s};
    QCommandLineOption layers{
        u"layers"_s,
        Tr::tr("The layers, up to 16. Left out, it is two for each chunk, if that is few enough."), u"L"_s};
    QCommandLineOption width{u"width"_s, Tr::tr("The rows and columns of a layer, up to 16."), u"D"_s,
                             u"4"_s};
    QCommandLineOption batch{
        u"batch"_s,
        Tr::tr("The samples of all replicas, up to 64. Left out, it is one for each micro-batch."), u"B"_s};
    QCommandLineOption seed{u"seed"_s, Tr::tr("Picks the numbers."), u"S"_s, u"0"_s};

    [[nodiscard]] QList<QCommandLineOption> ofCollective() const { return {kind, gpus}; }
    [[nodiscard]] QList<QCommandLineOption> ofStep() const
    {
        return {dp, tp, pp, zero, schedule, virtualStages, microBatches, layers, width, batch};
    }
};

/// Reads options one after another, and keeps the first error.
class ToyOptionReader {
public:
    explicit ToyOptionReader(const QCommandLineParser& parser) : m_parser(parser) {}

    int count(const QCommandLineOption& option, Range allowed, std::optional<int> fallback = {})
    {
        if (fallback && !m_parser.isSet(option))
            return *fallback;
        return keep(io::readCount(m_parser.value(option), allowed, flagOf(option))).value_or(1);
    }

    template <typename Value>
    Value choice(const QCommandLineOption& option, const io::Words<Value>& words)
    {
        return words.at(
            keep(io::readChoice(m_parser.value(option), words.keys(), flagOf(option))).value_or(0));
    }

    void reject(const QList<QCommandLineOption>& options, const std::string& theirTopic)
    {
        for (const QCommandLineOption& option : options) {
            if (m_parser.isSet(option) && !m_error)
                m_error = {.source = flagOf(option).toStdString(), .fault = fault::OtherTopic{theirTopic}};
        }
    }

    [[nodiscard]] const std::optional<InputError>& error() const { return m_error; }

private:
    Read<int> keep(Read<int> read)
    {
        if (!read && !m_error)
            m_error = read.error();
        return read;
    }

    const QCommandLineParser& m_parser;
    std::optional<InputError> m_error;
};

Read<Answer> answerCollective(ToyOptionReader& reader, const SimulateOptions& options)
{
    reader.reject(options.ofStep(), "step");
    const sim::Action kind = reader.choice(options.kind, io::collectiveWords());
    const int gpus = reader.count(options.gpus, sim::allowedCollectiveGpus);
    const int seed = reader.count(options.seed, allowedSeed);
    if (const auto& error = reader.error())
        return std::unexpected(*error);

    const sim::CollectiveRun run = sim::runCollective(kind, sim::drawBuffers(gpus, seed));
    Answer answer{.json = io::toJson(run), .lines = {text::collectiveOpening(run)}};
    const auto listGpus = [&](int step) {
        for (int gpu = 0; gpu < gpus; ++gpu)
            answer.lines << u"   "_s + text::bufferHoldings(run, gpu, step);
    };
    listGpus(0);
    for (int step = 1; step <= run.replay.lastStep(); ++step)
        answer.lines << stepLines(
            step - 1, {.title = text::roundTitle(run, step), .answer = text::roundSentence(run, step)});
    answer.lines << text::collectiveCheck(run);
    listGpus(run.replay.lastStep());
    return answer;
}

Read<sim::StepSetup> readStepSetup(ToyOptionReader& reader, const SimulateOptions& options)
{
    reader.reject(options.ofCollective(), "collective");
    sim::StepSetup setup{.dp = reader.count(options.dp, sim::allowedDegree),
                         .tp = reader.count(options.tp, sim::allowedDegree),
                         .pp = reader.count(options.pp, sim::allowedDegree),
                         .zero = static_cast<ZeroStage>(reader.count(options.zero, {.most = 3})),
                         .schedule = reader.choice(options.schedule, io::scheduleWords()),
                         .microBatches = reader.count(options.microBatches, sim::allowedBatch),
                         .seed = reader.count(options.seed, allowedSeed)};
    setup.virtualStages = reader.count(options.virtualStages, sim::allowedLayers,
                                       setup.schedule == Schedule::Kind::Interleaved ? 2 : 1);
    using sim::mostLayers;
    const int usualLayers = std::min(mostLayers, setup.chunks() * (2 * setup.chunks() <= mostLayers ? 2 : 1));
    const int usualBatch = std::min(static_cast<int>(sim::allowedBatch.most), setup.dp * setup.microBatches);
    setup.size = {.layers = reader.count(options.layers, sim::allowedLayers, usualLayers),
                  .width = reader.count(options.width, sim::allowedWidth),
                  .batch = reader.count(options.batch, sim::allowedBatch, usualBatch)};
    if (const auto& error = reader.error())
        return std::unexpected(*error);
    if (const auto fault = faultOf(setup))
        return io::refuse(u"simulate step"_s, *fault);
    return setup;
}

Answer answerStep(const sim::StepSetup& setup)
{
    const sim::StepRun run = sim::runStep(setup);
    const int end = run.replay.lastStep();
    QList<QStringList> rows{{Tr::tr("Start"), Tr::tr("End"), Tr::tr("What happens")}};
    for (int step = 1; step <= end; ++step)
        rows << QStringList{text::timeText(run.replay.step(step).start),
                            text::timeText(run.replay.step(step).end), text::stepTitle(run, step)};
    Answer answer{.json = io::toJson(run),
                  .lines = QStringList{text::stepOpening(run), QString()} << columns(rows) << QString()};
    for (int gpu = 0; gpu < setup.gpus(); ++gpu)
        answer.lines << text::holdings(run, gpu, end);
    answer.lines << QString()
                 << Tr::tr("With links that take no time, the passes are over at time %1.")
                        .arg(text::timeText(sim::durationOf(run.replay.trace())))
                 << text::stepCheck(run.compareWithOneGpu());
    return answer;
}

Read<Answer> answerSimulate(const QCommandLineParser& parser)
{
    const Read<int> topic =
        io::readChoice(parser.positionalArguments().first(), {u"collective"_s, u"step"_s}, u"TOPIC"_s);
    if (!topic)
        return std::unexpected(topic.error());
    const SimulateOptions options;
    ToyOptionReader reader(parser);
    if (*topic == 0)
        return answerCollective(reader, options);
    const Read<sim::StepSetup> setup = readStepSetup(reader, options);
    if (!setup)
        return std::unexpected(setup.error());
    return answerStep(*setup);
}

} // namespace

Command simulateCommand()
{
    const SimulateOptions options;
    return {.name = u"simulate"_s,
            .summary = Tr::tr("Run a collective or a whole training step on pretend GPUs."),
            .synopsis = u"collective|step [options]"_s,
            .example = u"step --dp 2 --tp 2 --pp 2 --zero 1 --micro-batches 2"_s,
            .fewestOperands = 1,
            .mostOperands = 1,
            .optional = options.ofCollective() + options.ofStep() << options.seed,
            .answer = answerSimulate};
}

} // namespace shardwise::cli
