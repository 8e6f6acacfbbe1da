#include "io/export/LaunchFolder.h"

#include "io/Causes.h"
#include "io/TextFile.h"
#include "io/export/LaunchReadme.h"
#include "io/export/LaunchScripts.h"
#include "text/Format.h"
#include "text/Tr.h"
#include "text/plan/EstimateText.h"

#include <QDir>

using namespace Qt::StringLiterals;

namespace shardwise::io {

Read<LaunchFolder> launchFolder(const Target& target, const CostModel& planned, const Layout& layout,
                                const Budget& budget, const Cluster& cluster)
{
    const Read<Exported> exported = exportLayout(target, planned, layout, budget);
    if (!exported)
        return std::unexpected(exported.error());

    const CostModel costs = planned.in(target.framework);
    const PlannedRun run{
        .target = target, .costs = costs, .estimate = costs.estimate(layout), .budget = budget};
    const auto parts = target.launch(run);
    if (!parts)
        return refuse(Tr::tr("Export"), parts.error());
    LaunchFolder folder{.files = {{u"launch.sh"_s, launchScript(run, *parts, cluster)},
                                  {u"job.sbatch"_s, slurmScript(run)},
                                  {target.settingsFile, exported->text}},
                        .cautions = exported->cautions + text::jobWarnings(costs),
                        .notes = exported->notes};
    if (const NodeUse use = nodeUseOf(costs.hardware()); use.gpusEach != costs.hardware().gpusOnOneNode())
        folder.cautions
            << Tr::tr("Each node has to start the same number of ranks, so it uses %1 on each of %Ln "
                      "node(s). The estimate is for full nodes.",
                      nullptr, use.nodes)
                   .arg(text::gpuCount(use.gpusEach));
    folder.cautions << parts->cautions;
    folder.files << parts->files;
    folder.files.prepend({u"README.txt"_s, launchReadme(run, *parts, folder.cautions + folder.notes)});
    return folder;
}

QString placeForLaunchFiles(const QString& picked)
{
    const QDir folder(picked);
    return folder.isEmpty() || folder.exists(u"launch.sh"_s) ? picked : folder.filePath(u"launch"_s);
}

QStringList existingFiles(const LaunchFolder& folder, const QString& path)
{
    QStringList names;
    for (const LaunchFile& file : folder.files) {
        if (const QFileInfo there(QDir(path).filePath(file.name)); there.exists() || there.isSymLink())
            names << file.name;
    }
    return names;
}

Read<void> writeFolder(const LaunchFolder& folder, const QString& path)
{
    QStringList made;
    for (QFileInfo place(QDir(path).absolutePath()); !place.exists() && !place.isRoot();
         place.setFile(place.path()))
        made << place.filePath();
    std::vector<std::pair<QString, QByteArray>> files;
    for (const LaunchFile& file : folder.files)
        files.emplace_back(QDir(path).filePath(file.name), file.text.trimmed().toUtf8() + '\n');

    Read<void> written = !path.isEmpty() && QDir().mkpath(path)
                             ? writeFiles(files)
                             : refuse(path.isEmpty() ? Tr::tr("Folder") : path, cause::noFolder());
    if (!written) {
        for (const QString& each : std::as_const(made))
            QDir().rmdir(each);
        return written;
    }
    for (const auto& [place, bytes] : files) {
        if (bytes.startsWith("#!"))
            QFile::setPermissions(place, QFile::permissions(place) | QFile::ExeOwner);
    }
    return {};
}

} // namespace shardwise::io
