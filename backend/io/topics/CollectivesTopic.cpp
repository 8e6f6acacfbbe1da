#include "io/topics/CollectivesTopic.h"

#include "io/simulate/SimulateReport.h"
#include "io/topics/ToySettings.h"
#include "text/Terminal.h"
#include "text/Tr.h"
#include "text/simulate/CollectiveText.h"

using namespace Qt::StringLiterals;

namespace shardwise::io {
namespace {

SettingRow collectiveKind(int& kind)
{
    const Words<sim::Action> words = collectiveWords();
    QList<SettingType::Choice> choices;
    for (const QString& key : words.keys())
        choices.append({key, text::collectiveName(words.at(static_cast<int>(choices.size())))});
    return {.key = u"kind"_s,
            .value = bindTo(kind),
            .type = SettingType::choice(choices),
            .label = Tr::tr("Collective"),
            .help = Tr::tr("For a collective: which one."),
            .titled = false};
}

TopicCommand::Report reportOf(const sim::CollectiveRun& run)
{
    QStringList lines{text::collectiveOpening(run)};
    const auto listGpus = [&](int step) {
        for (int gpu = 0; gpu < run.gpus(); ++gpu)
            lines << u"   "_s + text::bufferHoldings(run, gpu, step);
    };
    listGpus(0);
    for (int step = 1; step <= run.replay.lastStep(); ++step)
        lines << text::stepLines(step, text::roundTitle(run, step), text::roundSentence(run, step));
    lines << text::collectiveCheck(run);
    listGpus(run.replay.lastStep());
    return {toJson(run), lines};
}

class CollectivesTopic : public TopicWith<CollectivesTopic, CollectiveSettings> {
public:
    using TopicWith::TopicWith;

    [[nodiscard]] QString key() const override { return u"collectives"_s; }
    [[nodiscard]] QString name() const override { return Tr::tr("Collectives"); }

    [[nodiscard]] SettingTable settings() override
    {
        return {collectiveKind(kind),
                toy::gpus(gpus, {2, 8}),
                {.key = u"by_round"_s,
                 .value = bindTo(byRound),
                 .type = SettingType::flag(),
                 .label = Tr::tr("Round by round")}};
    }

    void draw(SeededRandom& random) override
    {
        kind = random.below(5);
        gpus = random.between(3, 4);
    }

    [[nodiscard]] int gpuCount() const override { return gpus; }
    [[nodiscard]] QString subject() const override { return text::collectiveName(action()); }
    [[nodiscard]] QString remark() const override { return text::collectiveRemark(action()); }
    [[nodiscard]] text::AtRealSize atRealSize(const Model& model, const Hardware& hardware) const override
    {
        return text::collectiveAtRealSize(action(), gpus, model, hardware);
    }

    [[nodiscard]] QStringList factNames() const override { return {u"run_sent"_s, u"run_numbers"_s}; }
    [[nodiscard]] QList<Fact> facts(int seed) const override
    {
        const sim::CollectiveRun ran = run(seed);
        return {Fact::count(ran.replay.sent(0, sim::never)), Fact::count(ran.buffer(0, 0).values.rows)};
    }

    [[nodiscard]] std::optional<TopicCommand> command() const override
    {
        const auto given = std::make_shared<CollectiveSettings>();
        return TopicCommand{
            .name = u"collective"_s,
            .settings = {collectiveKind(given->kind), toy::gpus(given->gpus, sim::allowedCollectiveGpus)},
            .run = [given](int seed) { return reportOf(given->run(seed)); }};
    }
};

} // namespace

sim::Action CollectiveSettings::action() const
{
    return collectiveWords().at(kind);
}

sim::CollectiveRun CollectiveSettings::run(int seed) const
{
    return sim::runCollective(action(), sim::drawBuffers(gpus, seed));
}

Experiment collectivesTopic(const CollectiveSettings& settings)
{
    return std::make_unique<CollectivesTopic>(settings);
}

} // namespace shardwise::io
