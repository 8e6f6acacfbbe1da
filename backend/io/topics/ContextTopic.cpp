#include "io/topics/ContextTopic.h"

#include "io/simulate/SimulateReport.h"
#include "io/topics/ToySettings.h"
#include "text/Terminal.h"
#include "text/Tr.h"
#include "text/simulate/RingAttentionText.h"
#include "text/simulate/TokenText.h"

using namespace Qt::StringLiterals;

namespace shardwise::io {
namespace {

SettingRow tokenOrder(sim::TokenOrder& order)
{
    return {.key = u"order"_s,
            .value = bindTo(order),
            .type = SettingType::choice(
                {{u"contiguous"_s, Tr::tr("Contiguous")}, {u"zigzag"_s, Tr::tr("Zigzag")}}),
            .label = Tr::tr("Order"),
            .help = Tr::tr("For context: how the tokens are dealt out.")};
}

std::expected<TopicCommand::Report, QString> reportOf(const sim::RingAttentionSetup& setup)
{
    if (const auto fault = faultOf(setup))
        return std::unexpected(toy::problemOf(fault));
    const sim::RingAttentionRun run(setup);
    QStringList lines{text::ringOpening(run)};
    for (int step = 1; step <= setup.gpus + 1; ++step)
        lines << text::stepLines(step, text::ringTitle(run, step), text::ringSentence(run, step));
    return TopicCommand::Report{toJson(run), lines << text::ringBalance(run)
                                                   << text::outputsCheck(setup.tokens, run.differences())};
}

class ContextTopic : public TopicWith<ContextTopic, ContextSettings> {
public:
    using TopicWith::TopicWith;

    [[nodiscard]] QString key() const override { return u"context"_s; }
    [[nodiscard]] QString name() const override { return Tr::tr("Context"); }

    [[nodiscard]] SettingTable settings() override
    {
        return {tokenOrder(order), toy::gpus(gpus, {2, 6}), toy::tokens(tokens, {2, 16})};
    }

    [[nodiscard]] QString problem() const override { return toy::problemOf(faultOf(setup(0))); }

    void draw(SeededRandom& random) override
    {
        order = static_cast<sim::TokenOrder>(random.below(2));
        gpus = random.between(2, 4);
        tokens = 2 * gpus;
    }

    [[nodiscard]] int gpuCount() const override { return gpus; }
    [[nodiscard]] QString subject() const override
    {
        return order == sim::TokenOrder::Zigzag ? Tr::tr("Zigzag ring attention") : Tr::tr("Ring attention");
    }
    [[nodiscard]] QString remark() const override { return Tr::tr("one sequence, cut across the GPUs"); }
    [[nodiscard]] text::AtRealSize atRealSize(const Model& model, const Hardware& hardware) const override
    {
        return text::keysAtRealSize(gpus, model, hardware);
    }

    [[nodiscard]] QStringList factNames() const override
    {
        return {u"run_most_scores"_s, u"run_fewest_scores"_s};
    }
    [[nodiscard]] QList<Fact> facts(int seed) const override
    {
        const sim::RingAttentionRun run(setup(seed));
        int fewest = run.mostScores();
        for (int gpu = 0; gpu < gpus; ++gpu)
            fewest = std::min(fewest, run.scoresOf(gpu));
        return {Fact::count(run.mostScores()), Fact::count(fewest)};
    }

    [[nodiscard]] std::optional<TopicCommand> command() const override
    {
        const auto given = std::make_shared<ContextSettings>();
        return TopicCommand{.name = key(),
                            .settings = {toy::gpus(given->gpus, sim::allowedDegree),
                                         toy::tokens(given->tokens, sim::allowedTokens),
                                         tokenOrder(given->order)},
                            .run = [given](int seed) { return reportOf(given->setup(seed)); }};
    }
};

} // namespace

Experiment contextTopic(const ContextSettings& settings)
{
    return std::make_unique<ContextTopic>(settings);
}

} // namespace shardwise::io
