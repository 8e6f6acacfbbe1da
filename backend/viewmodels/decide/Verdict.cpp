#include "viewmodels/decide/Verdict.h"

#include "core/decide/Decide.h"
#include "text/Format.h"
#include "text/Tr.h"
#include "text/decide/VerdictText.h"
#include "text/decide/WalkText.h"
#include "text/plan/LayoutText.h"

namespace shardwise {
namespace {

void describeFit(Verdict& verdict, const Decision& decision)
{
    const Fit& fit = *decision.fit();
    const StepTime& step = fit.fitCheck.estimate.step;
    const Layout& layout = fit.layout;
    const auto addAxis = [&](Hue::Meaning hue, const QString& name, int degree, Seconds exposed) {
        if (degree == 1)
            return;
        const double share = exposed / step.total();
        verdict.axes << Segment{.hue = hue, .label = name, .amount = text::number(degree)};
        verdict.overheadParts << Segment{
            .hue = hue, .label = name, .amount = text::percent(share), .share = share};
    };
    addAxis(Hue::Tp, Tr::tr("TP"), layout.tp(), step.passes.tensorParallel);
    addAxis(Hue::Pp, Tr::tr("PP"), layout.pp(), step.pipeline());
    addAxis(Hue::Dp, Tr::tr("DP"), layout.dp(), step.dataParallel);
    addAxis(Hue::Ep, Tr::tr("EP"), fit.fitCheck.estimate.layout.ep(), step.passes.expertParallel);
    if (layout.zero() != ZeroStage::None)
        verdict.axes << Segment{.hue = Hue::Zero, .label = text::zeroStageName(layout.zero())};
    if (fit.fitCheck.toRun().recompute() != Recompute::None)
        verdict.axes << Segment{.hue = Hue::Activations, .label = Tr::tr("recompute")};

    verdict.fits = true;
    verdict.runs = fit.fitCheck.runs();
    verdict.memoryPerGpu = text::gibibytes(fit.perGpu.total());
    verdict.overhead = text::percent(step.overheadShare());
    verdict.compute = text::percent(1 - step.overheadShare());
    verdict.assumptions = text::assumptions(decision);
    verdict.figuresSpeech = text::paragraph({Tr::tr("Memory per GPU is %1, of %2 GiB in all.")
                                                 .arg(text::memory(fit.perGpu.total()), verdict.totalMemory),
                                             text::overheadSentence(fit), verdict.assumptions});
}

} // namespace

Verdict Verdict::of(const Decision& decision)
{
    const Hardware& hardware = decision.hardware;
    Verdict verdict{.headline = text::headline(decision),
                    .explanation = text::explanation(decision),
                    .cautions = text::cautions(decision),
                    .totalMemory = text::gibibytes(wholeModelState(decision.model.parameters).total()),
                    .pooledMemory = text::gibibytes(hardware.gpus * usableMemory(hardware.gpu)),
                    .speech = text::spokenVerdict(decision)};
    if (decision.fit() != nullptr) {
        describeFit(verdict, decision);
    } else {
        for (const std::optional<int> count :
             {decision.shortfall()->minimumGpus, decision.shortfall()->fewerGpus}) {
            if (count)
                verdict.fittingCounts << *count;
        }
        verdict.figuresSpeech = Tr::tr("Training takes %1 GiB, and %2 GiB is usable.")
                                    .arg(verdict.totalMemory, verdict.pooledMemory);
    }
    return verdict;
}

} // namespace shardwise
