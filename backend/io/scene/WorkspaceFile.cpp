#include "io/scene/WorkspaceFile.h"

#include "io/TextFile.h"
#include "io/scene/SceneJson.h"
#include "text/Tr.h"

#include <QJsonDocument>

using namespace Qt::StringLiterals;

namespace shardwise::io {
namespace {

constexpr auto format = "shardwise-workspace"_L1;
constexpr int formatVersion = 2;
constexpr Bytes largestWorkspace = 128 * mebibyte;

} // namespace

Read<WorkspaceFile> readWorkspace(const QString& path)
{
    Read<JsonFields> fields = JsonFields::open(path, largestWorkspace, format, formatVersion);
    if (!fields)
        return std::unexpected(fields.error());

    QList<ClusterInputs> clusters;
    for (const JsonFields& entry :
         fields->objects(u"clusters"_s, WorkspaceFile::mostBookmarks + 1, Tr::tr("cluster %1")))
        clusters << readClusterEntry(entry);
    const auto sceneIn = [&clusters](JsonFields& owner) {
        if (!owner.has(u"scene"_s))
            owner.report(fault::BadEntry{"scene"});
        return readScene(owner.object(u"scene"_s), usualScene(), clusters);
    };

    WorkspaceFile workspace{.scene = sceneIn(*fields)};
    for (JsonFields& entry :
         fields->objects(u"bookmarks"_s, WorkspaceFile::mostBookmarks, Tr::tr("bookmark %1"))) {
        workspace.bookmarks << Bookmark{.name = entry.text(u"name"_s, Bookmark::longestName),
                                        .scene = sceneIn(entry)};
        entry.rejectOthers();
    }
    fields->rejectOthers();
    if (fields->error())
        return std::unexpected(*fields->error());
    return workspace;
}

Read<void> writeWorkspace(const WorkspaceFile& workspace, const QString& path)
{
    QList<ClusterInputs> clusters;
    const QJsonObject scene = toJson(workspace.scene, clusters);
    QJsonArray bookmarks;
    for (const Bookmark& bookmark : workspace.bookmarks)
        bookmarks << QJsonObject{{u"name"_s, bookmark.name}, {u"scene"_s, toJson(bookmark.scene, clusters)}};
    QJsonArray clusterList;
    for (const ClusterInputs& inputs : std::as_const(clusters))
        clusterList << toJson(inputs);

    const QByteArray bytes = QJsonDocument(QJsonObject{{u"format"_s, format},
                                                       {u"version"_s, formatVersion},
                                                       {u"scene"_s, scene},
                                                       {u"bookmarks"_s, bookmarks},
                                                       {u"clusters"_s, clusterList}})
                                 .toJson();
    if (static_cast<Bytes>(bytes.size()) > largestWorkspace)
        return refuse(path, fault::FileTooLarge{largestWorkspace});
    return writeFile(path, bytes);
}

} // namespace shardwise::io
