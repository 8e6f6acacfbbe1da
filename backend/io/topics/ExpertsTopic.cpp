#include "io/topics/ExpertsTopic.h"

#include "io/simulate/SimulateReport.h"
#include "io/topics/ToySettings.h"
#include "text/Terminal.h"
#include "text/Tr.h"
#include "text/simulate/ExpertsText.h"
#include "text/simulate/TokenText.h"

using namespace Qt::StringLiterals;

namespace shardwise::io {
namespace {

SettingRow router(sim::Routing& routing)
{
    return {.key = u"router"_s,
            .value = bindTo(routing),
            .type = SettingType::choice({{u"even"_s, Tr::tr("Even")}, {u"skewed"_s, Tr::tr("Skewed")}}),
            .label = Tr::tr("Router"),
            .help = Tr::tr("For experts: how the router spreads the tokens.")};
}

SettingRow expertCount(int& experts, Range allowed)
{
    return toy::count(u"experts"_s, experts, allowed, Tr::tr("Experts"),
                      Tr::tr("For experts: how many there are, up to 16."), u"E"_s);
}

SettingRow expertsPerToken(int& topK, Range allowed)
{
    return toy::count(u"top_k"_s, topK, allowed, Tr::tr("Experts per token"),
                      Tr::tr("For experts: how many of them a token visits."), u"K"_s);
}

std::expected<TopicCommand::Report, QString> reportOf(const sim::ExpertsSetup& setup)
{
    if (const auto fault = faultOf(setup))
        return std::unexpected(toy::problemOf(fault));
    const sim::ExpertsRun run(setup);
    QStringList lines{text::expertsOpening(run)};
    for (int step = 1; step <= run.replay().lastStep(); ++step)
        lines << text::stepLines(step, text::expertsTitle(run, step), text::expertsSentence(run, step));
    return TopicCommand::Report{toJson(run), lines
                                                 << text::expertsPace(run)
                                                 << text::outputsCheck(setup.size.tokens, run.differences())};
}

class ExpertsTopic : public TopicWith<ExpertsTopic, ExpertsSettings> {
public:
    using TopicWith::TopicWith;

    [[nodiscard]] QString key() const override { return u"experts"_s; }
    [[nodiscard]] QString name() const override { return Tr::tr("Experts"); }

    [[nodiscard]] SettingTable settings() override
    {
        return {router(routing), toy::gpus(gpus, {1, 4}), expertCount(experts, {2, 8}),
                expertsPerToken(topK, {1, 2}), toy::tucked(toy::tokens(tokens, {2, 12}))};
    }

    [[nodiscard]] QString problem() const override { return toy::problemOf(faultOf(setup(0))); }

    void draw(SeededRandom& random) override
    {
        routing = static_cast<sim::Routing>(random.below(2));
        gpus = 2 * random.between(1, 2);
        topK = random.between(1, 2);
    }

    [[nodiscard]] int gpuCount() const override { return gpus; }
    [[nodiscard]] QString subject() const override { return Tr::tr("%Ln expert(s)", nullptr, experts); }
    [[nodiscard]] QString remark() const override
    {
        return Tr::tr("each token goes where it scores highest");
    }
    [[nodiscard]] text::AtRealSize atRealSize(const Model& model, const Hardware& hardware) const override
    {
        return text::tokensAtRealSize(setup(0), model, hardware);
    }

    [[nodiscard]] QStringList factNames() const override { return {u"run_most_load"_s, u"run_turns"_s}; }
    [[nodiscard]] QList<Fact> facts(int seed) const override
    {
        const sim::ExpertsRun run(setup(seed));
        return {Fact::count(std::ranges::max(run.loads())), Fact::count(run.turns())};
    }

    [[nodiscard]] std::optional<TopicCommand> command() const override
    {
        const auto given = std::make_shared<ExpertsSettings>();
        return TopicCommand{.name = key(),
                            .settings = {toy::gpus(given->gpus, sim::allowedDegree),
                                         toy::tokens(given->tokens, sim::allowedTokens),
                                         expertCount(given->experts, sim::allowedLayers),
                                         expertsPerToken(given->topK, sim::allowedLayers),
                                         router(given->routing)},
                            .run = [given](int seed) { return reportOf(given->setup(seed)); }};
    }
};

} // namespace

Experiment expertsTopic(const ExpertsSettings& settings)
{
    return std::make_unique<ExpertsTopic>(settings);
}

} // namespace shardwise::io
