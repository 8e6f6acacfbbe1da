#include "scenes/WorkspaceFile.h"

#include "io/Causes.h"
#include "io/TextFile.h"
#include "scenes/SceneJson.h"
#include "scenes/deck/SlideJson.h"
#include "text/Format.h"
#include "text/InputError.h"
#include "text/Language.h"
#include "text/Tr.h"

#include <QJsonDocument>

using namespace Qt::StringLiterals;

namespace shardwise {
namespace {

constexpr auto workspaceFormat = "shardwise-workspace"_L1;
constexpr int workspaceVersion = 7;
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
    constexpr int mostScenes = 1 + Deck::mostSlides + WorkspaceFile::mostSetAside;
    for (const io::JsonFields& entry : fields->objects(u"clusters"_s, mostScenes, Tr::tr("cluster %1")))
        clusters << readClusterEntry(entry);
    const auto sceneIn = [&](io::JsonFields& owner) {
        if (!owner.has(u"scene"_s))
            owner.report(io::cause::missing(u"scene"_s));
        return readScene(owner.object(u"scene"_s), sceneBeforeFile(), screens, clusters);
    };

    WorkspaceFile workspace{.scene = sceneIn(*fields)};
    if (fields->has(u"title"_s))
        workspace.deck.title = fields->name(u"title"_s, Slide::longestTitle);
    for (io::JsonFields& entry : fields->objects(u"bookmarks"_s, Deck::mostSlides, Tr::tr("slide %1")))
        workspace.deck.slides << readSlide(entry, [&] { return sceneIn(entry); });
    if (workspace.deck.pictureBytes() > Deck::mostPictureBytes)
        fields->report(Tr::tr("its pictures take more than %1 together.")
                           .arg(text::smallMemory(Deck::mostPictureBytes)));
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
    const auto translate = [](QString& words) { words = text::translated("Lecture", words); };
    translate(lecture->deck.title);
    for (Slide& slide : lecture->deck.slides) {
        for (QString* words : {&slide.title, &slide.section, &slide.point, &slide.notes, &slide.text,
                               &slide.answer, &slide.picture.description})
            translate(*words);
        std::ranges::for_each(slide.options, translate);
    }
    return *lecture;
}

QByteArray bytesOf(const WorkspaceFile& workspace, const ScreenFormats& screens)
{
    QList<io::ClusterInputs> clusters;
    const QJsonObject scene = toJson(workspace.scene, screens, clusters);
    QJsonArray bookmarks;
    for (const Slide& slide : workspace.deck.slides) {
        QJsonObject entry = toJson(slide);
        if (slide.kind == Slide::Kind::Figure)
            entry.insert(u"scene", toJson(slide.scene, screens, clusters));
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
                                     {u"title"_s, workspace.deck.title},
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
