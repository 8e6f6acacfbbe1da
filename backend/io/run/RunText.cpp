#include "io/run/RunText.h"

#include "core/cost/Accuracy.h"
#include "text/Format.h"
#include "text/Tr.h"
#include "text/plan/EstimateText.h"

using namespace Qt::StringLiterals;

namespace shardwise::io {
namespace {

/// With two decimals, as PyTorch prints it.
QString asLogged(Bytes bytes)
{
    return bytes < gibibyte ? text::smallMemory(bytes)
                            : Tr::tr("%1 GiB").arg(text::number(std::round(100 * bytes / gibibyte) / 100));
}

/// What filled the GPU, where nothing else is to blame.
Diagnosis fullnessOf(const RunCheck& check)
{
    using enum OutOfMemory::Place;
    const OutOfMemory& failure = *check.run.files.failure;
    const QString ofLogits = Tr::tr("The logits are a score for every entry of the vocabulary, at every "
                                    "token. A plain loss holds several copies of them at once. A loss in "
                                    "chunks, or a smaller micro-batch, shrinks them.");
    const QString onLogits = Tr::tr("It probably ran out of memory on the logits");
    if (const auto logits = check.failedLogits())
        return {Tr::tr("It ran out of memory on the logits"),
                Tr::tr("That is exactly %1 tokens × %2 entries × %3 bytes.")
                    .arg(text::number(logits->first),
                         text::number(check.told.model->shape.embedding.vocabulary),
                         text::number(logits->second)),
                ofLogits};
    if (failure.place == Loss)
        return {onLogits, Tr::tr("The traceback ends in the loss."), ofLogits};
    if (failure.place == Optimizer)
        return {Tr::tr("It probably ran out of memory at the optimizer's first step"),
                Tr::tr("The traceback ends in the optimizer."),
                Tr::tr("Adam makes its state only then, so the first passes still fit.")};
    if (!check.priced)
        return {Tr::tr("The run probably needs more than the GPU has")};
    const StageMemory& memory = check.priced->estimate.memory;
    const Bytes largest = std::max({memory.modelState(), memory.activations, memory.logits});
    const QString size =
        Tr::tr("By the estimate they are the largest part, at %1.").arg(text::memory(largest));
    if (largest == memory.logits)
        return {onLogits, size, ofLogits};
    if (largest == memory.activations)
        return {Tr::tr("It probably ran out of memory on the activations"), size,
                Tr::tr("The layers keep them for the backward pass, so they grow with the tokens of a "
                       "micro-batch.")};
    return {Tr::tr("It probably ran out of memory on the model's state"), size,
            Tr::tr("The state is the weights, the gradients and the optimizer's numbers. No smaller batch "
                   "shrinks it.")};
}

Diagnosis causeInWords(const RunCheck& check)
{
    const OutOfMemory& failure = *check.run.files.failure;
    if (causeOf(failure) == FailureCause::OtherProcess)
        return {Tr::tr("Another process probably took the memory"),
                Tr::tr("Other processes held %1.").arg(text::memory(failure.ofOthers)),
                Tr::tr("Look for them with nvidia-smi, and end them or choose a free GPU.")};
    if (causeOf(failure) == FailureCause::Fragmentation)
        return {Tr::tr("The memory was probably fragmented"),
                Tr::tr("Another %1 was reserved but unused.").arg(text::memory(failure.unallocated)),
                text::paragraph(
                    {Tr::tr("That was in pieces too small for the request. Set "
                            "PYTORCH_CUDA_ALLOC_CONF=expandable_segments:True."),
                     failure.place == OutOfMemory::Place::Optimizer
                         ? Tr::tr("It was still making the optimizer's state, so that may not be enough.")
                         : QString()})};
    if (check.logIsOutdated())
        return {Tr::tr("It has room now, if the log is an old one"),
                Tr::tr("That is all the logits at once, which the loss in these settings never holds."),
                Tr::tr("If it still fails in this way, the loss in chunks does not support this model.")};
    Diagnosis diagnosis = fullnessOf(check);
    const GpuType gpu = check.told.gpu.value_or(GpuType());
    if (check.told.gpu && std::abs(failure.capacity - gpu.visibleMemory) > 0.05 * failure.capacity)
        diagnosis.why = text::paragraph(
            {diagnosis.why, Tr::tr("The %1 has %2, so the log is from another type of GPU.")
                                .arg(text::excerpt(gpu.name), text::memory(gpu.visibleMemory))});
    else if (check.priced && check.priced->estimate.fits())
        diagnosis.why = text::paragraph(
            {diagnosis.why, Tr::tr("The estimate has room. Either the settings have changed since, or the "
                                   "run holds something that the estimate does not know of.")});
    return diagnosis;
}

QString leverName(RunLever lever, const PricedRun& after)
{
    const Layout& layout = after.estimate.layout;
    switch (lever) {
    case RunLever::Loss:
        return after.costs.job().technique.loss == Loss::Fused
                   ? Tr::tr("Fuse the loss.")
                   : Tr::tr("Compute the loss in chunks, which needs the package liger-kernel.");
    case RunLever::MicroBatch:
        return Tr::tr("Take micro-batches of %1, and accumulate more of them.")
            .arg(text::number(layout.microBatch()));
    case RunLever::Shard: return Tr::tr("Shard with ZeRO-%1.").arg(static_cast<int>(layout.zero()));
    case RunLever::Recompute: return Tr::tr("Recompute the activations.");
    case RunLever::SmallOptimizer:
        return Tr::tr("Keep Adam's state in 8 bits, which needs the package bitsandbytes.");
    case RunLever::Offload:
        return Tr::tr("Offload to the host, which takes %1 of its RAM.")
            .arg(text::memory(after.estimate.hostPeak));
    case RunLever::Lora: return Tr::tr("Train LoRA adapters, and not all the weights.");
    case RunLever::Qlora: return Tr::tr("Train QLoRA adapters on weights of 4 bits.");
    case RunLever::Evaluation: return Tr::tr("Evaluate in batches as small as those of training.");
    case RunLever::Length: break;
    }
    return Tr::tr("Shorten the sequences to %1 tokens. Longer examples lose their ends.")
        .arg(text::number(after.costs.job().sequenceLength));
}

QString slownessReasons(const PricedRun& run)
{
    const Job& job = run.costs.job();
    QStringList reasons;
    if (run.costs.hardware().usesNetwork())
        reasons << Tr::tr("a network that is slower than is usual for this GPU, or NCCL falling back on TCP");
    else if (run.costs.hardware().gpus > 1)
        reasons << Tr::tr("GPUs without the fast links that are usual for their type");
    if (job.technique.offload != Offload::None)
        reasons << Tr::tr("too few CPU cores for the offload");
    if (run.estimate.tight())
        reasons << Tr::tr("memory so full that PyTorch keeps freeing its cache");
    return Tr::tr("Look for %1.").arg((reasons << Tr::tr("a data loader that falls behind")).join(u"; "));
}

} // namespace

QString Diagnosis::sentences() const
{
    return headline.isEmpty() ? QString() : text::paragraph({text::closed(headline), evidence, why});
}

Diagnosis diagnosisOf(const RunCheck& check)
{
    const std::optional<OutOfMemory>& failure = check.run.files.failure;
    if (!failure)
        return {};
    Diagnosis diagnosis = causeInWords(check);
    diagnosis.evidence =
        text::paragraph({Tr::tr("While PyTorch held %1 of %2 (%3), it asked for %4.")
                             .arg(text::memory(failure->allocated), text::memory(failure->capacity),
                                  lineName(failure->file, failure->line), asLogged(failure->tried)),
                         diagnosis.evidence});
    return diagnosis;
}

QString speedSentences(const RunCheck& check)
{
    const std::optional<Seconds> measured = check.measuredStep();
    if (!measured || !check.priced)
        return {};
    const auto& [costs, estimate, budget] = *check.priced;
    const double spread = likelySpread(costs, estimate.layout);
    const Seconds quickest = estimate.time() / (1 + spread);
    const Seconds slowest = estimate.time() / (1 - spread);
    const QString figures =
        Tr::tr("A step took %1, and the likely range is %2 to %3.")
            .arg(text::duration(*measured), text::duration(quickest), text::duration(slowest));
    if (*measured > slowest)
        return text::paragraph({figures, Tr::tr("That is slow."), slownessReasons(*check.priced)});
    if (*measured >= quickest)
        return text::paragraph({figures, Tr::tr("That is normal.")});
    return text::paragraph(
        {figures, Tr::tr("That is quick."),
         check.mayHaveShortExamples()
             ? Tr::tr("If your examples are shorter than the sequence, give their typical length.")
             : QString()});
}

QStringList unpricedNames(const RunCheck& check, const RunFix* tried)
{
    QStringList names;
    if (const QString objective = check.run[u"objective"_s];
        !objective.isEmpty() && objective != u"sft" && objective != u"pretrain" && objective != u"dpo")
        names << objective.toUpper();
    if (check.run.tool->hasOwnLoop)
        names << Tr::tr("how %1 differs from Transformers").arg(check.run.tool->name);
    if (check.told.model && check.told.model->leftOut.vision)
        names << Tr::tr("the model's vision tower");
    if (check.told.model && check.told.model->leftOut.quantisation)
        names << Tr::tr("the checkpoint's own quantisation");
    // An evaluation only adds to a run that is too large without it.
    const bool settled = check.run.evaluatesMore && check.run.unpriced.size() == 1 && check.priced
                         && !check.priced->estimate.fits();
    return tried != nullptr ? names + unpricedKeys(tried->run)
           : settled        ? names
                            : names + unpricedKeys(check.run);
}

QStringList unpricedKeys(const Reading& run)
{
    QStringList names;
    for (const Given& given : run.unpriced)
        names << Tr::tr("%1 (%2)").arg(text::excerpt(given.written, 60), lineName(given.file, given.line));
    return names;
}

QString unpricedSentence(const QStringList& names)
{
    return names.isEmpty() ? QString()
                           : Tr::tr("There is no sure verdict, since the estimate leaves out %1.")
                                 .arg(text::listOf(names));
}

QString whatToAdd(const Reading& run, const QStringList& missing)
{
    if (missing.isEmpty())
        return {};
    if (run.files.lacksConfig())
        return Tr::tr("The command names a config that is not among the files. Add it.");
    if (run.tool->name.isEmpty())
        return Tr::tr(
            "Add the config or the script that started the run, which says most of what is missing.");
    const QString model = run[u"model_name"_s];
    return missing.contains(u"model"_s) && !model.isEmpty()
               ? Tr::tr("The model %1 is not on this computer. Add its config.json, or choose the model that "
                        "it was made from.")
                     .arg(text::excerpt(model, 80))
               : QString();
}

QString estimateSentences(const RunCheck& check, const RunFix* tried)
{
    const auto& [costs, estimate, budget] = tried != nullptr ? tried->after : check.priced.value();
    return text::paragraph({unpricedNames(check, tried).isEmpty()
                                ? text::memorySentence(costs, estimate)
                                : Tr::tr("Without that, the fullest GPU would need %1 of %2.")
                                      .arg(text::memory(estimate.need()), text::memory(costs.capacity())),
                            text::hostSentence(costs, estimate),
                            Tr::tr("A step takes about %1.").arg(text::duration(estimate.time()))});
}

QString speedChange(const RunFix& fix, const PricedRun& before)
{
    const double speed =
        fix.after.costs.tokensPerSecond(fix.after.estimate) / before.costs.tokensPerSecond(before.estimate);
    if (std::abs(speed - 1) < 0.01)
        return Tr::tr("as fast");
    if (speed >= 2)
        return Tr::tr("%1 times as fast").arg(text::roughNumber(speed));
    if (speed <= 0.5)
        return Tr::tr("%1 times as slow").arg(text::roughNumber(1 / speed));
    return (speed > 1 ? Tr::tr("%1 faster") : Tr::tr("%1 slower")).arg(text::percent(std::abs(speed - 1)));
}

QString fixOutcome(const RunFix& fix, const PricedRun& before)
{
    return Tr::tr("It then needs %1 of %2, and is %3.")
        .arg(text::memory(fix.after.estimate.need()), text::memory(fix.after.costs.capacity()),
             speedChange(fix, before));
}

QString lineName(const QString& file, int line)
{
    const QString name = text::excerpt(file, 60);
    return line > 0 ? Tr::tr("%1, line %2").arg(name, text::number(line)) : name;
}

QString fixTitle(const RunFix& fix, const PricedRun& before)
{
    const Hardware& hardware = fix.after.costs.hardware();
    QStringList sentences;
    if (hardware.gpus != before.costs.hardware().gpus)
        sentences << Tr::tr("Run on %1, with a global batch of %2.")
                         .arg(text::gpuCount(hardware.gpus), text::number(fix.after.costs.job().globalBatch));
    else if (hardware.gpu != before.costs.hardware().gpu)
        sentences << Tr::tr("Move to the %1.").arg(QString::fromStdString(hardware.gpu.name));
    if (before.costs.job().technique.optimizer == Optimizer::Adam8Bit
        && fix.after.costs.job().technique.optimizer != Optimizer::Adam8Bit)
        sentences << Tr::tr("Use the usual Adam.");
    for (const RunLever lever : fix.levers)
        sentences << leverName(lever, fix.after);
    return text::paragraph(sentences);
}

QString placeName(const RunEdit& edit)
{
    if (edit.line > 0)
        return lineName(edit.file, edit.line);
    return edit.section.isEmpty() ? Tr::tr("add to %1").arg(lineName(edit.file, 0))
                                  : Tr::tr("add to %1, under %2").arg(lineName(edit.file, 0), edit.section);
}

QString originName(const RunFact& fact, const Reading& run)
{
    switch (fact.origin) {
    case RunFact::Origin::File: return lineName(fact.from.file, fact.from.line);
    case RunFact::Origin::Default:
        return run.tool->name.isEmpty() ? Tr::tr("the default")
                                        : Tr::tr("the default of %1").arg(run.tool->name);
    case RunFact::Origin::WorkedOut: return Tr::tr("worked out");
    case RunFact::Origin::User: break;
    }
    return Tr::tr("you");
}

} // namespace shardwise::io
