#include "io/run/ServerCheck.h"

#include "io/TypedText.h"
#include "io/serve/Checkpoints.h"
#include "io/serve/ServeSettings.h"
#include "io/serve/ServeText.h"
#include "text/Tr.h"

using namespace Qt::StringLiterals;

namespace shardwise::io {
namespace {

/// If a log's cache differs from the estimate by more, the log is from other settings.
constexpr Bytes mostCorrected = 8 * gibibyte;

Read<ServingModel> servedOf(const Reading& run, const Told& told)
{
    const Read<int> gpus = readCount(run[u"gpus"_s], allowedGpuCount, u"gpus"_s);
    const bool takesWhatFits = run[u"max_len"_s] == u"auto" || run[u"max_len"_s] == u"-1";
    Workload workload{.users = 1};
    const Read<void> read = readTyped(workloadSettings(workload), [&](const SettingRow& row) {
        const QString value = row.key == u"max_len" && takesWhatFits ? u"2048"_s : run[row.key];
        return value.isEmpty() ? std::nullopt : std::optional(Typed{value, row.label});
    });
    if (!gpus || !read)
        return std::unexpected(gpus ? read.error() : gpus.error());
    workload.context = workload.context.or_else([&told] { return checkpointOf(*told.model).longestContext; });
    workload.answer = std::clamp(*workload.context / 3, 1, workload.answer);
    workload.prompt = std::min(workload.prompt, *workload.context - workload.answer);
    // The engine's DP spreads a model's experts over all its GPUs, with or without EP.
    const int stage = std::max(1, *gpus / *workload.pp);
    const Experts* experts = told.model->shape.experts();
    if (!workload.ep)
        workload.ep = experts != nullptr && (run[u"expert_parallel"_s] == u"on" || stage > *workload.tp)
                              && experts->count % stage == 0
                          ? stage
                          : 1;
    return servingOf(*told.model, {.gpu = *told.gpu, .gpus = *gpus}, workload);
}

/// Moves the GPU's memory so that the estimate's cache is the log's.
ServingModel correctedByLog(const ServingModel& served, const ServingEstimate& estimate, const Reading& run)
{
    const Bytes more = (run.numberOf(u"kv_gib"_s) * gibibyte) - estimate.memory.cache();
    const bool isAsLogged = std::ranges::count(run.facts, RunFact::Origin::User, &RunFact::origin) == 0;
    const bool hadNone = run[u"server_error"_s] == u"no-cache" && more < 0;
    if ((!run.facts.contains(u"kv_gib"_s) && !hadNone) || std::abs(more) > mostCorrected || !isAsLogged)
        return served;
    Hardware hardware = served.hardware();
    hardware.gpu.reportedMemory += more / served.workload().utilization;
    return served.on(hardware);
}

QList<RunEdit> editsFor(const Reading& run, const PricedServer& after, const Workload& before,
                        const ServingLayout& layoutBefore)
{
    QList<RunEdit> edits;
    const auto set = [&](const QString& setting, const QString& flag) {
        const Given from = run.facts.value(setting).from;
        const bool replaces = from.syntax == Syntax::Flag && !from.file.isEmpty();
        edits << RunEdit{.file = run.files.launch.file.isEmpty() ? u"vllm serve"_s : run.files.launch.file,
                         .line = replaces ? from.line : 0,
                         .text = flag,
                         .syntax = Syntax::Flag,
                         .old = replaces ? u"--%1 %2"_s.arg(from.written, from.text()) : QString()};
    };
    const Workload& workload = after.served.workload();
    const ServingLayout& layout = after.estimate.layout;
    if (workload.context != before.context)
        set(u"max_len"_s, u"--max-model-len %1"_s.arg(after.served.context()));
    if (workload.cache != before.cache)
        set(u"kv_cache"_s, u"--kv-cache-dtype fp8"_s);
    if (workload.weights != before.weights && workload.weights == WeightFormat::Fp8)
        set(u"weights"_s, u"--quantization fp8_per_tensor"_s);
    if (workload.mostRequests != before.mostRequests)
        set(u"max_seqs"_s, u"--max-num-seqs %1"_s.arg(after.estimate.mostRequests));
    if (workload.utilization != before.utilization)
        set(u"utilization"_s, u"--gpu-memory-utilization %1"_s.arg(workload.utilization));
    for (const auto& [setting, name, degree] : {std::tuple{u"tp"_s, u"tensor"_s, &ServingLayout::tp},
                                                {u"pp"_s, u"pipeline"_s, &ServingLayout::pp},
                                                {u"dp"_s, u"data"_s, &ServingLayout::dp}}) {
        if (layout.*degree != layoutBefore.*degree)
            set(setting, u"--%1-parallel-size %2"_s.arg(name).arg(layout.*degree));
    }
    if (layout.ep > 1 && layoutBefore.ep == 1)
        set(u"expert_parallel"_s, u"--enable-expert-parallel"_s);
    return edits;
}

QList<ServerFix> serverFixesFor(const ServerCheck& check, const ServingModel& served,
                                const ServingLayout& layout)
{
    QList<ServerFix> fixes;
    const auto add = [&](const QString& change, const Workload& workload, int gpus) {
        Hardware hardware = served.hardware();
        hardware.gpus = gpus;
        const ServingPlan plan = planServing(served.with(workload).on(hardware));
        if (plan.best() == nullptr || !plan.best()->surelyStarts())
            return;
        const PricedServer after{plan.served, *plan.best()};
        const bool needsCheckpoint =
            workload.weights != served.workload().weights && workload.weights == WeightFormat::Int4;
        fixes << ServerFix{
            text::paragraph(
                {Tr::tr("Serve it with %1.")
                     .arg(change.isEmpty() ? servingLayoutName(after.estimate.layout) : change),
                 needsCheckpoint ? Tr::tr("That needs a checkpoint in AWQ or GPTQ.") : QString()}),
            editsFor(check.run, after, served.workload(), layout), after};
    };
    Workload workload = served.workload();
    const QString error = check.run[u"server_error"_s];
    const int longest = served.checkpoint().longestContext.value_or(served.context());
    if (check.fault) {
        workload.tp = workload.pp = workload.ep = std::nullopt;
        add({}, workload, served.hardware().gpus);
    } else if (served.context() > longest) {
        workload.context = longest;
        add(Tr::tr("a context of %1 tokens").arg(text::number(longest)), workload, layout.gpus());
    } else if (error == u"warm-up" || error == u"states") {
        workload.mostRequests =
            std::clamp(static_cast<int>(std::min(check.priced->estimate.usersHeld / layout.dp, 1e6)), 1,
                       std::max(1, check.priced->estimate.mostRequests / 4));
        workload.utilization = std::min(workload.utilization, usualUtilization);
        add(Tr::tr("at most %1 requests in a step").arg(text::number(*workload.mostRequests)), workload,
            layout.gpus());
    } else if (!check.priced->estimate.surelyStarts()) {
        for (const ServingRemedy& remedy : remediesFor(planServing(served)))
            add(remedyName(remedy), remedy.workload, remedy.gpus);
    }
    return fixes;
}

} // namespace

QString ServerFix::caution() const
{
    const ServingModel& served = after.served;
    const bool quantises =
        served.weights().format > served.checkpoint().format || served.workload().cache == CacheFormat::Fp8;
    return quantises ? Tr::tr("Quantising changes the model's answers, so test them.") : QString();
}

QString ServerFix::outcome() const
{
    return text::paragraph(
        {Tr::tr("It then has %1 of cache, and needs %2 to start.")
             .arg(text::memory(after.estimate.memory.cache()), text::memory(after.estimate.memory.toStart)),
         caution()});
}

Diagnosis ServerCheck::diagnosis() const
{
    const RunFact error = run.facts.value(u"server_error"_s);
    const QString evidence = Tr::tr("The error is in %1.").arg(lineName(error.from.file, error.from.line));
    if (error.value == u"no-cache")
        return {Tr::tr("The weights left no room for the KV cache"), evidence};
    if (error.value == u"context")
        return {Tr::tr("The cache could not hold one request of the longest context"),
                text::paragraph({evidence, run.facts.contains(u"longest_len"_s)
                                               ? Tr::tr("It had room for %1 tokens.")
                                                     .arg(text::number(run.numberOf(u"longest_len"_s)))
                                               : QString()})};
    if (error.value == u"heads")
        return {Tr::tr("TP does not divide the model's heads"), evidence};
    if (error.value == u"too-long")
        return {Tr::tr("The context is longer than the model allows"), evidence};
    if (error.value == u"states")
        return {Tr::tr("The cache had fewer recurrent states than a step has requests"), evidence};
    if (error.value == u"warm-up")
        return {
            Tr::tr("It ran out of memory in the sampler's warm-up"), evidence,
            Tr::tr(
                "That makes the logits for all the requests of a step, after the cache has taken the rest.")};
    if (error.value == u"other-process")
        return {Tr::tr("Another process probably took the memory"), evidence,
                Tr::tr("Look for them with nvidia-smi, and end them or choose a free GPU.")};
    if (const std::optional<OutOfMemory>& failure = run.files.failure)
        return {run.facts.contains(u"weights_gib"_s)
                    ? Tr::tr("It ran out of memory after loading the weights")
                    : Tr::tr("It probably ran out of memory while loading the weights"),
                Tr::tr("The error is in %1.").arg(lineName(failure->file, failure->line))};
    return {};
}

Read<ServerCheck> checkServer(const RunFiles& files, Told told)
{
    ServerCheck check{.run = readRun(files, told.settings)};
    const Reading& run = check.run;
    told.model = told.model ? told.model : modelOf(run);
    told.gpu = told.gpu ? told.gpu : gpuOf(run);
    check.told = told;
    check.missing = QStringList{u"gpus"_s, u"tp"_s, u"pp"_s, u"kv_cache"_s, u"utilization"_s};
    // Without the flag, the engine takes the longest context that the model has.
    if (!run.facts.contains(u"engine"_s) || run.find({u"max_model_len"_s}) != nullptr
        || (told.model && !checkpointOf(*told.model).longestContext))
        check.missing << u"max_len"_s;
    check.missing.removeIf([&run](const QString& setting) { return run.facts.contains(setting); });
    check.missing =
        QStringList(told.model ? 0 : 1, u"model"_s) + QStringList(told.gpu ? 0 : 1, u"gpu"_s) + check.missing;
    if (!check.missing.isEmpty())
        return check;

    Read<ServingModel> served = servedOf(run, told);
    if (!served)
        return std::unexpected(served.error());
    const ServingPlan plan = planServing(*served);
    check.fault = plan.fault ? plan.fault : faultOf(*served, plan.best()->layout);
    const ServingLayout layout = check.fault ? check.fault->layout : plan.best()->layout;
    if (!check.fault) {
        served = correctedByLog(*served, *plan.best(), run);
        check.priced = {*served, served->estimate(layout)};
    }
    check.fixes = serverFixesFor(check, *served, layout);
    return check;
}

} // namespace shardwise::io
