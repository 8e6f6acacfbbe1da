#include "io/topics/ZeroTopic.h"

#include "io/topics/ToySettings.h"
#include "text/Tr.h"
#include "text/plan/LayoutText.h"

using namespace Qt::StringLiterals;

namespace shardwise::io {
namespace {

class ZeroTopic : public TopicWith<ZeroTopic, ZeroSettings> {
public:
    using TopicWith::TopicWith;

    [[nodiscard]] QString key() const override { return u"zero"_s; }
    [[nodiscard]] QString name() const override { return Tr::tr("Data and ZeRO"); }

    [[nodiscard]] SettingTable settings() override
    {
        return {toy::zero(zero),
                toy::gpus(gpus, {1, 8}),
                toy::microBatches(microBatches, {1, 4}),
                toy::overlap(overlap),
                toy::tucked(toy::count(u"layers"_s, layers, {1, 4}, Tr::tr("Layers"))),
                toy::width(width),
                toy::linkSpeed(linkSpeed)};
    }

    [[nodiscard]] QString problem() const override { return toy::problemOf(faultOf(setup(0))); }

    void draw(SeededRandom& random) override
    {
        zero = static_cast<ZeroStage>(random.below(4));
        gpus = 2 * random.between(1, 2);
    }

    [[nodiscard]] int gpuCount() const override { return gpus; }
    [[nodiscard]] QString subject() const override
    {
        return zero == ZeroStage::None ? Tr::tr("Data parallelism") : text::zeroStageName(zero);
    }

    [[nodiscard]] QString remark() const override
    {
        switch (zero) {
        case ZeroStage::None: return Tr::tr("every GPU keeps everything");
        case ZeroStage::Optimizer: return Tr::tr("the optimizer state is shared out");
        case ZeroStage::Gradients: return Tr::tr("the gradients are shared out too");
        case ZeroStage::Weights: break;
        }
        return Tr::tr("what PyTorch calls FSDP");
    }

    [[nodiscard]] text::AtRealSize atRealSize(const Model& model, const Hardware& hardware) const override
    {
        return text::stepAtRealSize(setup(0), model, hardware);
    }

    [[nodiscard]] QStringList factNames() const override { return toy::stepFactNames(); }
    [[nodiscard]] QList<Fact> facts(int seed) const override { return toy::stepFacts(setup(seed)); }
};

} // namespace

sim::StepSetup ZeroSettings::setup(int seed) const
{
    return {.dp = gpus,
            .zero = zero,
            .microBatches = microBatches,
            .links = {.speed = linkSpeed, .overlap = overlap},
            .size = {.layers = layers, .width = width, .batch = gpus * microBatches},
            .seed = seed};
}

Experiment zeroTopic(const ZeroSettings& settings)
{
    return std::make_unique<ZeroTopic>(settings);
}

} // namespace shardwise::io
