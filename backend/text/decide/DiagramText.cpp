#include "text/decide/DiagramText.h"

#include "core/decide/Decide.h"
#include "text/Format.h"
#include "text/Tr.h"
#include "text/plan/LayoutText.h"
#include "text/ranks/RanksText.h"

#include <QLocale>

namespace shardwise::text {
namespace {

QString stateInWords(const ModelState& state)
{
    return Tr::tr("%1 of weights, %2 of gradients and %3 of optimizer state")
        .arg(memory(state.weights), gibibytes(state.gradients), gibibytes(state.optimizer));
}

QString shardedParts(ZeroStage zero)
{
    if (zero == ZeroStage::Optimizer)
        return Tr::tr("the optimizer state");
    return zero == ZeroStage::Gradients ? Tr::tr("the gradients and optimizer state")
                                        : Tr::tr("the weights, gradients and optimizer state");
}

} // namespace

QString figureDescription(const Decision& decision)
{
    const Bytes usable = usableMemory(decision.hardware.gpu);
    const QString gpus = gpuCount(decision.hardware.gpus);
    const Fit* fit = decision.fit();
    if (fit == nullptr) {
        const std::optional<int> needed = decision.shortfall()->minimumGpus;
        return paragraph(
            {Tr::tr("%1 of training state against the %2 that is usable on %3.")
                 .arg(memory(wholeModelState(decision.model.parameters).total()),
                      memory(decision.hardware.gpus * usable), gpus),
             needed ? Tr::tr("%Ln more GPU(s) would make it fit.", nullptr, *needed - decision.hardware.gpus)
                    : QString()});
    }

    switch (fit->strategy) {
    case Strategy::SingleGpu:
        return Tr::tr("One GPU holds %1. Of its usable memory, %2 stays free.")
            .arg(stateInWords(fit->perGpu), memory(usable - fit->perGpu.total()));
    case Strategy::Data:
        return Tr::tr("A row of %1, each with a full copy: %2. A link joins them to average the gradients.")
            .arg(gpus, stateInWords(fit->perGpu));
    case Strategy::ZeroData:
        return Tr::
            tr("%1, one to a row. With %2 each keeps its own slice of %3, so the slices form a staircase.")
                .arg(gpus, zeroStageName(fit->layout.zero()), shardedParts(fit->layout.zero()));
    case Strategy::TensorData:
    case Strategy::TensorPipelineData: break;
    }
    return describeGrid(fit->layout);
}

QString figurePart(const Decision& decision, int replica)
{
    const Fit* fit = decision.fit();
    if (fit == nullptr)
        return {};
    const Layout& layout = fit->layout;
    if (layout.zero() == ZeroStage::None)
        return Tr::tr("GPU %1 holds a full copy: %2.").arg(number(replica), stateInWords(fit->perGpu));
    return Tr::tr("GPU %1 keeps slice %2 of %3 of %4. It holds %5.")
        .arg(number(replica), number(replica + 1), number(layout.dp()), shardedParts(layout.zero()),
             stateInWords(fit->perGpu));
}

QString stateSum(const ModelState& state)
{
    const QString weights = gibibytesInDetail(state.weights);
    const QString gradients = gibibytesInDetail(state.gradients);
    const QString optimizer = gibibytesInDetail(state.optimizer);
    // Use ≈ when the rounded parts do not add up to the rounded total.
    const QLocale locale;
    const double shownSum =
        locale.toDouble(weights) + locale.toDouble(gradients) + locale.toDouble(optimizer);
    const bool addsUp = qFuzzyCompare(shownSum, locale.toDouble(gibibytesInDetail(state.total())));
    return Tr::tr("%1 weights + %2 gradients + %3 optimizer %4 %5")
        .arg(weights, gradients, optimizer, addsUp ? u"=" : u"≈", memoryInDetail(state.total()));
}

} // namespace shardwise::text
