#include "core/simulate/Experiment.h"

#include <algorithm>

namespace shardwise::sim {
namespace {

StepSetup scheduledAs(int schedule, StepSetup setup)
{
    setup.schedule = static_cast<Schedule::Kind>(schedule);
    setup.virtualStages = setup.schedule == Schedule::Kind::Interleaved ? 2 : 1;
    return setup;
}

} // namespace

const std::vector<KnobRule>& knobsOf(Topic topic)
{
    constexpr bool tucked = true;
    constexpr Range flag{0, 1};
    constexpr Range speed{0, 999};
    // Each starts with what the topic is about.
    static const std::map<Topic, std::vector<KnobRule>> all{
        {Topic::Collectives,
         {{Knob::Collective, {0, 4}, 3}, {Knob::Gpus, {2, 8}, 4}, {Knob::ByRound, flag, 1}}},
        {Topic::Zero,
         {{Knob::Zero, {0, 3}, 0},
          {Knob::Gpus, {1, 8}, 4},
          {Knob::MicroBatches, {1, 4}, 1},
          {Knob::Overlap, flag, 1},
          {Knob::Layers, {1, 4}, 2, tucked},
          {Knob::Width, {2, 8}, 4, tucked},
          {Knob::LinkSpeed, speed, 24, tucked}}},
        {Topic::Pipeline,
         {{Knob::Schedule, {0, 3}, 1},
          {Knob::Stages, {2, 8}, 4},
          {Knob::MicroBatches, {1, 16}, 8},
          {Knob::Rival, {0, 4}, 1},
          {Knob::Followed, {0, 16}, 5},
          {Knob::Recompute, flag, 0, tucked},
          {Knob::SlowStage, {0, 8}, 0, tucked},
          {Knob::LinkSpeed, speed, 0, tucked}}},
        {Topic::Together,
         {{Knob::Dp, {1, 4}, 2},
          {Knob::Tp, {1, 8}, 2},
          {Knob::Pp, {1, 4}, 2},
          {Knob::MicroBatches, {1, 4}, 2},
          {Knob::Zero, {0, 3}, 0},
          {Knob::Overlap, flag, 0, tucked},
          {Knob::Width, {2, 8}, 4, tucked},
          {Knob::LinkSpeed, speed, 8, tucked}}},
        {Topic::Context, {{Knob::Order, flag, 0}, {Knob::Gpus, {2, 6}, 4}, {Knob::Tokens, {2, 16}, 8}}},
        {Topic::Experts,
         {{Knob::Routing, flag, 1},
          {Knob::Gpus, {1, 4}, 4},
          {Knob::Experts, {2, 8}, 4},
          {Knob::TopK, {1, 2}, 1},
          {Knob::Tokens, {2, 12}, 8, tucked}}}};
    return all.at(topic);
}

Experiment::Experiment(Topic topic) : m_topic(topic)
{
    for (const KnobRule& rule : knobsOf(topic))
        m_values[rule.knob] = rule.usual;
}

int Experiment::operator[](Knob knob) const
{
    return m_values.contains(knob) ? m_values.at(knob) : 0;
}

void Experiment::set(Knob knob, int value)
{
    m_values.at(knob) = value;
    for (const auto& [count, one] :
         {std::pair{Knob::MicroBatches, Knob::Followed}, {Knob::Stages, Knob::SlowStage}}) {
        if (knob == count && (*this)[one] > value)
            m_values.at(one) = value;
    }
}

StepSetup Experiment::setup(int seed) const
{
    const Experiment& knobs = *this;
    const bool isPipeline = m_topic == Topic::Pipeline;
    StepSetup setup{
        .dp = std::max({1, knobs[Knob::Dp], knobs[Knob::Gpus]}),
        .tp = std::max(1, knobs[Knob::Tp]),
        .pp = std::max({1, knobs[Knob::Pp], knobs[Knob::Stages]}),
        .zero = static_cast<ZeroStage>(knobs[Knob::Zero]),
        .microBatches = std::max(1, knobs[Knob::MicroBatches]),
        .recompute = knobs[Knob::Recompute] != 0,
        .links = {.speed = knobs[Knob::LinkSpeed], .overlap = isPipeline || knobs[Knob::Overlap] != 0},
        .seed = seed};
    if (knobs[Knob::SlowStage] > 0)
        setup.slowStage = knobs[Knob::SlowStage] - 1;
    setup.size.layers = m_topic == Topic::Zero ? knobs[Knob::Layers] : 2 * setup.pp;
    setup.size.batch = setup.dp * setup.microBatches;
    if (knobs[Knob::Width] > 0)
        setup.size.width = knobs[Knob::Width];
    return isPipeline ? scheduledAs(knobs[Knob::Schedule], setup) : setup;
}

std::optional<StepSetup> Experiment::rivalSetup(int seed) const
{
    const int rival = (*this)[Knob::Rival] - 1;
    if (rival < 0 || rival == (*this)[Knob::Schedule])
        return std::nullopt;
    return scheduledAs(rival, setup(seed));
}

RingAttentionSetup Experiment::ringSetup(int seed) const
{
    const Experiment& knobs = *this;
    return {knobs[Knob::Gpus], knobs[Knob::Tokens], static_cast<TokenOrder>(knobs[Knob::Order]), seed};
}

ExpertsSetup Experiment::expertsSetup(int seed) const
{
    const Experiment& knobs = *this;
    return {
        .gpus = knobs[Knob::Gpus],
        .size = {.tokens = knobs[Knob::Tokens], .experts = knobs[Knob::Experts], .topK = knobs[Knob::TopK]},
        .routing = static_cast<Routing>(knobs[Knob::Routing]),
        .seed = seed};
}

std::optional<fault::BadStep> Experiment::fault() const
{
    if (m_topic == Topic::Context)
        return faultOf(ringSetup(0));
    if (m_topic == Topic::Experts)
        return faultOf(expertsSetup(0));
    const int microBatches = (*this)[Knob::MicroBatches];
    if ((*this)[Knob::Followed] > microBatches)
        return fault::BadStep{fault::BadStep::Kind::NoSuchMicroBatch, (*this)[Knob::Followed], microBatches};
    const std::optional<StepSetup> rival = rivalSetup(0);
    const auto own = faultOf(setup(0));
    return own || !rival ? own : faultOf(*rival);
}

Experiment experimentLike(const Layout& layout)
{
    const bool replicasOnly = layout.gpusPerReplica() == 1;
    Experiment toy(replicasOnly ? Topic::Zero : Topic::Together);
    toy.set(Knob::Zero, static_cast<int>(layout.zero()));
    if (replicasOnly) {
        toy.set(Knob::Gpus, std::min(layout.dp(), 4));
        return toy;
    }
    toy.set(Knob::Dp, std::min(layout.dp(), 2));
    toy.set(Knob::Tp, std::min(layout.tp(), 2));
    toy.set(Knob::Pp, std::min(layout.pp(), 2));
    toy.set(Knob::MicroBatches, toy[Knob::Pp]);
    return toy;
}

Experiment drawExperiment(Topic topic, SeededRandom& random)
{
    Experiment drawn(topic);
    const KnobRule& subject = knobsOf(topic).front();
    drawn.set(subject.knob, random.below(static_cast<int>(subject.allowed.most) + 1));
    switch (topic) {
    case Topic::Collectives: drawn.set(Knob::Gpus, random.between(3, 4)); break;
    case Topic::Zero: drawn.set(Knob::Gpus, 2 * random.between(1, 2)); break;
    case Topic::Pipeline:
        drawn.set(Knob::Rival, 0);
        drawn.set(Knob::Followed, 0);
        drawn.set(Knob::Stages, random.between(2, 4));
        drawn.set(Knob::MicroBatches, 2 * drawn[Knob::Stages]);
        break;
    case Topic::Together:
        drawn.set(Knob::Dp, 2);
        drawn.set(Knob::Pp, random.between(1, 2));
        drawn.set(Knob::Zero, random.below(4));
        break;
    case Topic::Context:
        drawn.set(Knob::Gpus, random.between(2, 4));
        drawn.set(Knob::Tokens, 2 * drawn[Knob::Gpus]);
        break;
    case Topic::Experts:
        drawn.set(Knob::Gpus, 2 * random.between(1, 2));
        drawn.set(Knob::TopK, random.between(1, 2));
        break;
    }
    return drawn;
}

} // namespace shardwise::sim
