#include "scenes/plan/PlanState.h"

#include "io/settings/PlanSettings.h"
#include "text/Tr.h"

using namespace Qt::StringLiterals;

namespace shardwise {
namespace {

using Detail = PlanState::Detail;

constexpr QStringView usualFramework = u"usual";

template <Detail detail>
void show(Scene& scene)
{
    auto state = scene.states.of<PlanState>();
    state.detail = detail;
    scene.states.set(state);
}

QList<ScreenPart> partsOfPlan()
{
    return {{u"answer"_s, Tr::tr("the answer"), u"answer"_s},
            {u"plot"_s, Tr::tr("the plot"), u"detail"_s, show<Detail::Plot>},
            {u"ranking"_s, Tr::tr("the ranked layouts"), u"ranking"_s},
            {u"stages"_s, Tr::tr("the memory of each stage"), u"detail"_s, show<Detail::Memory>},
            {u"step"_s, Tr::tr("the parts of a step"), u"detail"_s, show<Detail::Time>},
            {u"timeline"_s, Tr::tr("the timeline"), u"detail"_s, show<Detail::Figure>}};
}

io::Words<Detail> detailWords()
{
    return {{Detail::Memory, u"memory"_s},
            {Detail::Time, u"time"_s},
            {Detail::Figure, u"figure"_s},
            {Detail::Plot, u"plot"_s}};
}

io::Words<bool> plotWords()
{
    return {{false, u"memory"_s}, {true, u"scaling"_s}};
}

io::Words<bool> figureWords()
{
    return {{false, u"timeline"_s}, {true, u"ranks"_s}};
}

Pins readSettings(io::JsonFields fields)
{
    Pins pins;
    io::readJson(io::layoutSettings(pins), fields);
    fields.rejectOthers();
    return pins;
}

void readFramework(io::JsonFields& fields, PlanInputs& inputs)
{
    const io::SettingRow row = io::frameworkSetting(inputs);
    if (!fields.value(row.key).isNull()) {
        const int index = fields.choice(row.key, QStringList{usualFramework.toString()} + row.type.keys());
        row.value.set(index > 0 ? std::optional(index - 1) : std::nullopt);
        return;
    }
    // Up to version 3, null meant textbook, and TP overlap off and FP32 gradients were saved even if unset.
    inputs.pins.framework.reset();
    inputs.textbook = true;
    Technique& technique = inputs.technique;
    if (technique.tensorOverlap == false)
        technique.tensorOverlap.reset();
    if (technique.gradients == GradientPrecision::Fp32)
        technique.gradients.reset();
}

void readPlan(io::JsonFields& all, Scene& scene)
{
    io::JsonFields fields = all.object(u"plan"_s);
    PlanInputs& inputs = scene.scenario.plan;
    io::readJson(io::jobSettings(inputs), fields);
    if (fields.has(u"pins"_s))
        inputs.pins.values = readSettings(fields.object(u"pins"_s)).values;
    if (fields.has(u"framework"_s))
        readFramework(fields, inputs);
    readCalibrations(fields, inputs.calibrations);
    readPages(fields, scene.scenario.pages);

    auto state = scene.states.of<PlanState>();
    if (const QString key = u"layout"_s; fields.has(key))
        state.layout =
            fields.value(key).isNull()
                ? std::nullopt
                : std::optional(readSettings(fields.object(key)).over({.zero = ZeroStage::Optimizer}));
    const PlanState before = state;
    fields.update(u"plot"_s, plotWords(), state.scalingShown);
    fields.update(u"figure"_s, figureWords(), state.ranksShown);
    // Switching the plot or figure variant also shows it, unless "detail" says otherwise.
    if (state.scalingShown != before.scalingShown)
        state.detail = Detail::Plot;
    else if (state.ranksShown != before.ranksShown)
        state.detail = Detail::Figure;
    fields.update(u"detail"_s, detailWords(), state.detail);
    fields.rejectOthers();
    scene.states.set(state);
}

void writePlan(const Scene& scene, QJsonObject& all)
{
    PlanInputs inputs = scene.scenario.plan;
    const auto state = scene.states.of<PlanState>();
    if (inputs == PlanInputs{.textbook = true} && state == PlanState() && scene.scenario.pages == PlanPages())
        return;
    Pins layout = Pins::of(state.layout.value_or(LayoutSettings()));
    QJsonObject object{
        {u"pins"_s, toJson(io::layoutSettings(inputs.pins))},
        {u"framework"_s, io::frameworkSetting(inputs).json().toString(usualFramework.toString())},
        {u"layout"_s, state.layout ? toJson(io::layoutSettings(layout)) : QJsonValue()},
        {u"detail"_s, detailWords()[state.detail]},
        {u"plot"_s, plotWords()[state.scalingShown]},
        {u"figure"_s, figureWords()[state.ranksShown]}};
    for (const io::SettingRow& row : io::jobSettings(inputs))
        object.insert(row.key, row.json());
    writeCalibrations(inputs.calibrations, object);
    writePages(scene.scenario.pages, object);
    all.insert(u"plan", object);
}

void forgetLooksOfPlan(ScreenStates& states)
{
    states.set(PlanState{.layout = states.of<PlanState>().layout});
}

} // namespace

ScreenFormat planFormat()
{
    return {.key = u"plan"_s,
            .parts = partsOfPlan,
            .read = readPlan,
            .write = writePlan,
            .forgetLooks = forgetLooksOfPlan};
}

} // namespace shardwise
