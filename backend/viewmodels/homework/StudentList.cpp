#include "viewmodels/homework/StudentList.h"

#include "io/homework/MarksReport.h"

namespace shardwise {

void StudentList::show(const QList<io::StudentMarks>& students)
{
    m_all = students;
    refresh();
}

void StudentList::setFilter(const QString& filter)
{
    m_filter = filter;
    refresh();
}

void StudentList::setByScore(bool byScore)
{
    m_byScore = byScore;
    refresh();
}

void StudentList::refresh()
{
    const QString wanted = m_filter.simplified();
    m_shown = m_all;
    m_shown.removeIf([&](const io::StudentMarks& each) {
        return !each.handIn.student.contains(wanted, Qt::CaseInsensitive);
    });
    if (m_byScore)
        std::ranges::stable_sort(m_shown, {}, &io::StudentMarks::score);
    resize(static_cast<int>(m_shown.size()));
    emit changed();
}

QVariant StudentList::data(const QModelIndex& index, int /*role*/) const
{
    const io::StudentMarks student = m_shown.value(index.row());
    StudentRow row{.name = student.handIn.student, .score = student.score};
    QStringList missed;
    for (const io::TaskMark& mark : student.marks) {
        row.marks += mark.earned() ? u'1' : u'0';
        if (!mark.earned())
            missed << QString::number(row.marks.size());
    }
    row.speech =
        text::paragraph({tr("%1: %2.").arg(row.name, io::scoreOf(student)),
                         missed.isEmpty() ? QString() : tr("Missed: %1.").arg(text::listOf(missed))});
    return QVariant::fromValue(row);
}

} // namespace shardwise
