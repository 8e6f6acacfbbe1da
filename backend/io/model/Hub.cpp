#include "io/model/Hub.h"

#include "io/TextFile.h"

#include <QDir>
#include <QStandardPaths>

using namespace Qt::StringLiterals;

namespace shardwise::io {
namespace {

/// The first of these variables that has a value.
QString setting(std::initializer_list<const char*> names, const QString& usual = {})
{
    for (const char* name : names) {
        if (const QString value = qEnvironmentVariable(name); !value.isEmpty())
            return value.startsWith(u"~/") ? QDir::homePath() + value.sliced(1) : value;
    }
    return usual;
}

bool isOnInEnvironment(std::initializer_list<const char*> names)
{
    return QStringList{u"1"_s, u"ON"_s, u"YES"_s, u"TRUE"_s}.contains(setting(names).toUpper());
}

QString hubHome()
{
    return setting({"HF_HOME"},
                   setting({"XDG_CACHE_HOME"}, QDir::homePath() + u"/.cache"_s) + u"/huggingface"_s);
}

QString lineIn(const QString& path)
{
    return readTextFile(path, mebibyte).value_or(QString()).trimmed();
}

QString folderOf(const HubModel& model)
{
    return u"models--"_s + QString(model.repository).replace(u'/', u"--"_s);
}

} // namespace

std::optional<HubModel> HubModel::named(const QString& typed)
{
    static const QRegularExpression pattern(QRegularExpression::anchoredPattern(
        uR"((?<site>hf://|(?:https?://)?(?:www\.)?(?:huggingface\.co|hf\.co)/)?+(?<repository>%1/%1))"
        uR"((?(site)(?:/(?:blob|resolve|raw|tree)/(?<revision>%1)(?:/config\.json)?)?/?(?:[?#].*)?))"_s.arg(
            uR"(\w(?:[\w.-]{0,94}\w)?)"_s)));
    const QRegularExpressionMatch match = pattern.match(typed);
    HubModel model{.repository = match.captured(u"repository")};
    if (!match.hasMatch() || model.repository.contains(u"--")
        || model.repository.endsWith(u".json", Qt::CaseInsensitive))
        return std::nullopt;
    if (match.hasCaptured(u"revision"))
        model.revision = match.captured(u"revision");
    return model;
}

QUrl HubModel::configUrl() const
{
    return QUrl(u"%1/%2/resolve/%3/config.json"_s.arg(hubEndpoint().toString(), repository, revision));
}

QString HubModel::configOnDisk() const
{
    // Hub names are case-insensitive, and so is QDir's name filter.
    const QDir cache(setting({"HF_HUB_CACHE", "HUGGINGFACE_HUB_CACHE"}, hubHome() + u"/hub"_s));
    QStringList places;
    for (const QFileInfo& found : cache.entryInfoList({folderOf(*this)}, QDir::Dirs)) {
        const QDir folder(found.filePath());
        const QString commit = lineIn(folder.filePath(u"refs/"_s + revision));
        places << folder.filePath(u"snapshots/%1/config.json"_s.arg(commit.isEmpty() ? revision : commit));
    }
    places << placeOfDownload();
    const auto there =
        std::ranges::find_if(places, [](const QString& place) { return QFileInfo(place).isFile(); });
    return there != places.end() ? *there : QString();
}

QString HubModel::placeOfDownload() const
{
    return u"%1/configs/%2/%3.json"_s.arg(QStandardPaths::writableLocation(QStandardPaths::CacheLocation),
                                          folderOf(*this).toLower(), revision);
}

QUrl hubEndpoint()
{
    return QUrl(setting({"HF_ENDPOINT"}, u"https://huggingface.co"_s).remove(QRegularExpression(u"/+$"_s)));
}

bool isHubOffline()
{
    return isOnInEnvironment({"HF_HUB_OFFLINE", "TRANSFORMERS_OFFLINE"});
}

QByteArray hubToken()
{
    if (isOnInEnvironment({"HF_HUB_DISABLE_IMPLICIT_TOKEN"}))
        return {};
    const QString given = setting({"HF_TOKEN", "HUGGING_FACE_HUB_TOKEN"});
    return (given.isEmpty() ? lineIn(setting({"HF_TOKEN_PATH"}, hubHome() + u"/token"_s)) : given)
        .simplified()
        .toUtf8();
}

std::chrono::seconds hubTimeout()
{
    constexpr int usual = 10;
    constexpr int longest = 3600;
    const int given = qEnvironmentVariableIntValue("HF_HUB_DOWNLOAD_TIMEOUT");
    return std::chrono::seconds(given > 0 ? std::min(given, longest) : usual);
}

} // namespace shardwise::io
