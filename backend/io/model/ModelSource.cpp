#include "io/model/ModelSource.h"

#include "io/Causes.h"
#include "io/JsonText.h"
#include "io/TextFile.h"
#include "io/TypedText.h"
#include "io/model/ModelConfig.h"
#include "text/Format.h"
#include "text/Tr.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>
#include <QUrl>

using namespace Qt::StringLiterals;

namespace shardwise::io {
namespace {

/// A config.json is named after its folder, or after its repository if it is in the Hugging Face cache.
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
Read<Model> readModelFile(const QString& fileOrFolder, const QString& name = {})
{
    const bool folder = QFileInfo(fileOrFolder).isDir();
    const QString path = folder ? QDir(fileOrFolder).filePath(u"config.json"_s) : fileOrFolder;
    if (folder && !QFileInfo(path).isFile())
        return refuse(fileOrFolder, Tr::tr("this folder has no config.json."));

    const Read<QString> text = readTextFile(path, largestConfig);
    if (!text)
        return std::unexpected(text.error());
    return readConfigText(*text, sourceName(path), name.isEmpty() ? nameFromPath(path) : name);
}

/// The error message, which suggests presets that match the first word of the name.
QString unknownModel(const QString& typed)
{
    static const QRegularExpression family(uR"(\p{L}{3,})"_s);
    const QString word = family.match(typed.section(u'/', -1)).captured();
    const QStringList alike = word.isEmpty() ? QStringList() : presetsWith(word);
    return text::paragraph(
        {Tr::tr("this is not a size such as 7B, a file, a preset such as llama-3-8b, or a Hub name such as "
                "Qwen/Qwen3-8B."),
         alike.isEmpty() ? QString() : Tr::tr("Presets like it are %1.").arg(alike.join(u", "))});
}

Read<Model> findHubModel(const HubModel& model, const QString& typed)
{
    if (const QString config = model.configOnDisk(); !config.isEmpty())
        return readModelFile(config, model.name());
    if (const auto preset =
            model.revision == HubModel().revision ? findPreset(model.repository) : std::nullopt)
        return *preset;
    return refuse(typed, notOnHand(Tr::tr("Its config.json can be downloaded.")),
                  InputError::Kind::NotOnHand);
}

} // namespace

Read<Model> readConfigText(const QString& text, const QString& source, const QString& name)
{
    const Read<QJsonObject> config = readJsonObject(plainText(text), source);
    if (!config)
        return std::unexpected(config.error());
    Read<Model> model = readModelConfig(*config, source);
    if (model)
        model->name = name.toStdString();
    return model;
}

Read<Model> findBuiltInModel(const QString& typed)
{
    if (typed.trimmed().isEmpty())
        return refuse(Tr::tr("Model"), cause::empty());
    if (const auto size = readParameterCount(typed))
        return *size ? Read<Model>(modelOfSize(**size)) : std::unexpected(size->error());
    if (const auto preset = findPreset(typed))
        return *preset;
    return refuse(typed, unknownModel(typed));
}

Read<Model> findModel(const QString& typed)
{
    if (typed.trimmed().isEmpty() || readParameterCount(typed))
        return findBuiltInModel(typed);
    const QString path = asPath(typed);
    const QFileInfo there(path);
    if (path == u"-" || (there.isDir() ? QDir(path).exists(u"config.json"_s) : there.exists()))
        return readModelFile(path);
    if (const auto named = HubModel::named(plainText(path))) {
        const Read<Model> model = findHubModel(*named, plainText(path));
        return model || !there.exists() ? model : readModelFile(path);
    }
    if (path.contains(u"://"))
        return refuse(path, Tr::tr("this is not the address of a model on the Hugging Face Hub. Download the "
                                   "file and open that."));
    const Read<Model> builtIn = findBuiltInModel(typed);
    const bool meantAsPath = path.contains(u'/') || path.contains(u'\\')
                             || path.endsWith(u".json", Qt::CaseInsensitive) || there.exists();
    return builtIn || !meantAsPath ? builtIn : readModelFile(path);
}

QString notOnHand(const QString& remedy)
{
    return text::paragraph({Tr::tr("there is no such file or folder, and neither the Hugging Face cache nor "
                                   "the presets have this model."),
                            remedy});
}

std::optional<HubModel> missingFromHub(const InputError& error)
{
    return error.kind == InputError::Kind::NotOnHand ? HubModel::named(error.source) : std::nullopt;
}

} // namespace shardwise::io
