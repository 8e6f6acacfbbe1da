#include "scenes/SceneJson.h"

#include "io/TypedText.h"
#include "io/cluster/GpuDescription.h"
#include "io/cluster/GpuNames.h"
#include "io/model/ModelConfig.h"
#include "io/model/ModelSource.h"
#include "io/settings/ClusterSettings.h"
#include "text/Tr.h"

#include <QJsonDocument>

using namespace Qt::StringLiterals;

namespace shardwise {
namespace {

constexpr int mostLines = 4'000'000;
constexpr int mostFiles = 1000;
constexpr int longestName = 1000;

/// A config saved before its family was supported may lack keys that the family needs. It then falls back to
/// the generic keys, as when it was saved.
Read<Model> readStoredConfig(const QJsonObject& config, const QString& name)
{
    const Read<Model> exact = io::readModelConfig(config, name);
    const Read<Model> read = exact ? exact : io::readModelConfig(config, name, io::ConfigKeys::Usual);
    return read ? read : exact;
}

Choice<Model> readModel(io::JsonFields& scene)
{
    const QString key = u"model"_s;
    if (!scene.value(key).isObject()) {
        const QString name = scene.text(key);
        return {name, scene.take(io::findBuiltInModel(name))};
    }
    io::JsonFields fields = scene.object(key);
    const QString name = fields.name(u"name"_s, longestName);
    Model model = fields.take(readStoredConfig(fields.value(u"config"_s).toObject(), name));
    model.name = name.toStdString();
    fields.rejectOthers();
    // The key includes a hash, because two configs may share a name.
    return {u"%1#%2"_s.arg(name).arg(qHash(QByteArrayView(model.config))), model};
}

QJsonValue modelJson(const Choice<Model>& choice)
{
    if (io::findBuiltInModel(choice.key) == *choice.value)
        return choice.key;
    return QJsonObject{
        {u"name"_s, QString::fromStdString(choice.value->name)},
        {u"config"_s, QJsonDocument::fromJson(QByteArray::fromStdString(choice.value->config)).object()}};
}

Choice<GpuType> readGpu(io::JsonFields& scene)
{
    const QString key = u"gpu"_s;
    const GpuType gpu = scene.value(key).isObject() ? io::readGpuObject(scene.object(key))
                                                    : scene.take(io::findGpu(scene.text(key)));
    return {QString::fromStdString(gpu.name), gpu};
}

QJsonValue gpuJson(const GpuType& gpu)
{
    if (gpu.description.empty())
        return QString::fromStdString(gpu.name);
    return QJsonDocument::fromJson(QByteArray::fromStdString(gpu.description)).object();
}

void readCluster(io::JsonFields& scene, ScenarioState& state, const QList<io::ClusterInputs>& clusters)
{
    const QString key = u"cluster"_s;
    const QJsonValue value = scene.value(key);
    state.typed = {};
    if (value.isString()) {
        QStringList names;
        for (const io::ClusterPreset& preset : io::clusterPresets())
            names << preset.name;
        state = withPreset(state, io::clusterPresets()[scene.choice(key, names)]);
    } else if (value.isDouble() && !clusters.isEmpty()) {
        state.inputs = clusters[scene.count(key, {.most = static_cast<double>(clusters.size() - 1)})];
    } else {
        state.inputs = value.isNull() ? io::ClusterInputs() : readClusterEntry(scene.object(key));
    }
}

QJsonArray linesOf(const QString& text)
{
    return QJsonArray::fromStringList(text.split(u'\n'));
}

} // namespace

Scene readScene(io::JsonFields fields, Scene base, const ScreenFormats& screens,
                const QList<io::ClusterInputs>& clusters)
{
    ScenarioState& state = base.scenario;
    if (fields.has(u"screen"_s))
        base.screen = screens[fields.choice(u"screen"_s, keysOf(screens))].key;
    if (fields.has(u"model"_s))
        state.model = readModel(fields);
    // Read before "gpu" and "gpus", so that they override what a cluster preset sets.
    if (fields.has(u"cluster"_s))
        readCluster(fields, state, clusters);
    if (fields.has(u"gpu"_s))
        state.gpu = readGpu(fields);
    state.gpus = fields.count(u"gpus"_s, allowedGpuCount, state.gpus);

    io::JsonFields typed = fields.object(u"typed"_s);
    io::readJson(io::clusterSettings(state.typed), typed);
    typed.rejectOthers();

    const bool atEnd = io::sameName(fields.value(u"step"_s).toString(), u"end"_s);
    base.step = atEnd ? Scene::lastStep : fields.count(u"step"_s, {.most = Scene::lastStep}, 0);
    for (const ScreenFormat& screen : screens)
        screen.read(fields, base);
    fields.rejectOthers();
    return base;
}

io::ClusterTexts readClusterTexts(io::JsonFields fields)
{
    const QString paste = fields.texts(u"paste"_s, mostLines).join(u'\n');
    QList<io::NamedText> files;
    for (io::JsonFields& file : fields.objects(u"files"_s, mostFiles, Tr::tr("file %1"))) {
        files << io::NamedText{.name = file.name(u"name"_s, longestName),
                               .text = file.texts(u"lines"_s, mostLines).join(u'\n')};
        file.rejectOthers();
    }
    fields.rejectOthers();
    return {.paste = paste, .files = files};
}

io::ClusterInputs readClusterEntry(io::JsonFields fields)
{
    const auto [paste, files] = readClusterTexts(fields);
    const Read<io::ClusterInputs> inputs = io::readClusterInputs(paste, files);
    // Files up to version 4 could store a paste with this fault, and must still open.
    return !inputs && inputs.error().kind == InputError::Kind::ImpossibleTable
               ? io::ClusterInputs{.paste = paste, .files = files}
               : fields.take(inputs);
}

QJsonObject toJson(const Scene& scene, const ScreenFormats& screens, QList<io::ClusterInputs>& clusters)
{
    const ScenarioState& state = scene.scenario;
    QJsonObject object{
        {u"screen"_s, scene.screen},
        {u"step"_s, scene.step == Scene::lastStep ? QJsonValue(u"end"_s) : QJsonValue(scene.step)}};
    for (const ScreenFormat& screen : screens)
        screen.write(scene, object);
    if (state.model.value)
        object.insert(u"model", modelJson(state.model));
    if (state.gpu.value)
        object.insert(u"gpu", gpuJson(*state.gpu.value));
    if (state.gpus > 0)
        object.insert(u"gpus", state.gpus);
    if (state.inputs != io::ClusterInputs()) {
        if (!clusters.contains(state.inputs))
            clusters << state.inputs;
        object.insert(u"cluster", clusters.indexOf(state.inputs));
    }

    ClusterOverrides overrides = state.typed;
    if (const QJsonObject typed = toJson(io::clusterSettings(overrides)); !typed.isEmpty())
        object.insert(u"typed", typed);
    return object;
}

QJsonObject toJson(const io::ClusterTexts& texts)
{
    QJsonArray files;
    for (const io::NamedText& file : texts.files)
        files << QJsonObject{{u"name"_s, file.name}, {u"lines"_s, linesOf(file.text)}};
    return {{u"paste"_s, linesOf(texts.paste)}, {u"files"_s, files}};
}

} // namespace shardwise
