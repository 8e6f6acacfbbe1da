#include "scenes/Choice.h"

#include "io/cluster/GpuDescription.h"
#include "io/cluster/GpuNames.h"
#include "io/model/ModelConfig.h"
#include "io/model/ModelSource.h"

#include <QJsonDocument>

using namespace Qt::StringLiterals;

namespace shardwise {
namespace {

constexpr int longestModelName = 1000;

/// A config saved before its family was supported may lack keys that the family needs. It then falls back to
/// the generic keys, as when it was saved.
Read<Model> readStoredConfig(const QJsonObject& config, const QString& name)
{
    const Read<Model> exact = io::readModelConfig(config, name);
    const Read<Model> read = exact ? exact : io::readModelConfig(config, name, io::ConfigKeys::Usual);
    return read ? read : exact;
}

} // namespace

Choice<Model> readModelChoice(io::JsonFields& scene)
{
    const QString key = u"model"_s;
    if (!scene.value(key).isObject()) {
        const QString name = scene.text(key);
        return {name, scene.take(io::findBuiltInModel(name))};
    }
    io::JsonFields fields = scene.object(key);
    const QString name = fields.name(u"name"_s, longestModelName);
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

Choice<GpuType> readGpuChoice(io::JsonFields& scene)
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

} // namespace shardwise
