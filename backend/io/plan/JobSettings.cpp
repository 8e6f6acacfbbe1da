#include "io/plan/JobSettings.h"

#include "io/JsonValues.h"
#include "io/TypedText.h"
#include "text/Tr.h"

#include <cmath>

using namespace Qt::StringLiterals;

namespace shardwise::io {
namespace {

template <typename Value>
std::optional<double> asNumber(Value value)
{
    if constexpr (std::is_enum_v<Value>)
        return std::to_underlying(value);
    else
        return value;
}

/// The member of `PlanInputs` that these pointers lead to.
template <auto... path>
JobSetting::Member memberAt()
{
    return {.get = [](const PlanInputs& inputs) { return asNumber((inputs.*....*path)); },
            .set =
                [](PlanInputs& inputs, std::optional<double> value) {
                    auto& member = (inputs.*....*path);
                    const PlanInputs usual;
                    member =
                        value ? static_cast<std::remove_reference_t<decltype(member)>>(std::llround(*value))
                              : (usual.*....*path);
                }};
}

/// "4096", "4,096" or "4k".
Read<double> readSequenceLength(const QString& typed, const QString& source)
{
    constexpr int kibi = 1024;
    const QString text = typed.trimmed();
    if (text.endsWith(u'k', Qt::CaseInsensitive)) {
        if (const auto count = readCount(text.chopped(1), {1, allowedSequenceLength.most / kibi}, source))
            return kibi * *count;
    }
    return readCount(typed, allowedSequenceLength, source);
}

/// "15T", "300B" or "2e12".
Read<double> readTokenBudget(const QString& typed, const QString& source)
{
    constexpr std::array<std::pair<char16_t, double>, 3> units{{{u'M', 1e6}, {u'B', 1e9}, {u'T', 1e12}}};
    const QString text = typed.trimmed();
    for (const auto& [letter, unit] : units) {
        if (!text.endsWith(letter, Qt::CaseInsensitive))
            continue;
        const Range allowed{allowedTokenBudget.least / unit, allowedTokenBudget.most / unit};
        if (const auto count = readNumber(text.chopped(1), allowed, source))
            return unit * *count;
    }
    return readNumber(typed, allowedTokenBudget, source);
}

} // namespace

QList<JobSetting> jobSettings()
{
    return {{.key = u"seq_len"_s,
             .label = Tr::tr("Sequence"),
             .help = Tr::tr("Tokens in a sequence. 4,096 by default."),
             .member = memberAt<&PlanInputs::sequenceLength>(),
             .allowed = allowedSequenceLength,
             .hint = Tr::tr("Tokens in a sequence. Leave it empty for the default."),
             .prominent = true,
             .reader = readSequenceLength},
            {.key = u"global_batch"_s,
             .label = Tr::tr("Global batch"),
             .help = Tr::tr("Sequences in a step. By default about 4 million tokens."),
             .member = memberAt<&PlanInputs::globalBatch>(),
             .allowed = allowedGlobalBatch,
             .hint = Tr::tr("Sequences in a step. Leave it empty for the default."),
             .placeholder = u"SEQUENCES"_s,
             .prominent = true},
            {.key = u"attention"_s,
             .label = Tr::tr("Attention"),
             .help = Tr::tr("The attention kernel. flash by default."),
             .member = memberAt<&PlanInputs::technique, &Technique::attention>(),
             .choices = {{u"flash"_s, Tr::tr("Flash")}, {u"standard"_s, Tr::tr("Standard")}}},
            {.key = u"grad_precision"_s,
             .label = Tr::tr("Gradients"),
             .help = Tr::tr("How gradients are kept. fp32 by default."),
             .member = memberAt<&PlanInputs::technique, &Technique::gradients>(),
             .choices = {{u"fp32"_s, u"fp32"_s}, {u"bf16"_s, u"bf16"_s}}},
            {.key = u"tokens"_s,
             .label = Tr::tr("Tokens in the whole run"),
             .help = Tr::tr("The whole run's tokens, such as 15T. 1T by default."),
             .member = memberAt<&PlanInputs::tokenBudget>(),
             .allowed = allowedTokenBudget,
             .hint = Tr::tr("Such as 300B or 15T, for the days and GPU-hours."),
             .reader = readTokenBudget,
             .spelling = text::exactParameterCount}};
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
    return choices.isEmpty() ? whole(*value) : QJsonValue(choices[static_cast<int>(*value)].key);
}

} // namespace shardwise::io
