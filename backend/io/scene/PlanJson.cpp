#include "io/scene/PlanJson.h"

#include "io/JsonValues.h"
#include "io/plan/PlanKeys.h"

using namespace Qt::StringLiterals;

namespace shardwise::io {
namespace {

QStringList plotKeys()
{
    return {u"memory"_s, u"scaling"_s};
}

QStringList figureKeys()
{
    return {u"timeline"_s, u"ranks"_s};
}

int readSetting(JsonFields& fields, Setting setting)
{
    const QString key = keyOf(setting);
    if (setting == Setting::SequenceParallel)
        return fields.flag(key, true) ? 1 : 0;
    return setting == Setting::Recompute ? fields.choice(key, valueKeys(setting))
                                         : fields.count(key, allowedValues(setting));
}

Pins readSettings(JsonFields fields)
{
    Pins pins;
    for (const Setting setting : allSettings) {
        if (fields.has(keyOf(setting)))
            pins[setting] = readSetting(fields, setting);
    }
    fields.rejectOthers();
    return pins;
}

template <typename Value>
void readOptional(JsonFields& fields, const QString& key, std::optional<Value>& value, const auto& read)
{
    if (fields.has(key))
        value = fields.value(key).isNull() ? std::nullopt : std::optional(static_cast<Value>(read(key)));
}

template <typename Choice>
void readChoice(JsonFields& fields, const QString& key, const QStringList& words, Choice& value)
{
    value = static_cast<Choice>(fields.choice(key, words, static_cast<int>(value)));
}

} // namespace

void readPlan(JsonFields fields, PlanInputs& inputs, PlanView& view)
{
    readOptional(fields, u"seq_len"_s, inputs.sequenceLength,
                 [&](const QString& key) { return fields.count(key, allowedSequenceLength); });
    readOptional(fields, u"global_batch"_s, inputs.globalBatch,
                 [&](const QString& key) { return fields.count(key, allowedGlobalBatch); });
    readChoice(fields, u"attention"_s, attentionKeys(), inputs.attention);
    readChoice(fields, u"grad_precision"_s, precisionKeys(), inputs.gradients);
    inputs.tokenBudget = fields.number(u"tokens"_s, allowedTokenBudget, inputs.tokenBudget);
    if (fields.has(u"pins"_s))
        inputs.pins.values = readSettings(fields.object(u"pins"_s)).values;
    readOptional(fields, u"framework"_s, inputs.pins.framework,
                 [&](const QString& key) { return fields.choice(key, frameworkKeys()); });
    readOptional(fields, u"layout"_s, view.layout, [&](const QString& key) {
        return readSettings(fields.object(key)).over({.zero = ZeroStage::Optimizer});
    });
    readChoice(fields, u"plot"_s, plotKeys(), view.scalingShown);
    readChoice(fields, u"figure"_s, figureKeys(), view.ranksShown);
    fields.rejectOthers();
}

QJsonObject toJson(const PlanInputs& inputs, const PlanView& view)
{
    QJsonObject pins;
    QJsonObject layout;
    for (const Setting setting : allSettings) {
        if (const auto value = inputs.pins[setting])
            pins.insert(keyOf(setting), toJson(setting, *value));
        if (view.layout)
            layout.insert(keyOf(setting), toJson(setting, valueOf(*view.layout, setting)));
    }
    const auto& framework = inputs.pins.framework;
    return {{u"seq_len"_s, orNull(inputs.sequenceLength)},
            {u"global_batch"_s, orNull(inputs.globalBatch)},
            {u"attention"_s, attentionKeys()[static_cast<int>(inputs.attention)]},
            {u"grad_precision"_s, precisionKeys()[static_cast<int>(inputs.gradients)]},
            {u"tokens"_s, inputs.tokenBudget},
            {u"pins"_s, pins},
            {u"framework"_s, framework ? frameworkKeys()[static_cast<int>(*framework)] : QJsonValue()},
            {u"layout"_s, view.layout ? layout : QJsonValue()},
            {u"plot"_s, plotKeys()[view.scalingShown ? 1 : 0]},
            {u"figure"_s, figureKeys()[view.ranksShown ? 1 : 0]}};
}

} // namespace shardwise::io
