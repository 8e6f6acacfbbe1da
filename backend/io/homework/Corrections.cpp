#include "io/homework/Corrections.h"

#include "io/JsonText.h"
#include "io/TextFile.h"
#include "text/Tr.h"

#include <QFileInfo>
#include <QJsonDocument>

using namespace Qt::StringLiterals;

namespace shardwise::io {
namespace {

constexpr auto correctionsFormat = "shardwise-corrections"_L1;
constexpr int correctionsVersion = 1;
constexpr int mostCorrections = 10'000;
constexpr Bytes largestCorrections = 64 * mebibyte;

QByteArray correctionsFile(const Corrections& corrections)
{
    QJsonArray entries;
    for (const auto& [key, correction] : corrections.asKeyValueRange()) {
        QJsonObject entry{{u"answer"_s, key}, {u"student"_s, correction.student}};
        if (correction.right)
            entry.insert(u"right", *correction.right);
        if (!correction.comment.isEmpty())
            entry.insert(u"comment", correction.comment);
        entries << entry;
    }
    return QJsonDocument(QJsonObject{{u"format"_s, correctionsFormat},
                                     {u"version"_s, correctionsVersion},
                                     {u"corrections"_s, entries}})
        .toJson();
}

Read<void> writeCorrections(const QString& teachersCopy, const Corrections& corrections)
{
    if (corrections.size() > mostCorrections)
        return refuse(correctionsPath(teachersCopy),
                      Tr::tr("it can hold at most %1 corrections.").arg(text::number(mostCorrections)));
    return writeFile(correctionsPath(teachersCopy), correctionsFile(corrections));
}

} // namespace

QString answerKey(const HandIn& handIn, const Task& task)
{
    const GivenAnswer given = handIn.answers.value(task.id);
    return keyOf({handIn.assignment, handIn.title, handIn.student, task.id, given.text,
                  QString::number(given.option)});
}

QString correctionsPath(const QString& teachersCopy)
{
    const QFileInfo copy(teachersCopy);
    return copy.path() + u'/' + copy.completeBaseName() + u".corrections.json"_s;
}

Read<Corrections> parseCorrections(const QString& text, const QString& source)
{
    const Read<QJsonObject> object = readJsonObject(text, source);
    if (!object)
        return std::unexpected(object.error());
    if (plainText(object->value(u"format").toString()) != correctionsFormat)
        return refuse(source, Tr::tr("this is not a file of corrections."));
    Read<JsonFields> fields = JsonFields::open(*object, source, correctionsVersion);
    if (!fields)
        return std::unexpected(fields.error());
    Corrections corrections;
    for (JsonFields& each : fields->objects(u"corrections"_s, mostCorrections, Tr::tr("correction %1"))) {
        Correction correction{.student = each.text(u"student"_s, HandIn::longestName)};
        if (each.has(u"right"_s))
            correction.right = each.flag(u"right"_s, false);
        if (each.has(u"comment"_s))
            correction.comment = each.name(u"comment"_s, Correction::longestComment);
        corrections.insert(each.text(u"answer"_s), correction);
        each.rejectOthers();
    }
    fields->rejectOthers();
    if (fields->error())
        return std::unexpected(*fields->error());
    return corrections;
}

Read<Corrections> readCorrections(const QString& teachersCopy)
{
    const QString path = correctionsPath(teachersCopy);
    if (!QFileInfo::exists(path))
        return {};
    const Read<QString> text = readTextFile(path, largestCorrections);
    return text ? parseCorrections(*text, path) : std::unexpected(text.error());
}

Read<void> storeCorrection(const QString& teachersCopy, const QString& key, const Correction& correction)
{
    if (correction.comment.size() > Correction::longestComment)
        return refuse(
            Tr::tr("Comment"),
            Tr::tr("it can have at most %1 characters.").arg(text::number(Correction::longestComment)));
    Read<Corrections> corrections = readCorrections(teachersCopy);
    if (!corrections)
        return std::unexpected(corrections.error());
    if (correction.isBlank())
        corrections->remove(key);
    else
        corrections->insert(key, correction);
    return writeCorrections(teachersCopy, *corrections);
}

Read<void> copyCorrections(const QString& from, const QString& to)
{
    const Read<Corrections> copied = readCorrections(from);
    if (!copied)
        return std::unexpected(copied.error());
    if (copied->isEmpty())
        return {};
    Read<Corrections> all = readCorrections(to);
    if (!all)
        return std::unexpected(all.error());
    all->insert(*copied);
    return writeCorrections(to, *all);
}

} // namespace shardwise::io
