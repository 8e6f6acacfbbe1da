#include "scenes/WorkspaceFile.h"

#include "io/Causes.h"
#include "io/TextFile.h"
#include "scenes/SceneJson.h"
#include "text/InputError.h"
#include "text/Language.h"
#include "text/Tr.h"

#include <QJsonDocument>

using namespace Qt::StringLiterals;

namespace shardwise {
namespace {

constexpr auto workspaceFormat = "shardwise-workspace"_L1;
constexpr int workspaceVersion = 5;
constexpr Bytes largestWorkspace = 128 * mebibyte;

} // namespace

Read<WorkspaceFile> readWorkspace(const QString& path, const ScreenFormats& screens)
{
    return parseWorkspace(io::readTextFile(path, largestWorkspace), path, screens);
}

Read<WorkspaceFile> parseWorkspace(const Read<QString>& text, const QString& path,
                                   const ScreenFormats& screens)
{
    Read<io::JsonFields> fields = io::JsonFields::open(text, path, workspaceFormat, workspaceVersion);
    if (!fields)
        return std::unexpected(fields.error());

    QList<io::ClusterInputs> clusters;
    constexpr int mostScenes = 1 + WorkspaceFile::mostBookmarks + WorkspaceFile::mostSetAside;
    for (const io::JsonFields& entry : fields->objects(u"clusters"_s, mostScenes, Tr::tr("cluster %1")))
        clusters << readClusterEntry(entry);
    const auto sceneIn = [&](io::JsonFields& owner) {
        if (!owner.has(u"scene"_s))
            owner.report(io::cause::missing(u"scene"_s));
        return readScene(owner.object(u"scene"_s), sceneBeforeFile(), screens, clusters);
    };

    WorkspaceFile workspace{.scene = sceneIn(*fields)};
    for (io::JsonFields& entry :
         fields->objects(u"bookmarks"_s, WorkspaceFile::mostBookmarks, Tr::tr("bookmark %1"))) {
        workspace.bookmarks << Bookmark{.name = entry.text(u"name"_s, Bookmark::longestName),
                                        .scene = sceneIn(entry)};
        if (entry.has(u"slides"_s))
            workspace.bookmarks.last().slides = entry.count(u"slides"_s, {.least = 1, .most = 1000});
        entry.rejectOthers();
    }
    for (const io::JsonFields& entry :
         fields->objects(u"set_aside"_s, WorkspaceFile::mostSetAside, Tr::tr("set-aside scene %1")))
        workspace.setAside << readScene(entry, sceneBeforeFile(), screens, clusters);
    fields->rejectOthers();
    if (fields->error())
        return std::unexpected(*fields->error());
    return workspace;
}

WorkspaceFile builtInLecture(const ScreenFormats& screens)
{
    Read<WorkspaceFile> lecture = readWorkspace(u":/catalogues/lecture.shardwise"_s, screens);
    if (!lecture)
        qFatal("%s", qPrintable(text::describe(lecture.error())));
    for (Bookmark& bookmark : lecture->bookmarks)
        bookmark.name = text::translated("Lessons", bookmark.name);
    return *lecture;
}

QByteArray bytesOf(const WorkspaceFile& workspace, const ScreenFormats& screens)
{
    QList<io::ClusterInputs> clusters;
    const QJsonObject scene = toJson(workspace.scene, screens, clusters);
    QJsonArray bookmarks;
    for (const Bookmark& bookmark : workspace.bookmarks) {
        QJsonObject entry{{u"name"_s, bookmark.name},
                          {u"scene"_s, toJson(bookmark.scene, screens, clusters)}};
        if (bookmark.slides)
            entry.insert(u"slides", *bookmark.slides);
        bookmarks << entry;
    }
    QJsonArray setAside;
    for (const Scene& each : workspace.setAside)
        setAside << toJson(each, screens, clusters);
    QJsonArray clusterList;
    for (const io::ClusterInputs& inputs : std::as_const(clusters))
        clusterList << toJson({.paste = inputs.paste, .files = inputs.files});

    return QJsonDocument(QJsonObject{{u"format"_s, workspaceFormat},
                                     {u"version"_s, workspaceVersion},
                                     {u"scene"_s, scene},
                                     {u"bookmarks"_s, bookmarks},
                                     {u"set_aside"_s, setAside},
                                     {u"clusters"_s, clusterList}})
        .toJson();
}

Read<void> writeWorkspace(const WorkspaceFile& workspace, const QString& path, const ScreenFormats& screens)
{
    const QByteArray bytes = bytesOf(workspace, screens);
    if (static_cast<Bytes>(bytes.size()) > largestWorkspace)
        return refuse(path, io::cause::tooLarge(largestWorkspace));
    return io::writeFile(path, bytes);
}

} // namespace shardwise
