#include "scenes/SceneJson.h"

#include "io/TypedText.h"
#include "io/settings/ClusterSettings.h"
#include "text/Tr.h"

using namespace Qt::StringLiterals;

namespace shardwise {
namespace {

constexpr int mostLines = 4'000'000;
constexpr int mostFiles = 1000;
constexpr int longestName = 1000;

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
        state.model = readModelChoice(fields);
    // Read before "gpu" and "gpus", so that they override what a cluster preset sets.
    if (fields.has(u"cluster"_s))
        readCluster(fields, state, clusters);
    if (fields.has(u"gpu"_s))
        state.gpu = readGpuChoice(fields);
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
