#include "viewmodels/puzzle/Builder.h"

#include "text/Format.h"
#include "text/puzzle/AttemptText.h"
#include "viewmodels/learn/Progress.h"
#include "viewmodels/shell/Announcer.h"
#include "viewmodels/shell/FilePicker.h"
#include "viewmodels/shell/Preferences.h"

namespace shardwise {

Builder::Builder(const ScreenContext& context, QObject* parent)
    : QObject(parent),
      m_announcer(context.announcer),
      m_picker(context.filePicker),
      m_shelf(context.progress),
      m_homework(context.preferences.settings())
{
    connect(&m_cards, &CardList::edited, this, &Builder::edit);
    connect(&m_cards, &CardList::said, this, &Builder::said);
}

io::Experiment Builder::experiment()
{
    if (state().puzzle.isNull()) {
        const io::Puzzle latest = m_shelf.latest();
        m_history.amend({latest.stored, m_shelf.programOf(latest)});
    }
    return std::make_unique<io::ProgramTopic>(m_run);
}

void Builder::retranslate()
{
    m_puzzle = {};
    follow(state());
}

void Builder::follow(const BuildState& state)
{
    m_typing = false;
    if (!state.puzzle.isNull()) {
        if (state.puzzle != m_puzzle.stored) {
            m_puzzle = io::readPuzzle(state.puzzle, {}).value();
            m_cards.forgetChoice();
        }
        run();
        // What a slide or a lesson shows is not the student's own work.
        if (state.isOwn)
            keepWork();
    }
    emit ran();
}

void Builder::keepWork()
{
    const bool begun = program() != m_puzzle.start;
    if (isHomework()) {
        m_homework.setAnswer(m_puzzle.homework, {.text = begun ? program() : QString()});
        return;
    }
    m_shelf.keep(m_puzzle, program());
    if (begun && solved())
        m_shelf.markSolved(m_puzzle);
}

void Builder::run()
{
    const io::ParsedProgram parsed = io::parseProgram(program(), m_puzzle.rules, tr("Text"));
    m_run = {.attempt = std::make_shared<const sim::Attempt>(
                 judge(parsed.program, m_puzzle.rules.setup, m_puzzle.goals)),
             .puzzleTitle = m_puzzle.title,
             .misprint = parsed.error ? text::describe(*parsed.error) : QString()};
    m_cards.show(program(), m_puzzle.rules, parsed, *m_run.attempt);
    emit changed();
}

QString Builder::place() const
{
    return index() < 0 ? QString() : tr("%1 of %2").arg(index() + 1).arg(io::builtInPuzzles().size());
}

QString Builder::brief() const
{
    return m_puzzle.brief.isEmpty()
               ? tr("Move a card, take one away or add one, and see what becomes of the step.")
               : m_puzzle.brief;
}

QList<GoalRow> Builder::goals() const
{
    QList<GoalRow> rows;
    for (const text::GoalLine& line :
         m_run.attempt ? text::goalLines(*m_run.attempt) : QList<text::GoalLine>())
        rows << GoalRow{line.name, line.found, line.met};
    if (!m_run.misprint.isEmpty())
        rows.first() = {rows.first().name, tr("A line is unreadable"), false};
    return rows;
}

QString Builder::goalSpeech() const
{
    QStringList sentences;
    for (const GoalRow& goal : goals())
        sentences << (goal.met ? tr("%1: %2, met.") : tr("%1: %2, not met.")).arg(goal.name, goal.found);
    return text::paragraph(sentences);
}

QString Builder::verdict() const
{
    return m_run.misprint.isEmpty() ? text::attemptVerdict(*m_run.attempt) : m_run.misprint;
}

QString Builder::summary() const
{
    return text::paragraph({text::closed(index() < 0 ? title() : tr("Puzzle %1: %2").arg(place(), title())),
                            brief(), goalSpeech(), verdict()});
}

void Builder::edit(const QString& program, const QString& news)
{
    if (program.size() > io::longestProgram) {
        m_announcer.complain(text::describe(*io::parseProgram(program, m_puzzle.rules, tr("Text")).error));
        emit changed();
        return;
    }
    m_history.record({m_puzzle.stored, program, true});
    if (!news.isEmpty())
        emit said(text::paragraph({news, verdict()}));
}

void Builder::type(const QString& program)
{
    if (program == this->program())
        return;
    if (m_typing && program.size() <= io::longestProgram
        && program.count(u'\n') == this->program().count(u'\n'))
        m_history.amend({m_puzzle.stored, program, true});
    else
        edit(program, {});
    m_typing = true;
}

void Builder::startOver()
{
    edit(m_puzzle.start, tr("The program is as it began. Undo brings yours back."));
}

QList<Listing> Builder::puzzles() const
{
    QList<Listing> rows;
    for (const io::Puzzle& puzzle : m_shelf.all())
        rows << Listing{
            puzzle.isBuiltIn()
                ? QStringLiteral("%1. %2").arg(text::integer(static_cast<int>(rows.size()) + 1), puzzle.title)
                : puzzle.title,
            m_shelf.statusOf(puzzle)};
    return rows;
}

int Builder::index() const
{
    const QList<io::Puzzle> all = io::builtInPuzzles();
    const auto found = std::ranges::find(all, m_puzzle.stored, &io::Puzzle::stored);
    return found != all.end() ? static_cast<int>(found - all.begin()) : -1;
}

bool Builder::hasNext() const
{
    return index() >= 0 && index() + 1 < io::builtInPuzzles().size();
}

void Builder::openAt(int index)
{
    if (const QList<io::Puzzle> all = m_shelf.all(); index >= 0 && index < all.size())
        open(all[index]);
}

bool Builder::openTopic(const QString& topic)
{
    QList<io::Puzzle> all = io::builtInPuzzles();
    all.removeIf([&](const io::Puzzle& puzzle) { return puzzle.topic != topic; });
    if (!all.isEmpty())
        open(firstUnsolved(all));
    return !all.isEmpty();
}

io::Puzzle Builder::firstUnsolved(const QList<io::Puzzle>& among) const
{
    return std::ranges::min(among, {}, [this](const io::Puzzle& puzzle) { return m_shelf.isSolved(puzzle); });
}

void Builder::open(const io::Puzzle& puzzle, const std::optional<QString>& program)
{
    m_history.record({puzzle.stored, program.value_or(m_shelf.programOf(puzzle)), true});
    emit said(summary());
}

void Builder::pickFile()
{
    m_picker->pickToOpen(tr("Open a puzzle"), {tr("Puzzles (*.json)"), tr("All files (*)")}, this,
                         [this](const QString& path) { openFile(path); });
}

void Builder::openFile(const QString& path)
{
    const Read<io::Puzzle> puzzle = io::readPuzzleFile(path);
    m_announcer.complain(puzzle ? QString() : text::describe(puzzle.error()));
    if (puzzle)
        open(*puzzle);
}

QStringList Builder::hints() const
{
    return m_puzzle.hints.mid(0, m_shelf.hintsShown(m_puzzle));
}

QString Builder::solution() const
{
    return m_shelf.hintsShown(m_puzzle) > m_puzzle.hints.size() ? m_puzzle.solution : QString();
}

void Builder::showHint()
{
    m_shelf.showHint(m_puzzle);
    emit changed();
}

void Builder::useSolution()
{
    if (!solution().isEmpty())
        edit(solution(), tr("The solution is in place. Undo brings your program back."));
}

} // namespace shardwise
