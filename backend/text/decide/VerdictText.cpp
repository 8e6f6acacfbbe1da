#include "text/decide/VerdictText.h"

#include "core/decide/Decide.h"
#include "text/Format.h"
#include "text/ScenarioText.h"
#include "text/Tr.h"
#include "text/decide/FitCheckText.h"
#include "text/plan/LayoutText.h"

using namespace Qt::StringLiterals;

namespace shardwise::text {
namespace {

struct NamedDegree {
    QString name;
    int degree = 1;
};

QList<NamedDegree> axesInUse(const Layout& layout)
{
    QList<NamedDegree> axes{
        {Tr::tr("TP"), layout.tp()}, {Tr::tr("PP"), layout.pp()}, {Tr::tr("DP"), layout.dp()}};
    axes.removeIf([](const NamedDegree& axis) { return axis.degree == 1; });
    return axes;
}

QString whyReplicas(const Layout& layout)
{
    if (layout.dp() == 1)
        return {};
    const QString copies = number(layout.dp());
    switch (layout.zero()) {
    case ZeroStage::None:
        return Tr::tr("The %1 replicas work on different data and average their gradients.").arg(copies);
    case ZeroStage::Optimizer:
        return Tr::tr("The %1 replicas work on different data and share out the optimizer state.")
            .arg(copies);
    case ZeroStage::Gradients:
        return Tr::tr(
                   "The %1 replicas work on different data and share out the gradients and optimizer state.")
            .arg(copies);
    case ZeroStage::Weights: break;
    }
    return Tr::tr("The %1 replicas share out everything, and fetch each layer's weights when they need them.")
        .arg(copies);
}

QString whySplit(const Decision& decision, const Fit& fit)
{
    const Layout& layout = fit.layout;
    const QString group = gpuCount(layout.tp());
    const QString link = linkName(decision.hardware.interconnect.link);
    switch (fit.strategy) {
    case Strategy::SingleGpu:
        return Tr::tr("The whole training state fits on the GPU, so nothing has to be split and nothing has "
                      "to be sent.");
    case Strategy::Data:
        return Tr::tr("The whole training state fits on one GPU, so each keeps a full copy.");
    case Strategy::ZeroData:
        return Tr::tr("One GPU cannot hold the whole training state, but it does not have to.");
    case Strategy::TensorData:
        return Tr::tr("ZeRO-1 and ZeRO-2 leave too much on each GPU, so every layer is split over %1 on %2.")
            .arg(group, link);
    case Strategy::TensorPipelineData: break;
    }
    const QString cut =
        layout.tp() == 1
            ? Tr::tr("One GPU is too small for the weights, so the layers are cut into %1 stages.")
                  .arg(number(layout.pp()))
            : Tr::tr("Even %1 on %2 are too small for the weights, so the layers are cut into %3 "
                     "stages of %1 each.")
                  .arg(group, link, number(layout.pp()));
    return paragraph({cut, Tr::tr("That pipeline takes %1.").arg(gpuCount(layout.gpusPerReplica()))});
}

/// Says why TP is smaller than the fast links would allow.
QString whyNoLargerTp(const Decision& decision, const Layout& layout)
{
    const bool wanted = decision.checks.back().question == WalkQuestion::WeightsFitGroup;
    const int doubled = 2 * layout.tp();
    if (!wanted || doubled > decision.hardware.interconnect.fastGroup)
        return {};
    if (const int heads = decision.model.shape.headsUndividedBy(doubled); heads > 0)
        return Tr::tr("TP %1 would not divide the %Ln attention head(s).", nullptr, heads).arg(doubled);
    if (layout.gpus() % doubled != 0)
        return Tr::tr("TP %1 would not divide the %2.").arg(number(doubled), gpuCount(layout.gpus()));
    return {};
}

QString whyNotFitting(const Decision& decision, Shortfall::Cause cause)
{
    const int gpus = decision.hardware.gpus;
    const int layers = decision.model.shape.layers();
    switch (cause) {
    case Shortfall::Cause::Memory: {
        const auto [need, have] = gibibytesCompared(wholeModelState(decision.model.parameters).total(),
                                                    gpus * usableMemory(decision.hardware.gpu));
        return Tr::tr("Training takes %1 GiB, and with %2 only %3 GiB is usable, however it is split.")
            .arg(need, gpuCount(gpus), have);
    }
    case Shortfall::Cause::Division:
        return Tr::
            tr("There is enough memory, but %1 divide badly: no TP × PP that divides them is large enough "
               "and has at most one stage for each of the %Ln layer(s).",
               nullptr, layers)
                .arg(gpuCount(gpus));
    case Shortfall::Cause::FewLayers: break;
    }
    return Tr::tr("There is enough memory in all, but a stage is too large for these GPUs even with the %Ln "
                  "layer(s) cut as finely as they can be.",
                  nullptr, layers);
}

QString wayOut(const Shortfall& shortfall)
{
    if (shortfall.fewerGpus && shortfall.minimumGpus)
        return Tr::tr("By this rule it would fit on %1 or on %2.")
            .arg(number(*shortfall.fewerGpus), gpuCount(*shortfall.minimumGpus));
    if (shortfall.fewerGpus)
        return Tr::tr("By this rule it would fit on %1.").arg(gpuCount(*shortfall.fewerGpus));
    if (shortfall.minimumGpus)
        return Tr::tr("By this rule it needs %1.").arg(gpuCount(*shortfall.minimumGpus));
    return Tr::tr("No count up to %1 fits by this rule: try a GPU with more memory.").arg(gpuCount(mostGpus));
}

QString pricedFor(const Job& job, const Hardware& hardware)
{
    const Interconnect& wires = hardware.interconnect;
    const QString step = Tr::tr("Estimated for %1 sequences of %2 tokens")
                             .arg(number(job.globalBatch), number(job.sequenceLength));
    if (hardware.gpus == 1)
        return Tr::tr("%1.").arg(step);
    const QString link = linkName(wires.linkInUse());
    const QString rate = bandwidth(wires.insideNode(hardware.gpus));
    if (wires.fastGroup > 1 && wires.fastGroup < hardware.gpusOnOneNode() && !hardware.usesNetwork())
        return Tr::tr("%1, over %2 at %3 and between its groups over PCIe at %4, one way.")
            .arg(step, link, rate, bandwidth(wires.pcieAmong(hardware.gpus)));
    if (!hardware.usesNetwork())
        return Tr::tr("%1, over %2 at %3 one way.").arg(step, link, rate);
    return Tr::tr("%1, over %2 at %3 and a network at %4, per GPU and one way.")
        .arg(step, link, rate, bandwidth(wires.networkBandwidth() / wires.gpusPerNode));
}

QString strategyName(const Fit& fit)
{
    if (fit.strategy == Strategy::SingleGpu)
        return Tr::tr("Single GPU");
    if (fit.strategy == Strategy::ZeroData)
        return Tr::tr("ZeRO + DP");

    QStringList names;
    for (const NamedDegree& axis : axesInUse(fit.layout))
        names << axis.name;
    return names.join(u" + "_s);
}

} // namespace

QString qualified(const QString& strategy, const FitCheck& fitCheck)
{
    if (fitCheck.fault)
        return Tr::tr("%1, but it cannot run").arg(strategy);
    return fitCheck.runs() ? strategy : Tr::tr("%1, but it does not fit").arg(strategy);
}

QString headline(const Decision& decision)
{
    const Fit* fit = decision.fit();
    return fit != nullptr ? qualified(strategyName(*fit), fit->fitCheck) : Tr::tr("Does not fit");
}

QString explanation(const Decision& decision)
{
    if (const Shortfall* shortfall = decision.shortfall()) {
        const bool weightsFit = decision.checks.back().answer();
        return paragraph({wayOut(*shortfall), whyNotFitting(decision, shortfall->cause),
                          weightsFit ? Tr::tr("The weights alone would fit, but not the rest.") : QString(),
                          stageThreeSentence(decision)});
    }
    const Fit& fit = *decision.fit();
    return paragraph({whySplit(decision, fit), whyNoLargerTp(decision, fit.layout), whyReplicas(fit.layout),
                      needsToRun(fit.fitCheck), stageThreeSentence(decision)});
}

QStringList cautions(const Decision& decision)
{
    QStringList list;
    const Fit* fit = decision.fit();
    if (const Shortfall* shortfall = decision.shortfall()) {
        for (const int count : shortfall->countsInDoubt)
            list << Tr::tr(
                        "On %1 the rule's layout fails Plan's stricter count, so let Plan find the number.")
                        .arg(gpuCount(count));
        list << fullTrainingOnly();
    } else if (const QString caution = fitCaution(fit->fitCheck); !caution.isEmpty()) {
        list << caution;
    }
    if (fit != nullptr && fit->lastResort)
        list << Tr::tr("ZeRO-3 is a last resort here: the weights cross slow links on every pass.");
    if (fit != nullptr && fit->perGpuOnLongestStage > usableMemory(decision.hardware.gpu)) {
        list << Tr::tr("The %1 layers do not divide into %2 equal stages: a GPU on the longest holds %3, "
                       "which leaves less room for activations.")
                    .arg(number(decision.model.shape.layers()), number(fit->layout.pp()),
                         memory(fit->perGpuOnLongestStage));
    }
    if (decision.model.shape.hasExperts())
        list << Tr::tr(
            "This model has experts. The rule knows nothing of expert parallelism, which may do better.");
    if (const QString warning = modelWarning(decision.model); !warning.isEmpty())
        list << warning;
    return list;
}

QString overheadSentence(const Fit& fit)
{
    const StepTime& step = fit.fitCheck.estimate.step;
    QStringList parts;
    const auto add = [&](const QString& axis, Seconds time) {
        if (time > 0)
            parts << u"%1 %2"_s.arg(axis, percent(time / step.total()));
    };
    add(Tr::tr("TP"), step.passes.tensorParallel);
    add(Tr::tr("PP"), step.pipeline());
    add(Tr::tr("DP"), step.dataParallel);
    add(Tr::tr("EP"), step.passes.expertParallel);
    if (parts.size() < 2)
        return Tr::tr("Overhead is %1.").arg(percent(step.overheadShare()));
    return Tr::tr("Overhead is %1: %2.").arg(percent(step.overheadShare()), listOf(parts));
}

QString assumptions(const Decision& decision)
{
    return paragraph({pricedFor(decision.fit()->fitCheck.job, decision.hardware),
                      assumedSentence(decision.model, decision.hardware)});
}

QString spokenVerdict(const Decision& decision)
{
    QStringList sentences;
    if (const Fit* fit = decision.fit()) {
        sentences << Tr::tr("Result: %1.")
                         .arg(qualified(
                             withRecompute(spokenLayout(fit->fitCheck.toRun()), fit->fitCheck.toRun()),
                             fit->fitCheck))
                  << Tr::tr("Each GPU holds %1 of its usable %2.")
                         .arg(memory(fit->perGpu.total()), gibibytes(usableMemory(decision.hardware.gpu)))
                  << Tr::tr("Overhead is %1.").arg(percent(fit->fitCheck.estimate.step.overheadShare()))
                  << Tr::tr("Training takes %1 in all.")
                         .arg(memory(wholeModelState(decision.model.parameters).total()));
    } else {
        sentences << Tr::tr("Result: it does not fit.");
    }
    return paragraph(sentences << explanation(decision) << cautions(decision));
}

} // namespace shardwise::text
