#include "io/model/ModelSource.h"

#include "io/JsonText.h"
#include "io/TextFile.h"
#include "io/TypedText.h"
#include "io/model/ModelConfig.h"
#include "text/Tr.h"

#include <QDir>
#include <QFileInfo>
#include <QJsonArray>
#include <QRegularExpression>
#include <QUrl>

using namespace Qt::StringLiterals;

namespace shardwise::io {
namespace {

constexpr Bytes largestConfig = mebibyte;

std::vector<Model> readPresets()
{
    std::vector<Model> presets;
    const QJsonArray entries = builtInCatalogue(u"models"_s).value(u"models").toArray();
    for (const QJsonValue entry : entries) {
        const QString name = entry[u"name"].toString();
        presets.push_back(readModelConfig(entry[u"config"].toObject(), name).value());
        presets.back().name = name.toStdString();
    }
    return presets;
}

/// A file called config.json takes the name of its folder, or in the Hugging Face cache of its repository.
QString nameFromPath(const QString& path)
{
    static const QRegularExpression cached(u"/models--(?:[^/]*--)?([^/]+)/snapshots/"_s);
    const QFileInfo file(path);
    if (path == u"-" || file.completeBaseName().compare(u"config", Qt::CaseInsensitive) != 0)
        return sourceName(file.completeBaseName());
    const QRegularExpressionMatch match = cached.match(file.absoluteFilePath());
    return match.hasMatch() ? match.captured(1) : file.absoluteDir().dirName();
}

/// A path as file managers copy it: in quotes, as a URL, or starting with a tilde.
QString asPath(const QString& typed)
{
    static const QRegularExpression quoted(uR"(^(["'])(.*)\1$)"_s);
    if (QFileInfo::exists(typed))
        return typed;
    const QString path = typed.trimmed().replace(quoted, u"\\2"_s);
    if (const QUrl url(path); url.isLocalFile())
        return url.toLocalFile();
    return path.startsWith(u"~/") ? QDir::homePath() + path.sliced(1) : path;
}

/// A config.json, the folder that holds one, or "-" for standard input.
Read<Model> readModelFile(const QString& fileOrFolder)
{
    const bool folder = QFileInfo(fileOrFolder).isDir();
    const QString path = folder ? QDir(fileOrFolder).filePath(u"config.json"_s) : fileOrFolder;
    if (folder && !QFileInfo(path).isFile())
        return refuse(fileOrFolder, fault::NoConfigInFolder{});

    const Read<QString> text = readTextFile(path, largestConfig);
    if (!text)
        return std::unexpected(text.error());
    const Read<QJsonObject> config = readJsonObject(plainText(*text), sourceName(path));
    if (!config)
        return std::unexpected(config.error());
    Read<Model> model = readModelConfig(*config, sourceName(path));
    if (model)
        model->name = nameFromPath(path).toStdString();
    return model;
}

} // namespace

const std::vector<Model>& modelPresets()
{
    static const std::vector<Model> presets = readPresets();
    return presets;
}

Read<Model> findBuiltInModel(const QString& typed)
{
    if (typed.trimmed().isEmpty())
        return refuse(Tr::tr("Model"), fault::Empty{});
    if (const auto size = readParameterCount(typed))
        return *size ? Read<Model>(modelOfSize(**size)) : std::unexpected(size->error());

    fault::UnknownModel unknown;
    for (const Model& preset : modelPresets()) {
        if (sameName(QString::fromStdString(preset.name), typed))
            return preset;
        unknown.presets.push_back(preset.name);
    }
    return refuse(typed, std::move(unknown));
}

Read<Model> findModel(const QString& typed)
{
    Read<Model> builtIn = findBuiltInModel(typed);
    if (builtIn || !builtIn.error().fault.is<fault::UnknownModel>())
        return builtIn;

    const QString path = asPath(typed);
    if (path.contains(u"://"))
        return refuse(path, fault::NotLocal{});
    const bool meantAsPath = path == u"-" || path.contains(u'/') || path.contains(u'\\')
                             || path.endsWith(u".json", Qt::CaseInsensitive) || QFileInfo::exists(path);
    return meantAsPath ? readModelFile(path) : builtIn;
}

} // namespace shardwise::io
