#include "io/plan/JobSettings.h"

#include "io/JsonValues.h"
#include "io/TypedText.h"
#include "text/Tr.h"

#include <QRegularExpression>

#include <cmath>

using namespace Qt::StringLiterals;

namespace shardwise::io {
namespace {

template <typename Value>
struct Number {
    static std::optional<double> of(Value value) { return static_cast<double>(value); }
    static Value to(double number) { return static_cast<Value>(std::llround(number)); }
};

template <>
struct Number<double> {
    static std::optional<double> of(double value) { return value; }
    static double to(double number) { return number; }
};

template <typename Value>
struct Number<std::optional<Value>> {
    static std::optional<double> of(std::optional<Value> value) { return value.and_then(Number<Value>::of); }
    static std::optional<Value> to(double number) { return Number<Value>::to(number); }
};

/// The member of `PlanInputs` that these pointers lead to.
template <auto... path>
JobSetting::Member memberAt()
{
    using Value = std::remove_cvref_t<decltype((PlanInputs().*....*path))>;
    return {.get = [](const PlanInputs& inputs) { return Number<Value>::of((inputs.*....*path)); },
            .set =
                [](PlanInputs& inputs, std::optional<double> value) {
                    (inputs.*....*path) = value ? Number<Value>::to(*value) : (PlanInputs().*....*path);
                }};
}

template <auto member>
JobSetting::Member ofTechnique()
{
    return memberAt<&PlanInputs::technique, member>();
}

/// "1.80", also with the sign of a currency, which is dropped.
Read<double> readPrice(const QString& typed, const QString& source)
{
    QString amount = typed;
    amount.removeIf([](QChar character) { return character.category() == QChar::Symbol_Currency; });
    return readNumber(amount, allowedPrice, source);
}

/// "4096", "4,096" or "4k".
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

/// "512", "512 GB" or "1.5T", as GiB. RAM is sold in powers of two, whichever way its unit is spelt.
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

} // namespace

QList<JobSetting> jobSettings()
{
    using enum JobSetting::Place;
    return {
        {.key = u"job"_s,
         .label = Tr::tr("Job"),
         .help = Tr::tr("It chooses the defaults. Left out, it is fine-tune with LoRA, QLoRA or "
                        "Transformers, and else pre-train."),
         .member = memberAt<&PlanInputs::purpose>(),
         .choices = {{u"pre-train"_s, Tr::tr("Pre-train")}, {u"fine-tune"_s, Tr::tr("Fine-tune")}},
         .place = Panel},
        {.key = u"method"_s,
         .label = Tr::tr("Method"),
         .help =
             Tr::tr("Train all weights, or adapters beside frozen 16-bit or 4-bit ones. full by default."),
         .member = ofTechnique<&Technique::method>(),
         .choices = {{u"full"_s, Tr::tr("Full", "training")},
                     {u"lora"_s, u"LoRA"_s},
                     {u"qlora"_s, u"QLoRA"_s}},
         .place = Panel},
        {.key = u"precision"_s,
         .label = Tr::tr("Precision"),
         .help = Tr::tr("The precision of the layers' matrix products. bf16 by default."),
         .member = ofTechnique<&Technique::precision>(),
         .choices = {{u"bf16"_s, u"BF16"_s}, {u"fp8"_s, u"FP8"_s}},
         .place = Panel},
        {.key = u"seq_len"_s,
         .label = Tr::tr("Sequence"),
         .help = Tr::tr("Tokens in a sequence. 4,096 by default, and 2,048 for fine-tuning."),
         .member = memberAt<&PlanInputs::sequenceLength>(),
         .allowed = allowedSequenceLength,
         .hint = Tr::tr("Tokens in a sequence. Leave it empty for the default."),
         .unit = Tr::tr("tokens"),
         .place = Panel,
         .reader = readSequenceLength},
        {.key = u"global_batch"_s,
         .label = Tr::tr("Global batch"),
         .help = Tr::tr("Sequences in a step. By default they make about 4 million tokens, or 131,072 tokens "
                        "for fine-tuning."),
         .member = memberAt<&PlanInputs::globalBatch>(),
         .allowed = allowedGlobalBatch,
         .hint = Tr::tr("Sequences in a step. Leave it empty for the default."),
         .unit = Tr::tr("sequences"),
         .placeholder = u"SEQUENCES"_s,
         .place = Panel},
        {.key = u"tokens"_s,
         .label = Tr::tr("Train on"),
         .help = Tr::tr("The whole run's tokens, such as 15T. 1T by default, and 100M for fine-tuning."),
         .member = memberAt<&PlanInputs::tokenBudget>(),
         .allowed = allowedTokenBudget,
         .hint = Tr::tr("Tokens in the whole run, such as 200M or 15T."),
         .unit = Tr::tr("tokens"),
         .place = Panel,
         .reader = readTokenBudget,
         .spelling = text::exactParameterCount},
        {.key = u"price"_s,
         .label = Tr::tr("GPU-hour price"),
         .help = Tr::tr("The price of one GPU-hour, in any currency. It gives the run's cost."),
         .member = memberAt<&PlanInputs::price>(),
         .allowed = allowedPrice,
         .hint = Tr::tr("Optional: the price of one GPU for an hour, in any currency."),
         .unit = Tr::tr("optional"),
         .placeholder = u"AMOUNT"_s,
         .place = Panel,
         .reader = readPrice},
        {.key = u"lora_rank"_s,
         .label = Tr::tr("LoRA rank"),
         .help = Tr::tr("The adapters' rank. 16 by default."),
         .member = ofTechnique<&Technique::loraRank>(),
         .allowed = allowedLoraRank,
         .hint = Tr::tr("Used by LoRA and QLoRA. Leave it empty for 16.")},
        {.key = u"lora_targets"_s,
         .label = Tr::tr("Matrices with adapters"),
         .help = Tr::tr("The matrices that get adapters: all, those of attention, or queries and values. all "
                        "by default."),
         .member = ofTechnique<&Technique::loraTargets>(),
         .choices = {{u"all"_s, Tr::tr("All")},
                     {u"attention"_s, Tr::tr("Attention")},
                     {u"qv"_s, Tr::tr("Q and V")}}},
        {.key = u"optimizer"_s,
         .label = Tr::tr("Optimizer"),
         .help = Tr::tr(
             "Adam with 32-bit weights and moments, all in 16 bits, or with 8-bit moments. adam by default."),
         .member = ofTechnique<&Technique::optimizer>(),
         .choices = {{u"adam"_s, Tr::tr("32-bit Adam")},
                     {u"adam-bf16"_s, Tr::tr("16-bit Adam")},
                     {u"adam-8bit"_s, Tr::tr("8-bit Adam")}}},
        {.key = u"offload"_s,
         .label = Tr::tr("Offload to the host"),
         .help = Tr::tr("What is kept in the host's memory. none by default."),
         .member = ofTechnique<&Technique::offload>(),
         .choices = {{u"none"_s, Tr::tr("Nothing")},
                     {u"optimizer"_s, Tr::tr("Optimizer")},
                     {u"all"_s, Tr::tr("Everything")}}},
        {.key = u"node_ram"_s,
         .label = Tr::tr("A node's RAM"),
         .help = Tr::tr("What a node has for offload and for loading, such as 512G or 2T. By default what "
                        "its usual machine has."),
         .member = memberAt<&PlanInputs::nodeRam>(),
         .allowed = allowedNodeRamGibibytes,
         .hint = Tr::tr("Leave it empty for what the usual machine has."),
         .unit = Tr::tr("GiB"),
         .placeholder = u"GIB"_s,
         .reader = readRam},
        {.key = u"loss"_s,
         .label = Tr::tr("Loss"),
         .help = Tr::tr(
             "A fused loss holds all logits in one kernel, and a chunked one holds a few at a time. By "
             "default the leanest that the framework has."),
         .member = ofTechnique<&Technique::loss>(),
         .choices = {{u"plain"_s, Tr::tr("Plain")},
                     {u"fused"_s, Tr::tr("Fused")},
                     {u"chunked"_s, Tr::tr("Chunked")}},
         .automatic = true},
        {.key = u"tp_overlap"_s,
         .label = Tr::tr("TP overlap"),
         .help = Tr::tr("Whether TP's traffic runs beside its matrix products. By default plan turns it on "
                        "wherever it can, and estimate leaves it off."),
         .member = ofTechnique<&Technique::tensorOverlap>(),
         .choices = {{u"off"_s, Tr::tr("Off")}, {u"on"_s, Tr::tr("On")}},
         .automatic = true},
        {.key = u"attention"_s,
         .label = Tr::tr("Attention"),
         .help = Tr::tr("The attention kernel. flash by default."),
         .member = ofTechnique<&Technique::attention>(),
         .choices = {{u"flash"_s, Tr::tr("Flash")}, {u"standard"_s, Tr::tr("Standard")}}},
        {.key = u"grad_precision"_s,
         .label = Tr::tr("Gradients"),
         .help = Tr::tr("How gradients are kept. fp32 by default, and bf16 in DeepSpeed."),
         .member = ofTechnique<&Technique::gradients>(),
         .choices = {{u"fp32"_s, u"fp32"_s}, {u"bf16"_s, u"bf16"_s}},
         .automatic = true}};
}

void addChangedSettings(QJsonObject& options, const PlanInputs& before, const PlanInputs& inputs)
{
    for (const JobSetting& setting : jobSettings()) {
        if (setting.member.get(inputs) != setting.member.get(before))
            options.insert(setting.key, setting.jsonIn(inputs));
    }
}

QStringList JobSetting::choiceKeys() const
{
    QStringList keys;
    for (const Choice& choice : choices)
        keys << choice.key;
    return keys;
}

Read<double> JobSetting::read(const QString& typed, const QString& source) const
{
    if (reader != nullptr)
        return reader(typed, source);
    return choices.isEmpty() ? readCount(typed, allowed, source) : readChoice(typed, choiceKeys(), source);
}

QJsonValue JobSetting::jsonIn(const PlanInputs& inputs) const
{
    const std::optional<double> value = member.get(inputs);
    if (!value)
        return {};
    return !choices.isEmpty()             ? QJsonValue(choices[static_cast<int>(*value)].key)
           : *value == std::round(*value) ? whole(*value)
                                          : QJsonValue(*value);
}

} // namespace shardwise::io
