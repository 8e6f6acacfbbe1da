#pragma once

#include "core/SeededRandom.h"
#include "core/simulate/ExpertsRun.h"
#include "core/simulate/RingAttention.h"
#include "core/simulate/StepSetup.h"

#include <array>
#include <map>

namespace shardwise::sim {

enum class Topic { Collectives, Zero, Pipeline, Together, Context, Experts };
inline constexpr std::array topics{Topic::Collectives, Topic::Zero,    Topic::Pipeline,
                                   Topic::Together,    Topic::Context, Topic::Experts};

inline constexpr std::array collectives{Action::Broadcast, Action::ReduceScatter, Action::AllGather,
                                        Action::AllReduce, Action::AllToAll};

/// Each holds a count, a flag, or the index of a choice.
enum class Knob {
    Collective,
    Zero,
    Schedule,
    Rival, ///< None, and then the schedules.
    Gpus,
    Dp,
    Tp,
    Pp,
    Stages,
    MicroBatches,
    Followed, ///< From 1, or 0 for none. So is the slow stage.
    SlowStage,
    Layers,
    Width,
    LinkSpeed,
    ByRound,
    Overlap,
    Recompute,
    Order,
    Tokens,
    Routing,
    Experts,
    TopK
};

[[nodiscard]] constexpr bool isFlag(Knob knob)
{
    return knob == Knob::ByRound || knob == Knob::Overlap || knob == Knob::Recompute;
}

struct KnobRule {
    Knob knob = Knob::Gpus;
    Range allowed;
    int usual = 0;
    bool tucked = false; ///< Away from the toolbar.
};

[[nodiscard]] const std::vector<KnobRule>& knobsOf(Topic topic);

/// What the user has set for one topic.
class Experiment {
public:
    explicit Experiment(Topic topic = Topic::Collectives);

    [[nodiscard]] Topic topic() const { return m_topic; }
    /// 0 for a knob that the topic lacks.
    [[nodiscard]] int operator[](Knob knob) const;
    /// A stage or a micro-batch that was singled out gives way to a smaller count.
    void set(Knob knob, int value);

    /// A micro-batch is one sample, and a stage two layers.
    [[nodiscard]] StepSetup setup(int seed) const;
    [[nodiscard]] std::optional<StepSetup> rivalSetup(int seed) const;
    [[nodiscard]] RingAttentionSetup ringSetup(int seed) const;
    [[nodiscard]] ExpertsSetup expertsSetup(int seed) const;
    [[nodiscard]] std::optional<fault::BadStep> fault() const;

    bool operator==(const Experiment&) const = default;

private:
    Topic m_topic;
    std::map<Knob, int> m_values;
};

/// The same strategy at toy size.
[[nodiscard]] Experiment experimentLike(const Layout& layout);

/// One that is small enough to work out in the head.
[[nodiscard]] Experiment drawExperiment(Topic topic, SeededRandom& random);

} // namespace shardwise::sim
