#include "text/simulate/ExperimentText.h"

#include "text/Format.h"
#include "text/Tr.h"
#include "text/plan/LayoutText.h"
#include "text/simulate/CollectiveText.h"
#include "text/simulate/PipelineText.h"

using namespace Qt::StringLiterals;

namespace shardwise::text {

using sim::Knob;
using sim::Topic;

QString topicName(Topic topic)
{
    switch (topic) {
    case Topic::Collectives: return Tr::tr("Collectives");
    case Topic::Zero: return Tr::tr("Data and ZeRO");
    case Topic::Pipeline: return Tr::tr("Pipeline");
    case Topic::Context: return Tr::tr("Context");
    case Topic::Experts: return Tr::tr("Experts");
    case Topic::Together: break;
    }
    return Tr::tr("Together");
}

QString knobName(Knob knob)
{
    switch (knob) {
    case Knob::Collective: return Tr::tr("Collective");
    case Knob::Zero: return u"ZeRO"_s;
    case Knob::Schedule: return Tr::tr("Schedule");
    case Knob::Rival: return Tr::tr("Compare with");
    case Knob::Gpus: return Tr::tr("GPUs");
    case Knob::Dp: return u"DP"_s;
    case Knob::Tp: return u"TP"_s;
    case Knob::Pp: return u"PP"_s;
    case Knob::Stages: return Tr::tr("Stages");
    case Knob::MicroBatches: return Tr::tr("Micro-batches");
    case Knob::Followed: return Tr::tr("Follow micro-batch");
    case Knob::SlowStage: return Tr::tr("Slow stage");
    case Knob::Layers: return Tr::tr("Layers");
    case Knob::Width: return Tr::tr("Width");
    case Knob::LinkSpeed: return Tr::tr("Link speed");
    case Knob::ByRound: return Tr::tr("Round by round");
    case Knob::Overlap: return Tr::tr("Overlap");
    case Knob::Order: return Tr::tr("Order");
    case Knob::Tokens: return Tr::tr("Tokens");
    case Knob::Routing: return Tr::tr("Router");
    case Knob::Experts: return Tr::tr("Experts");
    case Knob::TopK: return Tr::tr("Experts per token");
    case Knob::Recompute: break;
    }
    return Tr::tr("Recompute");
}

QStringList knobChoices(Knob knob)
{
    using enum Schedule::Kind;
    QStringList choices;
    if (knob == Knob::Collective)
        std::ranges::transform(sim::collectives, std::back_inserter(choices), collectiveName);
    if (knob == Knob::Zero)
        choices = {u"0"_s, u"1"_s, u"2"_s, u"3"_s};
    if (knob == Knob::Order)
        choices = {Tr::tr("Contiguous"), Tr::tr("Zigzag")};
    if (knob == Knob::Routing)
        choices = {Tr::tr("Even"), Tr::tr("Skewed")};
    if (knob == Knob::Rival)
        choices << Tr::tr("Nothing");
    if (knob == Knob::Rival || knob == Knob::Schedule)
        std::ranges::transform(std::array{GPipe, OneForwardOneBackward, Interleaved, ZeroBubble},
                               std::back_inserter(choices), shortScheduleName);
    return choices;
}

QString knobHint(Knob knob)
{
    switch (knob) {
    case Knob::SlowStage: return Tr::tr("This stage computes at half speed. 0 means none.");
    case Knob::Width: return Tr::tr("The rows and columns of each layer's matrix.");
    case Knob::LinkSpeed:
        return Tr::tr(
            "The numbers that a GPU can send during one forward pass. With 0, sending takes no time.");
    case Knob::Overlap: return Tr::tr("A GPU goes on computing while its link is busy.");
    case Knob::Recompute:
        return Tr::tr(
            "A stage keeps only its input, and runs the forward pass again before the backward pass.");
    default: return {};
    }
}

QString experimentTitle(const sim::Experiment& experiment)
{
    const sim::StepSetup setup = experiment.setup(0);
    QString subject = setup.zero == ZeroStage::None ? Tr::tr("Data parallelism") : zeroStageName(setup.zero);
    if (experiment.topic() == Topic::Collectives)
        subject = collectiveName(sim::collectives.at(experiment[Knob::Collective]));
    else if (experiment.topic() == Topic::Together)
        subject = Tr::tr("One training step");
    else if (experiment.topic() == Topic::Context)
        subject = experiment[Knob::Order] == 0 ? Tr::tr("Ring attention") : Tr::tr("Zigzag ring attention");
    else if (experiment.topic() == Topic::Experts)
        subject = Tr::tr("%Ln expert(s)", nullptr, experiment[Knob::Experts]);
    else if (const auto rival = experiment.rivalSetup(0))
        subject =
            Tr::tr("%1 and %2").arg(shortScheduleName(setup.schedule), shortScheduleName(rival->schedule));
    else if (experiment.topic() == Topic::Pipeline)
        subject = shortScheduleName(setup.schedule);
    return Tr::tr("%1 on %2").arg(subject, gpuCount(setup.gpus()));
}

QString experimentRemark(const sim::Experiment& experiment)
{
    if (experiment.topic() == Topic::Collectives)
        return collectiveRemark(sim::collectives.at(experiment[Knob::Collective]));
    if (experiment.topic() == Topic::Context)
        return Tr::tr("one sequence, cut across the GPUs");
    if (experiment.topic() == Topic::Experts)
        return Tr::tr("each token goes where it scores highest");
    if (experiment.topic() != Topic::Zero)
        return {};
    switch (experiment.setup(0).zero) {
    case ZeroStage::None: return Tr::tr("every GPU keeps everything");
    case ZeroStage::Optimizer: return Tr::tr("the optimizer state is shared out");
    case ZeroStage::Gradients: return Tr::tr("the gradients are shared out too");
    case ZeroStage::Weights: break;
    }
    return Tr::tr("what PyTorch calls FSDP");
}

} // namespace shardwise::text
