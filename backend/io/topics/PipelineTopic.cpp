#include "io/topics/PipelineTopic.h"

#include "core/simulate/Passes.h"
#include "io/topics/ToySettings.h"
#include "text/Tr.h"
#include "text/simulate/PipelineText.h"

using namespace Qt::StringLiterals;

namespace shardwise::io {
namespace {

/// Makes a count setting clamp the highlighted stage or micro-batch, `singledOut`, when it shrinks.
SettingRow limiting(int& singledOut, SettingRow count)
{
    count.value.set = [&singledOut, value = count.value](std::optional<double> given) {
        value.set(given);
        singledOut = std::min(singledOut, static_cast<int>(*value.get()));
    };
    return count;
}

class PipelineTopic : public TopicWith<PipelineTopic, PipelineSettings> {
public:
    using TopicWith::TopicWith;

    [[nodiscard]] QString key() const override { return u"pipeline"_s; }
    [[nodiscard]] QString name() const override { return Tr::tr("Pipeline"); }

    [[nodiscard]] SettingTable settings() override
    {
        const SettingRow own = toy::schedule(schedule);
        return {
            own,
            limiting(slowStage, toy::count(u"stages"_s, stages, {2, 8}, Tr::tr("Stages"))),
            limiting(followed, toy::microBatches(microBatches, {1, 16})),
            toy::tucked({.key = u"compare_with"_s,
                         .value = bindTo(rival),
                         .type = SettingType::choice(
                             QList<SettingType::Choice>{{u"none"_s, Tr::tr("Nothing")}} + own.type.choices),
                         .label = Tr::tr("Compare with")}),
            toy::tucked(toy::count(u"follow"_s, followed, {0, 16}, Tr::tr("Follow micro-batch")),
                        Tr::tr("Its passes are marked. 0 means none.")),
            toy::tucked({.key = u"recompute"_s,
                         .value = bindTo(recompute),
                         .type = SettingType::flag(),
                         .label = Tr::tr("Recompute")},
                        Tr::tr("A stage keeps only its input, and runs the forward pass again before the "
                               "backward pass.")),
            toy::tucked(toy::count(u"slow_stage"_s, slowStage, {0, 8}, Tr::tr("Slow stage")),
                        Tr::tr("This stage computes at half speed. 0 means none.")),
            toy::linkSpeed(linkSpeed)};
    }

    [[nodiscard]] QString problem() const override
    {
        if (followed > microBatches)
            return toy::problemOf(
                fault::BadStep{fault::BadStep::Kind::NoSuchMicroBatch, followed, microBatches});
        return toy::problemOf(
            faultOf(setup(0)).or_else([this] { return faultOf(rivalSetup(0).value_or(setup(0))); }));
    }

    [[nodiscard]] bool onlyHighlights(QStringView key) const override { return key == u"follow"; }

    void draw(SeededRandom& random) override
    {
        schedule = static_cast<Schedule::Kind>(random.below(4));
        rival = followed = 0;
        stages = random.between(2, 4);
        microBatches = 2 * stages;
    }

    [[nodiscard]] int gpuCount() const override { return stages; }

    [[nodiscard]] QString subject() const override
    {
        const QString own = text::shortScheduleName(schedule);
        const auto other = rivalSetup(0);
        return other ? Tr::tr("%1 and %2").arg(own, text::shortScheduleName(other->schedule)) : own;
    }

    [[nodiscard]] text::AtRealSize atRealSize(const Model& model, const Hardware& hardware) const override
    {
        return text::stepAtRealSize(setup(0), model, hardware);
    }

    [[nodiscard]] QStringList factNames() const override
    {
        return {u"run_time"_s, u"run_bubble"_s, u"run_activations"_s};
    }
    [[nodiscard]] QList<Fact> facts(int seed) const override
    {
        const sim::PipelineRun run(setup(seed));
        return {toy::timeFact(run.duration()), Fact::share(run.bubbleShare()),
                Fact::count(run.mostActivations())};
    }
};

} // namespace

sim::StepSetup PipelineSettings::setup(int seed) const
{
    return {.pp = stages,
            .schedule = schedule,
            .virtualStages = schedule == Schedule::Kind::Interleaved ? 2 : 1,
            .microBatches = microBatches,
            .recompute = recompute,
            .slowStage = slowStage > 0 ? std::optional(slowStage - 1) : std::nullopt,
            .links = {.speed = linkSpeed, .overlap = true},
            .size = {.layers = 2 * stages, .batch = microBatches},
            .seed = seed};
}

std::optional<sim::StepSetup> PipelineSettings::rivalSetup(int seed) const
{
    PipelineSettings other = *this;
    other.schedule = static_cast<Schedule::Kind>(std::max(0, rival - 1));
    return rival > 0 && other.schedule != schedule ? std::optional(other.setup(seed)) : std::nullopt;
}

Experiment pipelineTopic(const PipelineSettings& settings)
{
    return std::make_unique<PipelineTopic>(settings);
}

} // namespace shardwise::io
