#include "io/settings/PlanSettings.h"

#include "io/TypedText.h"
#include "io/frameworks/Frameworks.h"
#include "io/plan/PlanKeys.h"
#include "text/Tr.h"
#include "text/plan/LayoutText.h"

#include <QRegularExpression>

#include <cmath>

using namespace Qt::StringLiterals;

namespace shardwise::io {
namespace {

/// "1.80", also with the sign of a currency, which is dropped.
Read<double> readPrice(const QString& typed, const QString& source)
{
    QString amount = typed;
    amount.removeIf([](QChar character) { return character.category() == QChar::Symbol_Currency; });
    return readNumber(amount, allowedPrice, source);
}

/// "40%", "40" or "0.4", in percent.
Read<double> readMfu(const QString& typed, const QString& source)
{
    QString amount = tidied(typed);
    if (const Read<double> share = readNumber(amount, {0.01, 0.999}, source))
        return std::round(1e6 * *share) / 1e4;
    return readNumber(amount.remove(u'%'), allowedMfuPercent, source);
}

/// "512", "512 GB" or "1.5T", as GiB. RAM is sold in powers of two, so GB is read as GiB.
Read<double> readRam(const QString& typed, const QString& source)
{
    static const QRegularExpression withUnit(uR"(^(.+?)\s*([GT])(?:i?B)?$)"_s,
                                             QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = withUnit.match(tidied(typed));
    const double unit = match.captured(2).toUpper() == u"T" ? 1024 : 1;
    const Read<double> amount =
        readNumber(match.hasMatch() ? match.captured(1) : typed,
                   {allowedNodeRamGibibytes.least / unit, allowedNodeRamGibibytes.most / unit}, source);
    return amount ? std::round(unit * *amount) : amount;
}

/// "72", "72 h", "3d" or "3 days", as hours.
Read<double> readHours(const QString& typed, const QString& source)
{
    static const QRegularExpression withUnit(uR"(^(.+?)\s*(?:(d|days?)|h|hours?)$)"_s,
                                             QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = withUnit.match(tidied(typed));
    const double unit = match.hasCaptured(2) ? day / hour : 1;
    const Read<double> amount =
        readNumber(match.hasMatch() ? match.captured(1) : typed,
                   {allowedDeadlineHours.least / unit, allowedDeadlineHours.most / unit}, source);
    return amount ? unit * *amount : amount;
}

/// "15T", "300B" or "2e12".
Read<double> readTokenBudget(const QString& typed, const QString& source)
{
    constexpr std::array<std::pair<char16_t, double>, 4> units{
        {{u'K', 1e3}, {u'M', 1e6}, {u'B', 1e9}, {u'T', 1e12}}};
    const QString text = tidied(typed);
    for (const auto& [letter, unit] : units) {
        if (!text.endsWith(letter, Qt::CaseInsensitive))
            continue;
        const Range allowed{allowedTokenBudget.least / unit, allowedTokenBudget.most / unit};
        if (const auto count = readNumber(text.chopped(1), allowed, source))
            return std::round(unit * *count);
    }
    return readNumber(typed, allowedTokenBudget, source);
}

SettingTable stepSettings(PlanInputs& inputs)
{
    Technique& technique = inputs.technique;
    const Technique usual;
    return {
        {.key = u"job"_s,
         .value = bindTo(inputs.purpose),
         .type = SettingType::choice(
             {{u"pre-train"_s, Tr::tr("Pre-train")}, {u"fine-tune"_s, Tr::tr("Fine-tune")}}),
         .label = Tr::tr("Job"),
         .help = Tr::tr("It chooses the defaults. Left out, it is fine-tune with LoRA, QLoRA or "
                        "Transformers, and else pre-train.")},
        {.key = u"method"_s,
         .value = bindTo(technique.method, usual.method),
         .type = SettingType::choice(
             {{u"full"_s, Tr::tr("Full", "training")}, {u"lora"_s, u"LoRA"_s}, {u"qlora"_s, u"QLoRA"_s}}),
         .label = Tr::tr("Method"),
         .help =
             Tr::tr("Train all weights, or adapters beside frozen 16-bit or 4-bit ones. full by default.")},
        {.key = u"precision"_s,
         .value = bindTo(technique.precision, usual.precision),
         .type = SettingType::choice({{u"bf16"_s, u"BF16"_s}, {u"fp8"_s, u"FP8"_s}}),
         .label = Tr::tr("Precision"),
         .help = Tr::tr("The precision of the layers' matrix products. bf16 by default.")},
        {.key = u"seq_len"_s,
         .value = bindTo(inputs.sequenceLength),
         .type = SettingType::count(allowedSequenceLength, readSequenceLength),
         .label = Tr::tr("Sequence"),
         .help = Tr::tr("Tokens in a sequence. 4,096 by default, and 2,048 for fine-tuning."),
         .hint = Tr::tr("Tokens in a sequence. Leave it empty for the default."),
         .unit = Tr::tr("tokens")},
        {.key = u"global_batch"_s,
         .value = bindTo(inputs.globalBatch),
         .type = SettingType::count(allowedGlobalBatch),
         .label = Tr::tr("Global batch"),
         .help = Tr::tr("Sequences in a step. By default they make about 4 million tokens, or 131,072 tokens "
                        "for fine-tuning."),
         .valueName = u"SEQUENCES"_s,
         .hint = Tr::tr("Sequences in a step. Leave it empty for the default."),
         .unit = Tr::tr("sequences")},
        {.key = u"tokens"_s,
         .value = bindTo(inputs.tokenBudget),
         .type = SettingType::amount(allowedTokenBudget, readTokenBudget, text::exactParameterCount),
         .label = Tr::tr("Train on"),
         .help = Tr::tr("The whole run's tokens, such as 15T. 1T by default, and 100M for fine-tuning."),
         .hint = Tr::tr("Tokens in the whole run, such as 200M or 15T."),
         .unit = Tr::tr("tokens")},
        priceSetting(inputs.price),
        {.key = u"lora_rank"_s,
         .value = bindTo(technique.loraRank, usual.loraRank),
         .type = SettingType::count(allowedLoraRank),
         .label = Tr::tr("LoRA rank"),
         .help = Tr::tr("The adapters' rank. 16 by default."),
         .hint = Tr::tr("Used by LoRA and QLoRA. Leave it empty for 16."),
         .tucked = true},
        {.key = u"lora_targets"_s,
         .value = bindTo(technique.loraTargets, usual.loraTargets),
         .type = SettingType::choice({{u"all"_s, Tr::tr("All")},
                                      {u"attention"_s, Tr::tr("Attention")},
                                      {u"qv"_s, Tr::tr("Q and V")}}),
         .label = Tr::tr("Matrices with adapters"),
         .help = Tr::tr("The matrices that get adapters: all, those of attention, or queries and values. all "
                        "by default."),
         .tucked = true},
        {.key = u"optimizer"_s,
         .value = bindTo(technique.optimizer, usual.optimizer),
         .type = SettingType::choice({{u"adam"_s, Tr::tr("32-bit Adam")},
                                      {u"adam-bf16"_s, Tr::tr("16-bit Adam")},
                                      {u"adam-8bit"_s, Tr::tr("8-bit Adam")}}),
         .label = Tr::tr("Optimizer"),
         .help = Tr::tr(
             "Adam with 32-bit weights and moments, all in 16 bits, or with 8-bit moments. adam by default."),
         .tucked = true},
        {.key = u"offload"_s,
         .value = bindTo(technique.offload, usual.offload),
         .type = SettingType::choice({{u"none"_s, Tr::tr("Nothing")},
                                      {u"optimizer"_s, Tr::tr("Optimizer")},
                                      {u"all"_s, Tr::tr("Everything")}}),
         .label = Tr::tr("Offload to the host"),
         .help = Tr::tr("What is kept in the host's memory. none by default."),
         .tucked = true},
        {.key = u"node_ram"_s,
         .value = bindTo(inputs.nodeRam),
         .type = SettingType::count(allowedNodeRamGibibytes, readRam),
         .label = Tr::tr("A node's RAM"),
         .help = Tr::tr("What a node has for offload and for loading, such as 512G or 2T. By default what "
                        "its usual machine has."),
         .valueName = u"GIB"_s,
         .hint = Tr::tr("Leave it empty for what the usual machine has."),
         .unit = Tr::tr("GiB"),
         .tucked = true},
        {.key = u"loss"_s,
         .value = bindTo(technique.loss),
         .type = SettingType::choice({{u"plain"_s, Tr::tr("Plain")},
                                      {u"fused"_s, Tr::tr("Fused")},
                                      {u"chunked"_s, Tr::tr("Chunked")}}),
         .label = Tr::tr("Loss"),
         .help = Tr::tr(
             "A fused loss holds all logits in one kernel, and a chunked one holds a few at a time. By "
             "default the leanest that the framework has."),
         .unsetLabel = Tr::tr("Automatic"),
         .tucked = true},
        {.key = u"tp_overlap"_s,
         .value = bindTo(technique.tensorOverlap),
         .type = SettingType::choice({{u"off"_s, Tr::tr("Off")}, {u"on"_s, Tr::tr("On")}}),
         .label = Tr::tr("TP overlap"),
         .help = Tr::tr("Whether TP's traffic runs beside its matrix products. By default plan turns it on "
                        "wherever it can, and estimate leaves it off."),
         .unsetLabel = Tr::tr("Automatic"),
         .tucked = true},
        {.key = u"attention"_s,
         .value = bindTo(technique.attention, usual.attention),
         .type = SettingType::choice({{u"flash"_s, Tr::tr("Flash")}, {u"standard"_s, Tr::tr("Standard")}}),
         .label = Tr::tr("Attention"),
         .help = Tr::tr("The attention kernel. flash by default."),
         .tucked = true},
        {.key = u"grad_precision"_s,
         .value = bindTo(technique.gradients),
         .type = SettingType::choice({{u"fp32"_s, u"fp32"_s}, {u"bf16"_s, u"bf16"_s}}),
         .label = Tr::tr("Gradients"),
         .help = Tr::tr("How gradients are kept. fp32 by default, and bf16 in DeepSpeed."),
         .unsetLabel = Tr::tr("Automatic"),
         .tucked = true},
        {.key = u"assume_mfu"_s,
         .value = bindTo(inputs.assumedMfu),
         .type = SettingType::amount(allowedMfuPercent, readMfu),
         .label = Tr::tr("An MFU of your own"),
         .help = Tr::tr("Also give the run's time at this MFU, such as 40%, as a textbook would. The "
                        "estimate does not change."),
         .valueName = u"PERCENT"_s,
         .hint =
             Tr::tr("Optional: it gives the run's time as a textbook would. The estimate does not change."),
         .unit = Tr::tr("%"),
         .tucked = true}};
}

SettingTable dataSettings(PlanInputs& inputs)
{
    Technique& technique = inputs.technique;
    const Technique usual;
    return {{.key = u"objective"_s,
             .value = bindTo(technique.objective, usual.objective),
             .type = SettingType::choice({{u"sft"_s, Tr::tr("Next token")}, {u"dpo"_s, u"DPO"_s}}),
             .label = Tr::tr("Objective"),
             .help = Tr::tr("Predict the next token, or learn from pairs with DPO, whose batches count "
                            "pairs. sft by default."),
             .tucked = true},
            {.key = u"reference"_s,
             .value = bindTo(technique.reference, usual.reference),
             .type = SettingType::choice(
                 {{u"off"_s, Tr::tr("None, or run before")}, {u"on"_s, Tr::tr("Runs in each step")}}),
             .label = Tr::tr("DPO's reference model"),
             .help = Tr::tr("Whether DPO runs its reference model in each step. on by default."),
             .tucked = true},
            {.key = u"typical_len"_s,
             .value = bindTo(technique.typicalLength),
             .type = SettingType::count(allowedSequenceLength, readSequenceLength),
             .label = Tr::tr("Typical example"),
             .help = Tr::tr("The mean tokens of an example. Time follows it, and memory the full sequence."),
             .hint = Tr::tr("The mean tokens of an example. Time follows it, and memory the full sequence."),
             .unit = Tr::tr("tokens"),
             .tucked = true},
            {.key = u"packing"_s,
             .value = bindTo(technique.packs, usual.packs),
             .type = SettingType::choice({{u"padded"_s, Tr::tr("Padded")}, {u"packed"_s, Tr::tr("Packed")}}),
             .label = Tr::tr("Short examples"),
             .help = Tr::tr(
                 "Whether short examples are padded, or packed into full sequences. padded by default."),
             .tucked = true},
            {.key = u"examples"_s,
             .value = bindTo(inputs.examples),
             .type = SettingType::count(allowedExamples),
             .label = Tr::tr("Examples"),
             .help = Tr::tr("The examples of your data, in place of the run's tokens."),
             .hint = Tr::tr("The examples of your data, in place of the run's tokens."),
             .tucked = true},
            {.key = u"epochs"_s,
             .value = bindTo(inputs.epochs),
             .type = SettingType::amount(allowedEpochs),
             .label = Tr::tr("Epochs"),
             .help = Tr::tr("The passes over those examples. 1 by default."),
             .hint = Tr::tr("The passes over those examples. 1 by default."),
             .tucked = true}};
}

} // namespace

Read<double> readSequenceLength(const QString& typed, const QString& source)
{
    constexpr int kibi = 1024;
    const QString text = tidied(typed);
    if (text.endsWith(u'k', Qt::CaseInsensitive)) {
        if (const auto count = readCount(text.chopped(1), {1, allowedSequenceLength.most / kibi}, source))
            return kibi * *count;
    }
    return readCount(typed, allowedSequenceLength, source);
}

SettingTable jobSettings(PlanInputs& inputs)
{
    return stepSettings(inputs) + dataSettings(inputs);
}

SettingRow frameworkSetting(PlanInputs& inputs)
{
    const Frameworks all = frameworks();
    QList<SettingType::Choice> choices;
    for (const Framework each : all)
        choices.append({keyOf(each), text::frameworkName(each)});
    choices.append({u"generic"_s, Tr::tr("Textbook")});
    const auto get = [&inputs, all]() -> std::optional<double> {
        if (inputs.leavesFrameworkOpen())
            return std::nullopt;
        return std::ranges::find(all, inputs.pins.framework) - all.begin();
    };
    const auto set = [&inputs, all](std::optional<double> index) {
        inputs.textbook = index == all.size();
        inputs.pins.framework =
            index && !inputs.textbook ? std::optional(all.at(static_cast<int>(*index))) : std::nullopt;
    };
    return {.key = u"framework"_s,
            .value = {get, set},
            .type = SettingType::choice(choices),
            .label = Tr::tr("Framework"),
            .unsetLabel = Tr::tr("Automatic")};
}

SettingTable layoutSettings(Pins& pins)
{
    using enum Setting;
    const auto row = [&pins](Setting setting, const QString& key, const QString& help,
                             const std::optional<SettingType>& type = {}) {
        return SettingRow{.key = key,
                          .value = bindTo(pins[setting]),
                          .type = type.value_or(SettingType::count(allowedValues(setting))),
                          .label = text::settingName(setting),
                          .help = help};
    };
    return {row(Tp, u"tp"_s, Tr::tr("Tensor parallelism.")),
            row(Pp, u"pp"_s, Tr::tr("Pipeline stages.")),
            row(Cp, u"cp"_s, Tr::tr("Context parallelism.")),
            row(Ep, u"ep"_s, Tr::tr("Expert parallelism.")),
            row(MicroBatch, u"micro_batch"_s, Tr::tr("Sequences in a micro-batch.")),
            row(VirtualStages, u"virtual_stages"_s, Tr::tr("Chunks of layers on each stage, to interleave.")),
            row(Zero, u"zero"_s, Tr::tr("The ZeRO stage, 0 to 3."), SettingType::zeroStage()),
            row(Recompute, u"recompute"_s, Tr::tr("What the backward pass computes again."),
                SettingType::choice({{u"none"_s, Tr::tr("None", "recompute")},
                                     {u"selective"_s, Tr::tr("Selective")},
                                     {u"full"_s, Tr::tr("Full")}})),
            row(SequenceParallel, u"sequence_parallel"_s,
                Tr::tr("Whether TP also splits the norms, by tokens."), SettingType::flag())};
}

SettingTable planSettings(PlanInputs& inputs)
{
    return jobSettings(inputs) << frameworkSetting(inputs) << layoutSettings(inputs.pins);
}

SettingRow priceSetting(std::optional<double>& price)
{
    return {.key = u"price"_s,
            .value = bindTo(price),
            .type = SettingType::amount(allowedPrice, readPrice),
            .label = Tr::tr("GPU-hour price"),
            .help = Tr::tr("The price of one GPU-hour, in any currency. It gives the run's cost."),
            .valueName = u"AMOUNT"_s,
            .hint = Tr::tr("Optional: the price of one GPU for an hour, in any currency."),
            .unit = Tr::tr("optional")};
}

SettingTable rentalSettings(Rental& rental)
{
    return {
        {.key = u"deadline_hours"_s,
         .value = bindTo(rental.deadlineHours),
         .type = SettingType::amount(allowedDeadlineHours, readHours),
         .label = Tr::tr("Deadline"),
         .help = Tr::tr("The hours within which the run has to finish."),
         .valueName = u"H"_s,
         .hint = Tr::tr("Optional: the hours within which the run has to finish. 3d means three days."),
         .unit = Tr::tr("hours")},
        {.key = u"most_gpus"_s,
         .value = bindTo(rental.mostGpus, usualMostRented),
         .type = SettingType::count(allowedGpuCount),
         .label = Tr::tr("At most"),
         .help = Tr::tr("The most GPUs that you can rent. %1 by default.").arg(text::number(usualMostRented)),
         .hint = Tr::tr("The most GPUs that you can rent."),
         .unit = Tr::tr("GPUs")},
        {.key = u"least_speed"_s,
         .value = bindTo(rental.leastSpeed),
         .type = SettingType::amount({.least = 0.01, .most = 1e6}),
         .label = Tr::tr("Least speed"),
         .help = Tr::tr("The tokens a second that each user has to get, with all waiting counted."),
         .hint = Tr::tr("The tokens a second that each user has to get, with all waiting counted."),
         .unit = Tr::tr("tokens/s")}};
}

QJsonObject changedSettings(PlanInputs before, PlanInputs inputs)
{
    return changedRows(planSettings(before), planSettings(inputs));
}

} // namespace shardwise::io
