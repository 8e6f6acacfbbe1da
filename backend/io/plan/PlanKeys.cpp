#include "io/plan/PlanKeys.h"

#include "io/TextFile.h"
#include "io/TypedText.h"

using namespace Qt::StringLiterals;

namespace shardwise::io {

QString keyOf(Setting setting)
{
    static const QStringList keys =
        u"tp pp cp ep micro_batch virtual_stages zero recompute sequence_parallel"_s.split(u' ');
    return keys[static_cast<int>(setting)];
}

QStringList valueKeys(Setting setting)
{
    if (setting == Setting::Recompute)
        return {u"none"_s, u"selective"_s, u"full"_s};
    return setting == Setting::SequenceParallel ? QStringList{u"off"_s, u"on"_s} : QStringList();
}

QJsonValue toJson(Setting setting, int value)
{
    if (setting == Setting::SequenceParallel)
        return value == 1;
    return setting == Setting::Recompute ? QJsonValue(valueKeys(setting)[value]) : QJsonValue(value);
}

QStringList frameworkKeys()
{
    return {u"megatron"_s, u"deepspeed"_s, u"torchtitan"_s};
}

QStringList attentionKeys()
{
    return {u"flash"_s, u"standard"_s};
}

QStringList precisionKeys()
{
    return {u"fp32"_s, u"bf16"_s};
}

Read<int> readSetting(Setting setting, const QString& typed, const QString& source)
{
    const QStringList words = valueKeys(setting);
    return words.isEmpty() ? readCount(typed, allowedValues(setting), source)
                           : readChoice(typed, words, source);
}

Read<int> readSequenceLength(const QString& typed, const QString& source)
{
    constexpr int kibi = 1024;
    const QString text = typed.trimmed();
    if (text.endsWith(u'k', Qt::CaseInsensitive)) {
        if (const auto count = readCount(text.chopped(1), {1, allowedSequenceLength.most / kibi}, source))
            return kibi * *count;
    }
    return readCount(typed, allowedSequenceLength, source);
}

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

} // namespace shardwise::io
