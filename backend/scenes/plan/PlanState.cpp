#include "scenes/plan/PlanState.h"

#include "io/plan/JobSettings.h"
#include "io/plan/PlanKeys.h"
#include "text/Tr.h"

using namespace Qt::StringLiterals;

namespace shardwise {
namespace {

QList<ScreenPart> partsOfPlan()
{
    return {{u"plot"_s, Tr::tr("the plot"), u"plot"_s},
            {u"ranking"_s, Tr::tr("the ranked layouts"), u"ranking"_s},
            {u"stages"_s, Tr::tr("the memory of each stage"), u"stageMemory"_s},
            {u"step"_s, Tr::tr("the parts of a step"), u"stepParts"_s},
            {u"timeline"_s, Tr::tr("the timeline"), u"lowerFigure"_s}};
}

io::Words<bool> plotWords()
{
    return {{false, u"memory"_s}, {true, u"scaling"_s}};
}

io::Words<bool> figureWords()
{
    return {{false, u"timeline"_s}, {true, u"ranks"_s}};
}

int readSetting(io::JsonFields& fields, Setting setting)
{
    const QString key = io::keyOf(setting);
    if (setting == Setting::SequenceParallel)
        return fields.flag(key, true) ? 1 : 0;
    return setting == Setting::Recompute ? fields.choice(key, io::valueKeys(setting))
                                         : fields.count(key, allowedValues(setting));
}

Pins readSettings(io::JsonFields fields)
{
    Pins pins;
    for (const Setting setting : allSettings) {
        if (fields.has(io::keyOf(setting)))
            pins[setting] = readSetting(fields, setting);
    }
    fields.rejectOthers();
    return pins;
}

std::optional<double> readJobSetting(io::JsonFields& fields, const io::JobSetting& setting)
{
    if (fields.value(setting.key).isNull())
        return std::nullopt;
    // Beyond what an int holds it is an amount and not a count, and may have a fraction.
    const bool whole = setting.allowed.most <= std::numeric_limits<int>::max();
    return setting.choices.isEmpty() ? fields.number(setting.key, setting.allowed, {}, whole)
                                     : fields.choice(setting.key, setting.choiceKeys());
}

void readPlan(io::JsonFields& all, Scene& scene)
{
    io::JsonFields fields = all.object(u"plan"_s);
    PlanInputs& inputs = scene.scenario.plan;
    for (const io::JobSetting& setting : io::jobSettings()) {
        if (fields.has(setting.key))
            setting.member.set(inputs, readJobSetting(fields, setting));
    }
    if (fields.has(u"pins"_s))
        inputs.pins.values = readSettings(fields.object(u"pins"_s)).values;
    if (const QString key = u"framework"_s; fields.has(key))
        inputs.pins.framework =
            fields.value(key).isNull()
                ? std::nullopt
                : std::optional(allFrameworks.at(fields.choice(key, io::frameworkKeys())));

    auto state = scene.states.of<PlanState>();
    if (const QString key = u"layout"_s; fields.has(key))
        state.layout =
            fields.value(key).isNull()
                ? std::nullopt
                : std::optional(readSettings(fields.object(key)).over({.zero = ZeroStage::Optimizer}));
    fields.update(u"plot"_s, plotWords(), state.scalingShown);
    fields.update(u"figure"_s, figureWords(), state.ranksShown);
    fields.rejectOthers();
    scene.states.set(state);
}

void writePlan(const Scene& scene, QJsonObject& all)
{
    const PlanInputs& inputs = scene.scenario.plan;
    const auto state = scene.states.of<PlanState>();
    if (inputs == PlanInputs() && state == PlanState())
        return;
    QJsonObject pins;
    QJsonObject layout;
    for (const Setting setting : allSettings) {
        if (const auto value = inputs.pins[setting])
            pins.insert(io::keyOf(setting), io::toJson(setting, *value));
        if (state.layout)
            layout.insert(io::keyOf(setting), io::toJson(setting, valueOf(*state.layout, setting)));
    }
    QJsonObject object{
        {u"pins"_s, pins},
        {u"framework"_s, inputs.pins.framework ? io::keyOf(*inputs.pins.framework) : QJsonValue()},
        {u"layout"_s, state.layout ? layout : QJsonValue()},
        {u"plot"_s, plotWords()[state.scalingShown]},
        {u"figure"_s, figureWords()[state.ranksShown]}};
    for (const io::JobSetting& setting : io::jobSettings())
        object.insert(setting.key, setting.jsonIn(inputs));
    all.insert(u"plan", object);
}

} // namespace

ScreenFormat planFormat()
{
    return {.key = u"plan"_s, .parts = partsOfPlan, .read = readPlan, .write = writePlan};
}

} // namespace shardwise
