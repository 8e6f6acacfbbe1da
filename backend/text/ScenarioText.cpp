#include "text/ScenarioText.h"

#include "core/cost/Accuracy.h"
#include "core/decide/Decide.h"
#include "text/Format.h"
#include "text/InputError.h"
#include "text/Notes.h"
#include "text/Tr.h"

#include <ranges>

using namespace Qt::StringLiterals;

namespace shardwise::text {
namespace {

constexpr int longestName = 60;

QString nameOf(Assumption what)
{
    switch (what) {
    case Assumption::Shape: return Tr::tr("a typical shape");
    case Assumption::GpuSpeed: return Tr::tr("this GPU's real speed");
    case Assumption::GpusPerNode: return Tr::tr("the GPUs per node");
    case Assumption::FastGroup: return Tr::tr("the links between GPUs");
    case Assumption::Network: return Tr::tr("the network's speed");
    case Assumption::Oversubscription: break;
    }
    return Tr::tr("no oversubscription");
}

QString unknownFamily(const Model& model)
{
    constexpr int mostNamed = 12;
    const std::vector<std::string>& unread = model.leftOut.keys;
    QStringList keys;
    for (const std::string& key : unread | std::views::take(mostNamed))
        keys << excerpt(key);
    if (std::ssize(unread) > mostNamed)
        keys << Tr::tr("%Ln more", nullptr, static_cast<int>(unread.size()) - mostNamed);
    return paragraph(
        {model.family.empty()
             ? Tr::tr("The config names no model family, so the parameter count is approximate.")
         : !model.builtAs.empty()
             ? Tr::tr(
                   "Shardwise does not know this variant of \"%1\", so the parameter count is approximate.")
                   .arg(excerpt(model.family))
             : Tr::tr("Shardwise does not know the family \"%1\", so the parameter count is approximate.")
                   .arg(excerpt(model.family)),
         keys.isEmpty()
             ? Tr::tr("It may be far off if the layers are not like Llama's.")
             : Tr::tr("It may be far off, since these keys look like structure and were not read: %1.")
                   .arg(listOf(keys))});
}

} // namespace

QString modelName(const Model& model)
{
    if (model.name.empty())
        return exactParameterCount(model.parameters);
    // Mark a name such as "7B", common for weight folders, so it is not mistaken for a size.
    const QString name = excerpt(model.name, longestName);
    return !name.isEmpty() && name.front().isDigit() ? Tr::tr("%1 (file)").arg(name) : name;
}

QString modelSize(const Model& model)
{
    if (!model.shape.hasExperts())
        return Tr::tr("%1 parameters").arg(parameterCount(model.parameters));
    return Tr::tr("%1 parameters, %2 active")
        .arg(parameterCount(model.parameters), parameterCount(model.activeParameters));
}

QStringList modelWarnings(const Model& model)
{
    const LeftOut& leftOut = model.leftOut;
    const QString method = excerpt(leftOut.quantisation.value_or(""));
    return applicable(
        {{model.origin == Model::Origin::UnknownFamily, unknownFamily(model)},
         {leftOut.quantisation.has_value(),
          paragraph({method.isEmpty() ? Tr::tr("The config is of a quantised model.")
                                      : Tr::tr("The config is of a quantised model (%1).").arg(method),
                     Tr::tr("The figures are for its weights in 16 bits, or under QLoRA in 4.")})},
         {leftOut.vision || leftOut.audio,
          leftOut.vision && leftOut.audio
              ? Tr::tr("Its vision and audio parts are left out: only the language model is counted.")
          : leftOut.vision ? Tr::tr("Its vision part is left out: only the language model is counted.")
                           : Tr::tr("Its audio part is left out: only the language model is counted.")}});
}

QString modelWarning(const Model& model)
{
    return paragraph(modelWarnings(model));
}

QString featureName(const LayerFeature& feature)
{
    return Tr::tr(feature.name);
}

QString layerKinds(const ModelShape& shape)
{
    QStringList kinds;
    for (const auto& [feature, layers] : shape.features())
        kinds << Tr::tr("%1 with %2", "52 with sliding attention").arg(number(layers), featureName(feature));
    return listOf(kinds);
}

QString fullTrainingOnly()
{
    return Tr::tr("This is for BF16 training of all weights. Plan tries cheaper ways first, such as LoRA, "
                  "QLoRA and offload.");
}

QString assumedSentence(const Model& model, const Hardware& hardware)
{
    const bool usualWiring = hardware.gpus > 1 && hardware.interconnect.sources == Sources();
    QStringList names;
    for (const Assumption what : assumptionsIn(model, hardware)) {
        if (!usualWiring || what < Assumption::GpusPerNode)
            names << nameOf(what);
    }
    if (usualWiring)
        names << Tr::tr("the usual wiring");
    return names.isEmpty() ? QString() : Tr::tr("Assumed: %1.").arg(listOf(names));
}

QString gpuName(const GpuType& gpu)
{
    return excerpt(gpu.name, longestName);
}

QString linkName(GpuLink link)
{
    switch (link) {
    case GpuLink::NvLink: return u"NVLink"_s;
    case GpuLink::Xgmi: return u"XGMI"_s;
    case GpuLink::Pcie: break;
    }
    return u"PCIe"_s;
}

QString gpuFacts(const GpuType& gpu)
{
    const Interconnect& wires = gpu.usualInterconnect;
    const QString links =
        wires.fastGroup == 1
            ? linkName(GpuLink::Pcie)
            : Tr::tr("%1 on %2", "8 on NVLink").arg(number(wires.fastGroup), linkName(wires.link));
    const QString facts =
        Tr::tr("%1, %2 TFLOPS, %3").arg(memory(gpu.memory), number(gpu.peakFlops / teraflops), links);
    if (gpu.dies > 1)
        return Tr::tr("%1, one of a card's %2 dies").arg(facts, number(gpu.dies));
    return gpu.hasBf16() ? facts : Tr::tr("%1, FP16 only").arg(facts);
}

QString scenarioTitle(const Model& model, const Hardware& hardware)
{
    return Tr::tr("%1 on %2 × %3").arg(modelName(model), number(hardware.gpus), gpuName(hardware.gpu));
}

QString memorySummary(const Model& model, const GpuType& gpu)
{
    const ModelState state = wholeModelState(model.parameters);
    return paragraph({Tr::tr("Training takes %1: %2 of weights, %3 of gradients and %4 of optimizer state.")
                          .arg(memory(state.total()), gibibytes(state.weights), gibibytes(state.gradients),
                               gibibytes(state.optimizer)),
                      Tr::tr("A GPU has %1, of which %2 is usable; the rest is kept for activations.")
                          .arg(memory(gpu.memory), memory(usableMemory(gpu)))});
}

} // namespace shardwise::text
