#include "io/homework/Inbox.h"

#include "core/search/InParallel.h"
#include "io/TextFile.h"
#include "io/homework/Corrections.h"
#include "io/homework/HomeworkPages.h"
#include "text/Tr.h"

#include <QDirIterator>

namespace shardwise::io {
namespace {

/// Maps each file's canonical path to the name that is shown for it. It stops once there are too many.
QMap<QString, QString> filesIn(const QStringList& paths)
{
    QMap<QString, QString> files;
    for (const QString& path : paths) {
        if (const QFileInfo given(path); !given.isDir()) {
            files.insert(given.exists() ? given.canonicalFilePath() : path, given.fileName());
            continue;
        }
        // A link in an upload could lead to any of the teacher's files.
        const QDir folder(QFileInfo(path).canonicalFilePath());
        for (QDirIterator each(folder.path(), QDir::Files | QDir::NoSymLinks, QDirIterator::Subdirectories);
             each.hasNext() && files.size() <= mostDeliveries;) {
            const QString file = each.next();
            files.insert(file, folder.relativeFilePath(file));
        }
    }
    return files;
}

std::optional<Delivery> deliveryOf(const QString& path, const QString& file)
{
    const auto refused = [&](const QString& cause) {
        return Delivery{file, refuse(file, cause, InputError::Kind::OtherFormat)};
    };
    const Read<QByteArray> bytes = readFile(path, HandIn::largestFile);
    if (!bytes && bytes.error().kind != InputError::Kind::OtherFormat)
        return Delivery{file, refuse(file, bytes.error().cause)};
    // An uncompressed archive would be read as the first of the hand-ins in it.
    if (bytes && bytes->startsWith("PK\x03\x04"))
        return refused(file.endsWith(u".zip", Qt::CaseInsensitive)
                           ? Tr::tr("this is an archive. Unpack it first.")
                           : Tr::tr("this is not a hand-in."));
    const QString text = decodeText(bytes.value_or(QByteArray()));
    const Read<HandIn> handIn = parseHandIn(text, file);
    if (handIn || handIn.error().kind != InputError::Kind::OtherFormat)
        return Delivery{file, handIn};
    if (isFeedbackPage(text))
        return std::nullopt;
    return isAssignmentFile(path) ? refused(Tr::tr("this is an assignment, not a hand-in."))
                                  : Delivery{file, handIn};
}

} // namespace

Read<QList<Delivery>> readInbox(const QStringList& paths, const QString& teachersCopy)
{
    QMap<QString, QString> files = filesIn(paths);
    if (files.size() > mostDeliveries)
        return refuse(paths.first(),
                      Tr::tr("there are more than %1 files. Choose the folder of the hand-ins alone.")
                          .arg(text::number(mostDeliveries)));
    for (const QString& own : {teachersCopy, correctionsPath(teachersCopy)})
        files.remove(QFileInfo(own).canonicalFilePath());

    const QStringList all = files.keys();
    QList<Delivery> deliveries;
    inParallel(
        all.size(), all.size(),
        [&](std::size_t index) {
            const QString& path = all[static_cast<qsizetype>(index)];
            return deliveryOf(path, files.value(path));
        },
        [&](const std::optional<Delivery>& delivery) {
            if (delivery)
                deliveries << *delivery;
            return true;
        });
    return deliveries;
}

} // namespace shardwise::io
