#include "viewmodels/homework/HomeworkShelf.h"

#include <QFileInfo>
#include <QJsonDocument>
#include <QSettings>

using namespace Qt::StringLiterals;

namespace shardwise {
namespace {

constexpr int shelfVersion = 1;

QString doingKey(const QString& rest)
{
    return u"homework/doing/"_s + rest;
}

QString workKey(const io::Assignment& assignment, const QString& student, const QString& field)
{
    return doingKey(u"%1/%2/%3"_s.arg(assignment.key(), io::keyOf({student}), field));
}

QString handInsKey(const io::Assignment& teachersCopy)
{
    return u"homework/set/%1/handIns"_s.arg(teachersCopy.key());
}

QString draftGroup(const QJsonObject& draft)
{
    return u"homework/drafts/"_s + io::keyOf({draft[u"id"].toString()});
}

QString compactText(const QJsonObject& object)
{
    return QString::fromUtf8(QJsonDocument(object).toJson(QJsonDocument::Compact));
}

} // namespace

QList<io::Assignment> HomeworkShelf::studentsCopies() const
{
    QList<io::Assignment> all;
    for (const QString& group : groupsIn(u"homework/doing"_s)) {
        if (const Read<io::Assignment> assignment = io::readAssignment(objectAt(group + u"/copy"_s), {}))
            all << *assignment;
    }
    return all;
}

void HomeworkShelf::keep(const io::Assignment& studentsCopy)
{
    store(doingKey(studentsCopy.key() + u"/copy"_s), compactText(studentsCopy.stored));
}

QString HomeworkShelf::studentOf(const io::Assignment& assignment) const
{
    return m_settings.value(doingKey(assignment.key() + u"/student"_s)).toString();
}

void HomeworkShelf::setStudent(const io::Assignment& assignment, const QString& student)
{
    store(doingKey(assignment.key() + u"/student"_s), student);
}

void HomeworkShelf::discard(const io::Assignment& assignment)
{
    m_settings.remove(doingKey(assignment.key()));
}

io::HandIn HomeworkShelf::workOn(const io::Assignment& assignment, const QString& student) const
{
    io::HandIn work{
        .assignment = assignment.id,
        .title = assignment.title,
        .student = student,
        .time = QDateTime::fromString(
            m_settings.value(workKey(assignment, student, u"unchangedSince"_s)).toString(), Qt::ISODate)};
    for (const io::Task& task : assignment.tasks) {
        io::JsonFields fields(objectAt(doingKey(slotOf(assignment, student, task))), {});
        if (const io::GivenAnswer answer = io::readGivenAnswer(fields); !answer.isBlank())
            work.answers.insert(task.id, answer);
    }
    return work;
}

bool HomeworkShelf::wasHandedIn(const io::Assignment& assignment, const QString& student) const
{
    return m_settings.contains(workKey(assignment, student, u"handedIn"_s));
}

void HomeworkShelf::markHandedIn(const io::Assignment& assignment, const io::HandIn& handIn)
{
    store(workKey(assignment, handIn.student, u"handedIn"_s), u"true"_s);
    store(workKey(assignment, handIn.student, u"unchangedSince"_s),
          handIn.time.toUTC().toString(Qt::ISODate));
}

QString HomeworkShelf::slotOf(const io::Assignment& assignment, const QString& student, const io::Task& task)
{
    return u"%1/%2/%3"_s.arg(assignment.key(), io::keyOf({student}), io::keyOf({task.id}));
}

void HomeworkShelf::setAnswer(const QString& slot, const io::GivenAnswer& answer)
{
    const QString key = doingKey(slot);
    const QString value = answer.isBlank() ? QString() : compactText(io::toJson(answer));
    if (!m_settings.contains(doingKey(slot.section(u'/', 0, 0) + u"/copy"_s))
        || m_settings.value(key).toString() == value)
        return;
    store(key, value);
    m_settings.remove(key.section(u'/', 0, -2) + u"/unchangedSince"_s);
}

QList<QJsonObject> HomeworkShelf::drafts() const
{
    QList<QJsonObject> all;
    for (const QString& group : groupsIn(u"homework/drafts"_s))
        all << objectAt(group + u"/copy"_s);
    all.removeAll(QJsonObject());
    return all;
}

void HomeworkShelf::keepDraft(const QJsonObject& draft)
{
    store(draftGroup(draft) + u"/copy"_s, compactText(draft));
}

void HomeworkShelf::discardDraft(const QJsonObject& draft)
{
    m_settings.remove(draftGroup(draft));
}

QList<HomeworkShelf::Place> HomeworkShelf::teachersCopies() const
{
    QList<Place> all;
    for (const QString& group : groupsIn(u"homework/set"_s))
        all << Place{.key = group.section(u'/', -1),
                     .title = m_settings.value(group + u"/title"_s).toString(),
                     .path = m_settings.value(group + u"/path"_s).toString()};
    return all;
}

void HomeworkShelf::remember(const io::Assignment& teachersCopy, const QString& path)
{
    const QString group = u"homework/set/"_s + teachersCopy.key();
    store(group + u"/title"_s, teachersCopy.title);
    store(group + u"/path"_s, QFileInfo(path).absoluteFilePath());
}

void HomeworkShelf::forget(const Place& place)
{
    m_settings.remove(u"homework/set/"_s + place.key);
}

QStringList HomeworkShelf::handInsOf(const io::Assignment& teachersCopy) const
{
    QStringList paths = m_settings.value(handInsKey(teachersCopy)).toStringList();
    paths.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
    return paths;
}

void HomeworkShelf::rememberHandIns(const io::Assignment& teachersCopy, const QStringList& paths)
{
    QStringList absolute;
    for (const QString& path : paths)
        absolute << QFileInfo(path).absoluteFilePath();
    m_settings.setValue(handInsKey(teachersCopy), absolute);
}

QStringList HomeworkShelf::groupsIn(const QString& group) const
{
    m_settings.beginGroup(group);
    QStringList groups = m_settings.childGroups();
    m_settings.endGroup();
    for (QString& each : groups)
        each.prepend(group + u'/');
    return groups;
}

QJsonObject HomeworkShelf::objectAt(const QString& key) const
{
    return QJsonDocument::fromJson(m_settings.value(key).toString().toUtf8()).object();
}

void HomeworkShelf::store(const QString& key, const QString& value)
{
    m_settings.setValue(u"homework/version"_s, shelfVersion);
    m_settings.setValue(key, value);
}

} // namespace shardwise
