#include "io/scene/SceneJson.h"

#include "io/GpuCatalogue.h"
#include "io/GpuNames.h"
#include "io/ModelConfig.h"
#include "io/ModelSource.h"
#include "io/TensorReport.h"
#include "io/TypedText.h"
#include "io/scene/PlanJson.h"
#include "text/Tr.h"

#include <QJsonDocument>

using namespace Qt::StringLiterals;

namespace shardwise::io {
namespace {

constexpr int mostLines = 4'000'000;
constexpr int mostFiles = 1000;
constexpr int longestName = 1000;

QStringList basisKeys()
{
    return {u"weights"_s, u"training"_s};
}

QStringList pageKeys()
{
    return {u"node"_s, u"network"_s, u"groups"_s, u"checklist"_s};
}

constexpr std::array editable{Operand::X, Operand::W, Operand::W2};

QStringList editableKeys()
{
    return {u"x"_s, u"w"_s, u"w2"_s};
}

constexpr std::array<std::pair<QStringView, QString GpuDescription::*>, 6> gpuFigures{
    {{u"memory_gib", &GpuDescription::memoryGibibytes},
     {u"tflops", &GpuDescription::teraflops},
     {u"fast_group", &GpuDescription::fastGroup},
     {u"link_gb_s", &GpuDescription::linkGigabytesPerSecond},
     {u"gpus_per_node", &GpuDescription::gpusPerNode},
     {u"network_gbps", &GpuDescription::networkGigabitsPerSecond}}};

/// Calls `visit` with each typed fact's key, value and range.
void forEachFact(auto& typed, const auto& visit)
{
    visit(u"gpus_per_node"_s, typed.gpusPerNode, allowedGpusPerNode);
    visit(u"fast_group"_s, typed.fastGroup, allowedGpusPerNode);
    visit(u"network_gbps"_s, typed.networkGigabitsPerSecond, allowedNetworkGigabits);
    visit(u"oversubscription"_s, typed.oversubscription, allowedOversubscription);
    visit(u"gpus"_s, typed.gpus, allowedGpuCount);
}

Choice<Model> readModel(JsonFields& scene)
{
    const QString key = u"model"_s;
    if (!scene.value(key).isObject()) {
        const QString name = scene.text(key);
        return {name, scene.take(findBuiltInModel(name))};
    }
    JsonFields fields = scene.object(key);
    const QString name = fields.name(u"name"_s, longestName);
    Model model = fields.take(readModelConfig(fields.value(u"config"_s).toObject(), name));
    model.name = name.toStdString();
    fields.rejectOthers();
    // Two configs may have one name.
    return {u"%1#%2"_s.arg(name).arg(qHash(QByteArrayView(model.config))), model};
}

QJsonValue modelJson(const Choice<Model>& choice)
{
    if (findBuiltInModel(choice.key) == *choice.value)
        return choice.key;
    return QJsonObject{
        {u"name"_s, QString::fromStdString(choice.value->name)},
        {u"config"_s, QJsonDocument::fromJson(QByteArray::fromStdString(choice.value->config)).object()}};
}

Choice<GpuType> readGpu(JsonFields& scene)
{
    const QString key = u"gpu"_s;
    GpuType gpu;
    if (scene.value(key).isObject()) {
        JsonFields fields = scene.object(key);
        GpuDescription description{.name = fields.text(u"name"_s, longestName)};
        for (const auto& [name, figure] : gpuFigures)
            description.*figure = QString::number(fields.number(name.toString(), {.most = 1e9}), 'g', 15);
        gpu = fields.take(readGpuDescription(description));
        fields.rejectOthers();
    } else {
        gpu = scene.take(findGpu(scene.text(key)));
    }
    return {QString::fromStdString(gpu.name), gpu};
}

QJsonValue gpuJson(const GpuType& gpu)
{
    const GpuDescription description = descriptionOf(gpu);
    if (findGpu(description.name) == gpu)
        return description.name;
    QJsonObject object{{u"name"_s, description.name}};
    for (const auto& [name, figure] : gpuFigures)
        object.insert(name, (description.*figure).toDouble());
    return object;
}

void readCluster(JsonFields& scene, ScenarioState& state, const QList<ClusterInputs>& clusters)
{
    const QString key = u"cluster"_s;
    const QJsonValue value = scene.value(key);
    state.typed = {};
    if (value.isString()) {
        QStringList names;
        for (const ClusterPreset& preset : clusterPresets())
            names << preset.name;
        state = withPreset(state, clusterPresets()[scene.choice(key, names)]);
    } else if (value.isDouble() && !clusters.isEmpty()) {
        state.inputs = clusters[scene.count(key, {.most = static_cast<double>(clusters.size() - 1)})];
    } else {
        state.inputs = value.isNull() ? ClusterInputs() : readClusterEntry(scene.object(key));
    }
}

void readTensor(JsonFields fields, View& view)
{
    TensorShape& shape = view.tensor.shape;
    shape = {.gpus = fields.count(u"gpus"_s, allowedTensorGpus, shape.gpus),
             .rows = fields.count(u"rows"_s, allowedTensorSide, shape.rows),
             .columns = fields.count(u"columns"_s, allowedTensorSide, shape.columns),
             .split =
                 static_cast<Split>(fields.choice(u"split"_s, splitKeys(), static_cast<int>(shape.split)))};
    if (const auto fault = faultOf(shape))
        fields.report(*fault);
    view.tensor.seed = fields.count(u"seed"_s, allowedSeed, view.tensor.seed);
    view.oneAtATime = fields.flag(u"one_at_a_time"_s, view.oneAtATime);

    constexpr Range allowedIndex{.most = allowedTensorSide.most - 1};
    for (JsonFields& edit : fields.objects(u"edits"_s, 10'000, Tr::tr("edit %1"))) {
        const Cell cell{.operand = editable.at(edit.choice(u"of"_s, editableKeys())),
                        .row = edit.count(u"row"_s, allowedIndex),
                        .column = edit.count(u"column"_s, allowedIndex, 0)};
        view.tensor.edits[cell] = edit.count(u"value"_s, allowedCellValue);
        edit.rejectOthers();
    }
    fields.rejectOthers();
}

QJsonObject tensorJson(const View& view)
{
    QJsonArray edits;
    for (const auto& [cell, value] : view.tensor.edits) {
        edits << QJsonObject{
            {u"of"_s, editableKeys()[std::ranges::find(editable, cell.operand) - editable.begin()]},
            {u"row"_s, cell.row},
            {u"column"_s, cell.column},
            {u"value"_s, value}};
    }
    const TensorShape& shape = view.tensor.shape;
    return {{u"gpus"_s, shape.gpus},
            {u"rows"_s, shape.rows},
            {u"columns"_s, shape.columns},
            {u"split"_s, splitKeys()[static_cast<int>(shape.split)]},
            {u"seed"_s, view.tensor.seed},
            {u"one_at_a_time"_s, view.oneAtATime},
            {u"edits"_s, edits}};
}

QJsonArray linesOf(const QString& text)
{
    return QJsonArray::fromStringList(text.split(u'\n'));
}

} // namespace

QStringList screenKeys()
{
    return {u"decide"_s, u"tensor"_s, u"cluster"_s, u"plan"_s, u"learn"_s};
}

Scene usualScene()
{
    const QString model = u"7B"_s;
    const QString gpu = u"A100-80GB"_s;
    return {.scenario = {.model = {model, *findBuiltInModel(model)}, .gpu = {gpu, *findGpu(gpu)}, .gpus = 8}};
}

ScenarioState withPreset(ScenarioState state, const ClusterPreset& preset)
{
    state.inputs = readClusterInputs(preset.text, {}).value();
    state.typed = {};
    state.gpu = {preset.gpu, *findGpu(preset.gpu)};
    state.gpus = state.inputs.cluster.gpusShown().value_or(state.gpus);
    return state;
}

Scene readScene(JsonFields fields, Scene base, const QList<ClusterInputs>& clusters)
{
    ScenarioState& state = base.scenario;
    View& view = base.view;
    view.screen =
        static_cast<ScreenId>(fields.choice(u"screen"_s, screenKeys(), static_cast<int>(view.screen)));
    if (fields.has(u"model"_s))
        state.model = readModel(fields);
    // Before the GPUs, which a preset also sets.
    if (fields.has(u"cluster"_s))
        readCluster(fields, state, clusters);
    if (fields.has(u"gpu"_s))
        state.gpu = readGpu(fields);
    state.gpus = fields.count(u"gpus"_s, allowedGpuCount, state.gpus);

    JsonFields typed = fields.object(u"typed"_s);
    forEachFact(state.typed, [&typed]<typename Number>(const QString& key, std::optional<Number>& fact,
                                                       Range allowed) {
        if (typed.has(key))
            fact = static_cast<Number>(typed.number(key, allowed, {}, std::is_integral_v<Number>));
    });
    typed.rejectOthers();

    const bool atEnd = sameName(fields.value(u"step"_s).toString(), u"end"_s);
    view.step = atEnd ? View::lastStep : fields.count(u"step"_s, {.most = View::lastStep}, 0);
    view.basis = static_cast<Basis>(fields.choice(u"basis"_s, basisKeys(), static_cast<int>(view.basis)));
    view.page = fields.choice(u"page"_s, pageKeys(), view.page);
    readTensor(fields.object(u"tensor"_s), view);
    readPlan(fields.object(u"plan"_s), state.plan, view.plan);
    fields.rejectOthers();
    return base;
}

ClusterInputs readClusterEntry(JsonFields fields)
{
    const QString paste = fields.texts(u"paste"_s, mostLines).join(u'\n');
    QList<NamedText> files;
    for (JsonFields& file : fields.objects(u"files"_s, mostFiles, Tr::tr("file %1"))) {
        files << NamedText{.name = file.name(u"name"_s, longestName),
                           .text = file.texts(u"lines"_s, mostLines).join(u'\n')};
        file.rejectOthers();
    }
    fields.rejectOthers();
    return fields.take(readClusterInputs(paste, files));
}

QJsonObject toJson(const Scene& scene, QList<ClusterInputs>& clusters)
{
    const ScenarioState& state = scene.scenario;
    const View& view = scene.view;
    QJsonObject object{
        {u"screen"_s, screenKeys()[static_cast<int>(view.screen)]},
        {u"step"_s, view.step == View::lastStep ? QJsonValue(u"end"_s) : QJsonValue(view.step)},
        {u"basis"_s, basisKeys()[static_cast<int>(view.basis)]},
        {u"page"_s, pageKeys()[view.page]},
        {u"tensor"_s, tensorJson(view)}};
    if (state.plan != PlanInputs() || view.plan != PlanView())
        object.insert(u"plan", toJson(state.plan, view.plan));
    if (state.model.value)
        object.insert(u"model", modelJson(state.model));
    if (state.gpu.value)
        object.insert(u"gpu", gpuJson(*state.gpu.value));
    if (state.gpus > 0)
        object.insert(u"gpus", state.gpus);
    if (state.inputs != ClusterInputs()) {
        if (!clusters.contains(state.inputs))
            clusters << state.inputs;
        object.insert(u"cluster", clusters.indexOf(state.inputs));
    }

    QJsonObject typed;
    forEachFact(state.typed, [&typed](const QString& key, const auto& fact, Range /*allowed*/) {
        if (fact)
            typed.insert(key, *fact);
    });
    if (!typed.isEmpty())
        object.insert(u"typed", typed);
    return object;
}

QJsonObject toJson(const ClusterInputs& inputs)
{
    QJsonArray files;
    for (const NamedText& file : inputs.files)
        files << QJsonObject{{u"name"_s, file.name}, {u"lines"_s, linesOf(file.text)}};
    return {{u"paste"_s, linesOf(inputs.paste)}, {u"files"_s, files}};
}

} // namespace shardwise::io
