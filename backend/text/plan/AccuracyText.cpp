#include "text/plan/AccuracyText.h"

#include "text/Format.h"
#include "text/Notes.h"
#include "text/ScenarioText.h"
#include "text/Tr.h"

using namespace Qt::StringLiterals;

namespace shardwise::text {
namespace {

QString nameOf(const Unvalidated& what, const Checked& runs)
{
    switch (what.kind) {
    case Unvalidated::Kind::Family: return Tr::tr("this family of models, whose estimate is rough");
    case Unvalidated::Kind::Gpu: return Tr::tr("this GPU");
    case Unvalidated::Kind::Layer: return featureName(what.layer);
    case Unvalidated::Kind::Fp8: return u"FP8"_s;
    case Unvalidated::Kind::TpOverlap: return Tr::tr("TP overlap");
    case Unvalidated::Kind::Optimizer: return Tr::tr("this optimizer");
    case Unvalidated::Kind::Dpo: return u"DPO"_s;
    case Unvalidated::Kind::ShortExamples: return Tr::tr("examples shorter than the sequence");
    case Unvalidated::Kind::SlowLinks: return Tr::tr("these links between GPUs");
    case Unvalidated::Kind::SlowNetwork: return Tr::tr("so slow a network");
    case Unvalidated::Kind::GpuCount: return Tr::tr("more than %1").arg(gpuCount(runs.mostGpus));
    case Unvalidated::Kind::SequenceLength:
        return Tr::tr("more than %1 tokens in a sequence").arg(number(runs.longestSequence));
    case Unvalidated::Kind::ZeroMemory: return Tr::tr("memory under ZeRO-2 or ZeRO-3");
    case Unvalidated::Kind::RecomputeMemory: break;
    }
    return Tr::tr("memory under recompute");
}

QString errors(const Checked& checked)
{
    const auto& [timed, time] = checked.time;
    const auto& [weighed, memory] = checked.memory;
    const QString ofTime =
        Tr::tr("%1% in time over %Ln run(s) of models left out of the fit", nullptr, timed).arg(number(time));
    const QString ofMemory = Tr::tr("%1% in memory over %Ln run(s)", nullptr, weighed).arg(number(memory));
    if (timed > 0 && weighed > 0)
        return Tr::tr("a mean error of %1, and %2").arg(ofTime, ofMemory);
    return timed > 0 ? Tr::tr("a mean error of %1. No run gives its memory").arg(ofTime)
                     : Tr::tr("a mean error of %1. Time was not checked").arg(ofMemory);
}

QString measurers(RunSet kind)
{
    switch (kind) {
    case RunSet::Older: return u"NVIDIA, MosaicML, Aleph Alpha, Moore Threads, Hugging Face"_s;
    case RunSet::MegatronDense:
    case RunSet::MegatronExperts: return u"NVIDIA"_s;
    case RunSet::Transformers: return u"IBM"_s;
    case RunSet::Torchtitan: break;
    }
    return u"Meta"_s;
}

} // namespace

QString kindName(RunSet kind)
{
    switch (kind) {
    case RunSet::Older: return Tr::tr("BF16 pre-training");
    case RunSet::MegatronDense: return Tr::tr("Dense models in Megatron-LM");
    case RunSet::MegatronExperts: return Tr::tr("Experts in Megatron-LM");
    case RunSet::Transformers: return Tr::tr("Fine-tuning in Transformers");
    case RunSet::Torchtitan: break;
    }
    return Tr::tr("Pre-training in torchtitan");
}

QString correctionWords(const Correction& correction)
{
    const QStringList changes =
        applicable({{correction.time != 1, Tr::tr("time × %1").arg(roundNumber(correction.time))},
                    {correction.extra > 0, Tr::tr("%1 more memory").arg(smallMemory(correction.extra))},
                    {correction.working < 1,
                     Tr::tr("activations and buffers × %1").arg(roundNumber(correction.working))}});
    return changes.isEmpty() ? Tr::tr("no change") : listOf(changes);
}

QString checkedSentence(const CostModel& costs)
{
    const Checked* checked = checkedFor(costs);
    const std::optional<Correction>& correction = costs.job().correction;
    return paragraph(
        {correction ? Tr::tr("Corrected by your measured run: %1.").arg(correctionWords(*correction))
                    : QString(),
         checked == nullptr
             ? Tr::tr("No runs of this kind of job were checked, so the range of its speed is assumed.")
             : Tr::tr("%1: %2.").arg(kindName(checked->kind), errors(*checked))});
}

QString unvalidatedSentence(const CostModel& costs, const Layout& layout)
{
    QStringList names;
    for (const Unvalidated& what : unvalidatedIn(costs, layout))
        names << nameOf(what, nearestChecked(costs));
    return names.isEmpty() ? QString() : Tr::tr("Not checked against a measured run: %1.").arg(listOf(names));
}

QString aboutRuns(const Checked& checked)
{
    QStringList gpus;
    for (const std::string& gpu : checked.gpus)
        gpus << QString::fromStdString(gpu);
    return Tr::
        tr("Measured by %1, on %2, with up to %3 and sequences of up to %4 tokens. The estimates have %5.")
            .arg(measurers(checked.kind), listOf(gpus), gpuCount(checked.mostGpus),
                 number(checked.longestSequence), errors(checked));
}

} // namespace shardwise::text
