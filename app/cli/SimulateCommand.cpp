#include "cli/Arguments.h"
#include "cli/Command.h"
#include "cli/OptionReader.h"
#include "core/simulate/Passes.h"
#include "core/tensor/TensorSetup.h"
#include "io/TextFile.h"
#include "io/TypedText.h"
#include "io/simulate/SimulateReport.h"
#include "text/Format.h"
#include "text/Tr.h"
#include "text/simulate/CollectiveText.h"
#include "text/simulate/ExpertsText.h"
#include "text/simulate/HoldingsText.h"
#include "text/simulate/RingAttentionText.h"
#include "text/simulate/StepErrorText.h"
#include "text/simulate/StepText.h"
#include "text/simulate/TokenText.h"

using namespace Qt::StringLiterals;

namespace shardwise::cli {
namespace {

struct SimulateOptions {
    QCommandLineOption kind{u"kind"_s, Tr::tr("For a collective: which one."),
                            io::collectiveWords().keys().join(u'|'), u"all-reduce"_s};
    QCommandLineOption gpus{u"gpus"_s,
                            Tr::tr("The number of GPUs, up to 16. A step takes --dp, --tp and --pp instead."),
                            u"N"_s, u"4"_s};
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
    QCommandLineOption tokens{u"tokens"_s, Tr::tr("For context and experts: the tokens, up to 32."), u"T"_s,
                              u"8"_s};
    QCommandLineOption order{u"order"_s, Tr::tr("For context: how the tokens are dealt out."),
                             io::orderWords().keys().join(u'|'), u"contiguous"_s};
    QCommandLineOption experts{u"experts"_s, Tr::tr("For experts: how many there are, up to 16."), u"E"_s,
                               u"4"_s};
    QCommandLineOption topK{u"top-k"_s, Tr::tr("For experts: how many of them a token visits."), u"K"_s,
                            u"1"_s};
    QCommandLineOption router{u"router"_s, Tr::tr("For experts: how the router spreads the tokens."),
                              io::routingWords().keys().join(u'|'), u"skewed"_s};
    QCommandLineOption seed{u"seed"_s, Tr::tr("Picks the numbers."), u"S"_s, u"0"_s};

    [[nodiscard]] QList<QCommandLineOption> all() const
    {
        return {kind,   gpus,  dp,    tp,     pp,    zero,    schedule, virtualStages, microBatches,
                layers, width, batch, tokens, order, experts, topK,     router,        seed};
    }
};

Read<Answer> answerCollective(OptionReader& reader, const SimulateOptions& options)
{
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

Read<sim::StepSetup> readStepSetup(OptionReader& reader, const SimulateOptions& options)
{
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
        return refuse(u"simulate step"_s, text::causeOf(*fault));
    return setup;
}

Read<Answer> answerStep(OptionReader& reader, const SimulateOptions& options)
{
    const Read<sim::StepSetup> read = readStepSetup(reader, options);
    if (!read)
        return std::unexpected(read.error());
    const sim::StepSetup& setup = *read;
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

Read<Answer> answerContext(OptionReader& reader, const SimulateOptions& options)
{
    const sim::RingAttentionSetup setup{.gpus = reader.count(options.gpus, sim::allowedDegree),
                                        .tokens = reader.count(options.tokens, sim::allowedTokens),
                                        .order = reader.choice(options.order, io::orderWords()),
                                        .seed = reader.count(options.seed, allowedSeed)};
    if (const auto& error = reader.error())
        return std::unexpected(*error);
    if (const auto fault = faultOf(setup))
        return refuse(u"simulate context"_s, text::causeOf(*fault));

    const sim::RingAttentionRun run(setup);
    Answer answer{.json = io::toJson(run), .lines = {text::ringOpening(run)}};
    for (int step = 1; step <= setup.gpus + 1; ++step)
        answer.lines << stepLines(
            step - 1, {.title = text::ringTitle(run, step), .answer = text::ringSentence(run, step)});
    answer.lines << text::ringBalance(run) << text::outputsCheck(setup.tokens, run.differences());
    return answer;
}

Read<Answer> answerExperts(OptionReader& reader, const SimulateOptions& options)
{
    const sim::ExpertsSetup setup{.gpus = reader.count(options.gpus, sim::allowedDegree),
                                  .size = {.tokens = reader.count(options.tokens, sim::allowedTokens),
                                           .experts = reader.count(options.experts, sim::allowedLayers),
                                           .topK = reader.count(options.topK, sim::allowedLayers)},
                                  .routing = reader.choice(options.router, io::routingWords()),
                                  .seed = reader.count(options.seed, allowedSeed)};
    if (const auto& error = reader.error())
        return std::unexpected(*error);
    if (const auto fault = faultOf(setup))
        return refuse(u"simulate experts"_s, text::causeOf(*fault));

    const sim::ExpertsRun run(setup);
    Answer answer{.json = io::toJson(run), .lines = {text::expertsOpening(run)}};
    for (int step = 1; step <= run.replay().lastStep(); ++step)
        answer.lines << stepLines(
            step - 1, {.title = text::expertsTitle(run, step), .answer = text::expertsSentence(run, step)});
    answer.lines << text::expertsPace(run) << text::outputsCheck(setup.size.tokens, run.differences());
    return answer;
}

struct ToyTopic {
    QString name;
    Read<Answer> (*answer)(OptionReader&, const SimulateOptions&);
    QStringList options;
};

QList<ToyTopic> toyTopics()
{
    const auto names = [](const QString& all) { return all.split(u' '); };
    return {{u"collective"_s, answerCollective, names(u"seed gpus kind"_s)},
            {u"step"_s, answerStep,
             names(u"seed dp tp pp zero schedule virtual-stages micro-batches layers width batch"_s)},
            {u"context"_s, answerContext, names(u"seed gpus tokens order"_s)},
            {u"experts"_s, answerExperts, names(u"seed gpus tokens experts top-k router"_s)}};
}

Read<Answer> answerSimulate(const QCommandLineParser& parser)
{
    const QList<ToyTopic> topics = toyTopics();
    QStringList names;
    std::ranges::transform(topics, std::back_inserter(names), &ToyTopic::name);
    const Read<int> chosen = io::readChoice(parser.positionalArguments().first(), names, u"TOPIC"_s);
    if (!chosen)
        return std::unexpected(chosen.error());

    for (const QString& option : parser.optionNames()) {
        QStringList owners;
        for (const ToyTopic& topic : topics) {
            if (topic.options.contains(option))
                owners << topic.name;
        }
        if (!owners.isEmpty() && !topics[*chosen].options.contains(option))
            return refuse(u"--"_s + option, Tr::tr("it belongs to simulate %1.").arg(owners.join(u'|')));
    }
    OptionReader reader(parser);
    return topics[*chosen].answer(reader, SimulateOptions());
}

} // namespace

Command simulateCommand()
{
    const SimulateOptions options;
    return {.name = u"simulate"_s,
            .summary = Tr::tr(
                "Run a collective, a training step, ring attention or a layer of experts on pretend GPUs."),
            .synopsis = u"collective|step|context|experts [options]"_s,
            .example = u"step --dp 2 --tp 2 --pp 2 --zero 1 --micro-batches 2"_s,
            .fewestOperands = 1,
            .mostOperands = 1,
            .optional = options.all(),
            .answer = answerSimulate};
}

} // namespace shardwise::cli
