#include "io/topics/TogetherTopic.h"

#include "io/topics/StepCommand.h"
#include "io/topics/ToySettings.h"
#include "text/Tr.h"

using namespace Qt::StringLiterals;

namespace shardwise::io {
namespace {

class TogetherTopic : public TopicWith<TogetherTopic, TogetherSettings> {
public:
    using TopicWith::TopicWith;

    [[nodiscard]] QString key() const override { return u"together"_s; }
    [[nodiscard]] QString name() const override { return Tr::tr("Together"); }

    [[nodiscard]] SettingTable settings() override
    {
        return {toy::count(u"dp"_s, dp, {1, 4}, u"DP"_s),
                toy::count(u"tp"_s, tp, {1, 8}, u"TP"_s),
                toy::count(u"pp"_s, pp, {1, 4}, u"PP"_s),
                toy::microBatches(microBatches, {1, 4}),
                toy::zero(zero),
                toy::tucked(toy::overlap(overlap)),
                toy::width(width),
                toy::linkSpeed(linkSpeed)};
    }

    [[nodiscard]] QString problem() const override { return toy::problemOf(faultOf(setup(0))); }

    void draw(SeededRandom& random) override
    {
        // Discard one draw, so that seeds give the same challenge as in earlier releases.
        std::ignore = random.below(5);
        pp = random.between(1, 2);
        zero = static_cast<ZeroStage>(random.below(4));
    }

    [[nodiscard]] int gpuCount() const override { return dp * tp * pp; }
    [[nodiscard]] QString subject() const override { return Tr::tr("One training step"); }
    [[nodiscard]] text::AtRealSize atRealSize(const Model& model, const Hardware& hardware) const override
    {
        return text::stepAtRealSize(setup(0), model, hardware);
    }

    [[nodiscard]] QStringList factNames() const override { return toy::stepFactNames(); }
    [[nodiscard]] QList<Fact> facts(int seed) const override { return toy::stepFacts(setup(seed)); }
    [[nodiscard]] std::optional<TopicCommand> command() const override { return stepCommand(); }
};

} // namespace

sim::StepSetup TogetherSettings::setup(int seed) const
{
    return {.dp = dp,
            .tp = tp,
            .pp = pp,
            .zero = zero,
            .microBatches = microBatches,
            .links = {.speed = linkSpeed, .overlap = overlap},
            .size = {.layers = 2 * pp, .width = width, .batch = dp * microBatches},
            .seed = seed};
}

Experiment togetherTopic(const TogetherSettings& settings)
{
    return std::make_unique<TogetherTopic>(settings);
}

} // namespace shardwise::io
