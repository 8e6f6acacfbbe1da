#include "io/serve/ServeText.h"

#include "io/serve/ServingAccuracy.h"
#include "text/Format.h"
#include "text/InputError.h"
#include "text/Notes.h"
#include "text/Tr.h"

using namespace Qt::StringLiterals;

namespace shardwise::io {
namespace {

QString whyNoStart(const ServingModel& served, const ServingEstimate& estimate)
{
    const ServingMemory& memory = estimate.memory;
    if (memory.cache() <= 0)
        return Tr::tr("The weights take %1 of each GPU and the engine %2, which leaves nothing of %3 for the "
                      "KV cache.")
            .arg(text::memory(memory.weights), text::memory(memory.working), text::memory(memory.usable));
    return Tr::tr(
               "To start with a context of %1 tokens it needs %2 of KV cache on each GPU, and has about %3.")
        .arg(text::number(served.context()), text::memory(memory.toStart), text::memory(memory.cache()));
}

QString leverName(ServingRemedy::Lever lever, const ServingRemedy& remedy)
{
    switch (lever) {
    case ServingRemedy::Lever::Context:
        return Tr::tr("a context of %1 tokens").arg(text::number(*remedy.workload.context));
    case ServingRemedy::Lever::Cache: return Tr::tr("an FP8 cache");
    case ServingRemedy::Lever::Weights: return Tr::tr("%1 weights").arg(formatName(*remedy.workload.weights));
    case ServingRemedy::Lever::Gpus: break;
    }
    return text::gpuCount(remedy.gpus);
}

} // namespace

QString userCount(double users)
{
    return Tr::tr("%Ln user(s)", nullptr, static_cast<int>(std::min(users, 1e9)));
}

QString formatName(WeightFormat format)
{
    return QStringList{u"BF16"_s, u"FP8"_s, u"INT4"_s, u"MXFP4"_s, u"NVFP4"_s}.at(static_cast<int>(format));
}

QString engineName(Engine engine)
{
    return engine == Engine::Vllm ? u"vLLM"_s : u"SGLang"_s;
}

QString servingLayoutName(const ServingLayout& layout)
{
    const QString factors = text::applicable({{layout.tp > 1, u"TP "_s + text::number(layout.tp)},
                                              {layout.pp > 1, u"PP "_s + text::number(layout.pp)},
                                              {layout.dp > 1, u"DP "_s + text::number(layout.dp)}})
                                .join(u" × ");
    if (factors.isEmpty())
        return text::gpuCount(1);
    return layout.ep > 1 ? Tr::tr("%1 with %2").arg(factors, u"EP "_s + text::number(layout.ep)) : factors;
}

QString faultSentence(const ServingFault& fault)
{
    const QString number = text::number(fault.number);
    const QString divisor = text::number(fault.divisor);
    const QString tp = text::number(fault.layout.tp);
    switch (fault.kind) {
    case ServingFault::Kind::GpusLeftOver:
        return Tr::tr("TP %1 × PP %2 makes copies of %3 GPUs, which do not divide %4.")
            .arg(tp, text::number(fault.layout.pp), divisor, number);
    case ServingFault::Kind::Nodes:
        return Tr::tr("Copies of %1 GPUs do not fill nodes of %2 evenly.").arg(divisor, number);
    case ServingFault::Kind::Heads:
        return Tr::tr("TP %1 does not divide the model's %2 heads.").arg(tp, number);
    case ServingFault::Kind::KeyValueHeads:
        return Tr::tr("TP %1 neither divides the %2 KV heads nor is a multiple of them.").arg(tp, number);
    case ServingFault::Kind::Vocabulary:
        return Tr::tr("TP %1 does not divide the padded vocabulary of %2.").arg(tp, number);
    case ServingFault::Kind::Layers:
        return Tr::tr("PP %1 is more than the model's %2 layers.").arg(divisor, number);
    case ServingFault::Kind::Experts:
        return Tr::tr("EP %1 cannot share out %2 experts evenly.").arg(divisor, number);
    case ServingFault::Kind::ExpertGroup:
        return Tr::tr("EP has to be 1, or TP, or without PP all the GPUs, and %1 is none of these.")
            .arg(number);
    case ServingFault::Kind::Kernel: break;
    }
    return Tr::tr("The kernels for these weights need a width of %1 ÷ TP %2 to be a multiple of %3. Use less "
                  "TP, or EP for experts.")
        .arg(number, tp, divisor);
}

QString servingHeadline(const ServingEstimate& estimate)
{
    const ServingLayout& layout = estimate.layout;
    const QString gpus = text::gpuCount(layout.gpus());
    if (!estimate.surelyStarts())
        return (estimate.starts() ? Tr::tr("It may not start on %1") : Tr::tr("It does not start on %1"))
            .arg(gpus);
    if (!estimate.holdsAll())
        return Tr::tr("It starts on %1, but holds only %2").arg(gpus, userCount(estimate.usersHeld));
    if (layout.sharesExperts())
        return Tr::tr("Run %1 copies that share their experts").arg(text::number(layout.dp));
    if (layout.dp == 1)
        return layout.gpus() == 1 ? Tr::tr("Serve it on the one GPU")
                                  : Tr::tr("Run one copy, split over %1").arg(gpus);
    if (layout.gpusPerCopy() == 1)
        return Tr::tr("Run a copy on each of %1").arg(gpus);
    return Tr::tr("Run %1 copies, each split over %2")
        .arg(text::number(layout.dp), text::gpuCount(layout.gpusPerCopy()));
}

QString servingOutcome(const ServingModel& served, const ServingEstimate& estimate)
{
    if (!estimate.surelyStarts())
        return whyNoStart(served, estimate);
    const ServingSpeed& speed = estimate.speed;
    const QString rate = text::roughNumber(1 / speed.perToken);
    return text::paragraph(
        {Tr::tr("The cache holds %1 at once.").arg(userCount(estimate.usersHeld)),
         speed.running < speed.users
             ? Tr::tr("Those who are served get %1 tokens a second, while the rest of your %2 wait.")
                   .arg(rate, text::number(speed.users))
             : Tr::tr("With %1, each gets about %2 tokens a second.").arg(userCount(speed.users), rate)});
}

QList<text::KeyFigure> servingFigures(const ServingModel& served, const ServingEstimate& estimate)
{
    const ServingAccuracy& accuracy = servingAccuracy();
    const ServingSpeed& speed = estimate.speed;
    const auto rangeOf = [](const QString& words, double value, const ServingError& error) {
        return words.arg(text::roughNumber(value / error.factor), text::roughNumber(value * error.factor));
    };
    const auto likely = [&](double value, const ServingError& error) {
        return estimate.starts() ? rangeOf(Tr::tr("likely %1 to %2"), value, error) : Tr::tr("if it fitted");
    };
    return {{.label = Tr::tr("Users that fit"),
             .value = text::number(estimate.usersHeld),
             .unit = Tr::tr("at once"),
             .remark = Tr::tr("%1 at the longest context").arg(text::number(estimate.longestHeld))},
            {.label = Tr::tr("Speed for each user"),
             .value = text::roughNumber(1 / speed.perToken),
             .unit = Tr::tr("tokens a second"),
             .remark = likely(1 / speed.perToken, accuracy.perToken(served.model()))},
            {.label = Tr::tr("Wait for the first token"),
             .value = rangeOf(Tr::tr("%1–%2", "a range of numbers"), speed.firstToken, accuracy.firstToken),
             .unit = Tr::tr("seconds"),
             .remark = speed.running < speed.users ? Tr::tr("since some users queue")
                                                   : Tr::tr("longer if all come at once")},
            {.label = Tr::tr("Speed in all"),
             .value = text::roundNumber(speed.tokensPerSecond),
             .unit = Tr::tr("tokens a second"),
             .remark = likely(speed.tokensPerSecond, accuracy.throughput)}};
}

QString cacheSentence(const ServingModel& served, const ServingEstimate& estimate)
{
    if (!estimate.surelyStarts())
        return whyNoStart(served, estimate);
    const ServingMemory& memory = estimate.memory;
    return Tr::tr("The weights take %1 of each GPU and leave %2 for the KV cache. A user's %3 tokens take %4 "
                  "of it, so it holds %5 tokens in all.")
        .arg(text::memory(memory.weights), text::memory(memory.cache()),
             text::number(served.workload().length()), text::smallMemory(memory.perRequest),
             text::roundNumber(estimate.usersHeld * served.workload().length()));
}

QString paceSentence(const ServingEstimate& estimate)
{
    const ServingStep& step = estimate.speed.decoding;
    const Seconds prompts = estimate.speed.perToken - step.total();
    const Seconds most = std::max({step.weights, step.cache, step.traffic, step.fixed, prompts});
    const QString cause = most == step.weights
                              ? (step.arithmetic > 0.9 * step.weights ? Tr::tr("multiplying by the weights")
                                                                      : Tr::tr("reading the weights"))
                          : most == step.cache   ? Tr::tr("reading the cache")
                          : most == step.traffic ? Tr::tr("traffic between the GPUs")
                          : most == step.fixed   ? Tr::tr("fixed costs")
                                                 : Tr::tr("waiting for other users' prompts");
    return Tr::tr("Of a token's %1, the largest part is %2, with %3.")
        .arg(text::milliseconds(estimate.speed.perToken), cause,
             text::percent(most / estimate.speed.perToken));
}

QString rivalSentence(const ServingPlan& plan, const ServingEstimate& estimate)
{
    const auto other = std::ranges::find_if(
        plan.layouts, [&](const ServingEstimate& each) { return each.layout != estimate.layout; });
    const bool isBest = plan.best()->layout == estimate.layout;
    if (!estimate.starts() || other == plan.layouts.end() || !other->starts())
        return {};
    const ServingEstimate& rival = isBest ? *other : *plan.best();
    return text::paragraph(
        {Tr::tr("A whole request takes %1 here, and %2 with %3, which holds %4.")
             .arg(text::duration(estimate.speed.request), text::duration(rival.speed.request),
                  servingLayoutName(rival.layout), userCount(rival.usersHeld)),
         isBest && rival.speed.request < estimate.speed.request
             ? Tr::tr("That lead is too small for a layout that is tighter or less proven.")
             : QString()});
}

QString servingChecked(const ServingModel& served, const ServingLayout& layout)
{
    const ServingAccuracy& accuracy = servingAccuracy();
    const ServingError& error = accuracy.perToken(served.model());
    const Hardware& hardware = served.hardware();
    const QStringList unchecked = text::applicable(
        {{layout.dp > 1, Tr::tr("several copies")},
         {layout.gpus() > hardware.interconnect.gpusPerNode, Tr::tr("several nodes")},
         {layout.pp > 2, Tr::tr("more than two stages")},
         {!accuracy.gpus.contains(QString::fromStdString(hardware.gpu.name)), Tr::tr("this GPU")},
         {served.workload().engine == Engine::Sglang, Tr::tr("SGLang's memory")}});
    return text::paragraph(
        {(served.model().shape.hasExperts()
              ? Tr::tr("With experts, a token's time had a mean error of %1% over %2 runs of %3 models, each "
                       "left out of the fit.")
              : Tr::tr("For dense models, a token's time had a mean error of %1% over %2 runs of %3 models, "
                       "each left out of the fit."))
             .arg(text::number(error.percent), text::number(error.runs), text::number(error.models)),
         Tr::tr("The cache's median error was %1%.").arg(text::number(accuracy.cache.percent)),
         unchecked.isEmpty()
             ? QString()
             : Tr::tr("Not checked against a measured run: %1.").arg(text::listOf(unchecked))});
}

QStringList servingWarnings(const ServingModel& served)
{
    const std::optional<int> longest = served.checkpoint().longestContext;
    const WeightFormat stored = served.checkpoint().format;
    const WeightFormat format = served.weights().format;
    const Model& model = served.model();
    const bool onLoading = stored == WeightFormat::Bf16 && format == WeightFormat::Fp8;
    return text::applicable(
        {{longest && served.context() > *longest,
          Tr::tr("The model's config allows only %1 tokens, and the engine refuses a longer context.")
              .arg(text::number(longest.value_or(0)))},
         {format != stored && !onLoading, Tr::tr("The checkpoint is in %1, so this needs another one in %2.")
                                              .arg(formatName(stored), formatName(format))},
         {format > stored || served.workload().cache == CacheFormat::Fp8,
          Tr::tr("Quantising changes the model's answers, so test them.")},
         {model.origin == Model::Origin::Size,
          Tr::tr("The model is only a size. Its cache depends on its shape, so open its config.json.")},
         {model.origin == Model::Origin::UnknownFamily,
          Tr::tr("This family of models is not known, so its cache is a guess.")},
         {model.leftOut.audio, Tr::tr("Its audio part is not counted.")}});
}

QString remedyName(const ServingRemedy& remedy)
{
    QStringList names;
    for (const ServingRemedy::Lever lever : remedy.levers)
        names << leverName(lever, remedy);
    return text::listOf(names);
}

QString quantisingCaution(const std::vector<ServingRemedy>& remedies)
{
    const bool quantises = std::ranges::any_of(remedies, [](const ServingRemedy& remedy) {
        return std::ranges::any_of(remedy.levers, [](ServingRemedy::Lever lever) {
            return lever == ServingRemedy::Lever::Cache || lever == ServingRemedy::Lever::Weights;
        });
    });
    return quantises ? Tr::tr("Quantising changes the model's answers, so test them.") : QString();
}

} // namespace shardwise::io
