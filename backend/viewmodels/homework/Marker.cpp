#include "viewmodels/homework/Marker.h"

#include "io/TextFile.h"
#include "io/homework/MarksReport.h"
#include "viewmodels/shell/FilePicker.h"
#include "viewmodels/shell/Saving.h"

#include <QFileInfo>
#include <QtConcurrentRun>

using namespace Qt::StringLiterals;

namespace shardwise {
namespace {

/// A hand-in for the assignment that most are for. Null if there is none.
const io::HandIn* typicalOf(const QList<io::Delivery>& deliveries)
{
    QMap<QString, int> counts;
    const io::HandIn* typical = nullptr;
    for (int most = 0; const auto& [file, handIn] : deliveries) {
        if (const int count = handIn ? ++counts[io::keyOf({handIn->assignment, handIn->title})] : 0;
            count > most) {
            most = count;
            typical = &*handIn;
        }
    }
    return typical;
}

} // namespace

Marker::Marker(HomeworkShelf& shelf, Announcer& announcer, FilePicker* picker, QObject* parent)
    : QObject(parent), m_shelf(shelf), m_announcer(announcer), m_picker(picker)
{
    m_queue.setMaxThreadCount(1);
    connect(&m_watcher, &QFutureWatcherBase::finished, this, [this] {
        if (!isBusy())
            return;
        const QStringList sources = std::exchange(m_pending, {});
        const auto [book, path] = m_watcher.result();
        if (!book) {
            emit changed();
            m_announcer.complain(text::describe(book.error()));
            return;
        }
        m_sources = sources;
        m_path = path;
        show(*book);
        if (counted() > 0)
            m_shelf.rememberHandIns(m_book.assignment, sources);
        m_announcer.announce(summary());
    });
}

void Marker::open(const io::Assignment& teachersCopy, const QString& path)
{
    if (hasKey() && teachersCopy.key() != m_book.assignment.key())
        clear();
    m_shelf.remember(teachersCopy, path);
    m_path = path;
    show({.assignment = teachersCopy});
    add(m_sources.isEmpty() && !isBusy() ? m_shelf.handInsOf(teachersCopy) : QStringList());
}

void Marker::clear()
{
    m_sources.clear();
    m_pending.clear();
    m_students.setFilter({});
    show({});
}

void Marker::show(const io::Gradebook& book)
{
    m_book = book;
    m_students.show(book.students);
    emit changed();
}

void Marker::add(const QStringList& paths)
{
    m_pending = m_sources + m_pending + paths;
    m_pending.removeDuplicates();
    if (!isBusy())
        return;
    m_announcer.dismissProblem();
    m_watcher.setFuture(
        QtConcurrent::run(&m_queue, marked, m_pending, m_book.assignment, m_path, m_shelf.teachersCopies()));
    emit changed();
}

Marker::Outcome Marker::marked(const QStringList& sources, io::Assignment assignment, QString path,
                               const QList<HomeworkShelf::Place>& places)
{
    Read<QList<io::Delivery>> deliveries = io::readInbox(sources, path);
    if (!deliveries)
        return {std::unexpected(deliveries.error())};
    if (!assignment.hasKey) {
        // A copy among the hand-ins is never taken, since a student could have put it there.
        const io::HandIn* typical = typicalOf(*deliveries);
        if (typical == nullptr)
            return {refuse(sources.last(), tr("there is no hand-in here."))};
        const auto place = std::ranges::find(places, io::keyOf({typical->assignment, typical->title}),
                                             &HomeworkShelf::Place::key);
        path = place != places.end() ? place->path : QString();
        assignment = io::readAssignmentFile(path).value_or(io::Assignment());
        if (!assignment.hasKey || !typical->isFor(assignment))
            return {io::Gradebook{.assignment = {.title = typical->title}}};
        deliveries = io::readInbox(sources, path).value_or(*deliveries);
    }
    const Read<io::Corrections> corrections = io::readCorrections(path);
    if (!corrections)
        return {std::unexpected(corrections.error())};
    return {io::markHandIns(assignment, *deliveries, *corrections), path};
}

void Marker::pickHandIns()
{
    m_picker->pickFolder(tr("Choose the folder of hand-ins"), this,
                         [this](const QString& path) { add({path}); });
}

QString Marker::summary() const
{
    if (isBusy())
        return tr("Marking the hand-ins.");
    if (!hasKey())
        return title().isEmpty()
                   ? tr("Open your copy of an assignment to mark it.")
                   : tr("These hand-ins are for “%1”. Open your copy of it to mark them.").arg(title());
    return m_book.students.isEmpty() && m_book.notCounted.isEmpty()
               ? tr("Drop the folder of hand-ins here, or add it.")
               : io::marksSummary(m_book);
}

QList<int> Marker::histogram() const
{
    QList<int> counts(m_book.assignment.tasks.size() + 1);
    for (const io::StudentMarks& student : m_book.students)
        ++counts[student.score];
    return counts;
}

QList<Listing> Marker::notCounted() const
{
    QList<Listing> all;
    for (const InputError& error : m_book.notCounted)
        all << Listing{text::excerpt(error.source, 300), error.cause.left(1).toUpper() + error.cause.mid(1)};
    return all;
}

QList<TaskRow> Marker::questions() const
{
    QList<TaskRow> all;
    for (const io::MissedTask& task : m_book.tasks) {
        all << TaskRow{
            .number = task.task + 1,
            .title = m_book.assignment.tasks[task.task].title(),
            .facts = io::commonestSlip(task),
            .missed = task.missed,
            .slipped = task.commonest() != nullptr ? static_cast<int>(task.commonest()->students.size()) : 0};
    }
    return all;
}

QList<Listing> Marker::slipsIn(int row) const
{
    QList<Listing> all;
    for (const io::SlipCount& count : m_book.tasks.value(row).slips)
        all << Listing{io::slipSentence(count), text::listOf(count.students)};
    return all;
}

int Marker::placeOf(const QString& student) const
{
    const auto found = std::ranges::find(m_book.students, student,
                                         [](const io::StudentMarks& each) { return each.handIn.student; });
    return found != m_book.students.end() ? static_cast<int>(found - m_book.students.begin()) : -1;
}

QList<MarkedAnswer> Marker::answersOf(const QString& student) const
{
    const io::StudentMarks marked = m_book.students.value(placeOf(student));
    QList<MarkedAnswer> all;
    for (int index = 0; index < marked.marks.size(); ++index) {
        const io::TaskMark& mark = marked.marks[index];
        const io::Task& task = m_book.assignment.tasks[index];
        const text::Question question = io::pose(m_book.assignment, task, student).question;
        const io::GivenAnswer given = marked.handIn.answers.value(task.id);
        QStringList facts = io::feedbackOn(task, question, given, mark);
        if (mark.right)
            facts.resize(1);
        if (task.puzzle() == nullptr && !given.isBlank())
            facts.insert(
                1, text::closed(
                       tr("Their answer: %1").arg(text::excerpt(io::shownAnswer(question, given), 200))));
        all << MarkedAnswer{.name = tr("%1. %2").arg(text::number(index + 1), task.title()),
                            .facts = text::paragraph(facts << io::commentSentence(mark)),
                            .earned = mark.earned(),
                            .comment = mark.correction.comment};
    }
    return all;
}

QString Marker::correct(const QString& student, int task, bool earned, const QString& comment)
{
    const int place = placeOf(student);
    if (place < 0 || task < 0 || task >= m_book.assignment.tasks.size() || isBusy())
        return summary();
    const io::StudentMarks& marked = m_book.students.at(place);
    const io::Correction correction{.student = student,
                                    .right = earned != marked.marks[task].right ? std::optional(earned)
                                                                                : std::nullopt,
                                    .comment = comment.trimmed()};
    if (const Read<void> stored = io::storeCorrection(
            m_path, io::answerKey(marked.handIn, m_book.assignment.tasks.at(task)), correction);
        !stored)
        return text::describe(stored.error());
    m_book.correct(place, task, correction);
    show(m_book);
    return {};
}

void Marker::saveCsv()
{
    // Without the byte-order mark, Excel garbles names that are not ASCII.
    m_picker->pickToSave(tr("Save the marks"), tr("CSV files (*.csv)"),
                         io::fileStem({title(), tr("marks")}) + u".csv"_s, this, [this](const QString& path) {
                             saveAndSay(m_announcer, path,
                                        (QChar(QChar::ByteOrderMark) + io::toCsv(m_book) + u'\n').toUtf8());
                         });
}

void Marker::saveFeedback()
{
    m_picker->pickFolder(tr("Choose a folder for the feedback"), this, [this](const QString& folder) {
        m_announcer.announce(tr("Saving the feedback."));
        QtConcurrent::run(&m_queue, io::writeFeedback, m_book, folder)
            .then(this, [this, folder, pages = counted()](const Read<void>& written) {
                if (written)
                    m_announcer.announce(tr("Saved %Ln page(s) of feedback in %1.", nullptr, pages)
                                             .arg(QFileInfo(folder).fileName()));
                else
                    m_announcer.complain(text::describe(written.error()));
            });
    });
}

} // namespace shardwise
