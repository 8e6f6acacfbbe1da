#pragma once

#include "io/topics/ProgramTopic.h"
#include "scenes/simulate/SimulateState.h"
#include "viewmodels/common/History.h"
#include "viewmodels/common/Listing.h"
#include "viewmodels/homework/HomeworkShelf.h"
#include "viewmodels/puzzle/CardList.h"
#include "viewmodels/puzzle/PuzzleShelf.h"
#include "viewmodels/screen/ScreenEntry.h"

namespace shardwise {

struct GoalRow {
    Q_GADGET
    QML_VALUE_TYPE(goalRow)
    Q_PROPERTY(QString name MEMBER name CONSTANT)
    Q_PROPERTY(QString found MEMBER found CONSTANT)
    Q_PROPERTY(bool met MEMBER met CONSTANT)

public:
    QString name;
    QString found;
    bool met = false;
};

/// Simulate's Build mode: the open puzzle, the student's program, and what becomes of it.
class Builder : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A SimulateViewModel provides it.")
    Q_PROPERTY(QString title READ title NOTIFY changed)
    Q_PROPERTY(QString place READ place NOTIFY changed)
    Q_PROPERTY(QString brief READ brief NOTIFY changed)
    Q_PROPERTY(QList<shardwise::GoalRow> goals READ goals NOTIFY changed)
    Q_PROPERTY(QString goalSpeech READ goalSpeech NOTIFY changed)
    Q_PROPERTY(bool solved READ solved NOTIFY changed)
    Q_PROPERTY(QString program READ program NOTIFY changed)
    Q_PROPERTY(shardwise::CardList* cards READ cards CONSTANT)
    Q_PROPERTY(bool isHomework READ isHomework NOTIFY changed)
    Q_PROPERTY(int index READ index NOTIFY changed)
    Q_PROPERTY(bool hasNext READ hasNext NOTIFY changed)
    Q_PROPERTY(QStringList hints READ hints NOTIFY changed)
    Q_PROPERTY(int hintsLeft READ hintsLeft NOTIFY changed)
    Q_PROPERTY(bool hasSolution READ hasSolution NOTIFY changed)
    Q_PROPERTY(QString solution READ solution NOTIFY changed)

public:
    Builder(const ScreenContext& context, QObject* parent);

    [[nodiscard]] const BuildState& state() const { return m_history.current(); }
    void restore(const BuildState& state) { m_history.record({state.puzzle, state.program}); }
    [[nodiscard]] AbstractHistory& history() { return m_history; }
    /// Opens the latest puzzle if none is open yet, and returns the program's run.
    [[nodiscard]] io::Experiment experiment();
    void retranslate();

    [[nodiscard]] QString title() const { return m_puzzle.title; }
    /// "3 of 14". Empty unless the puzzle is built in.
    [[nodiscard]] QString place() const;
    [[nodiscard]] QString brief() const;
    [[nodiscard]] QString topic() const { return m_puzzle.topic; }
    [[nodiscard]] QList<GoalRow> goals() const;
    [[nodiscard]] QString goalSpeech() const;
    [[nodiscard]] bool solved() const
    {
        return m_run.attempt && m_run.attempt->solved() && m_run.misprint.isEmpty();
    }
    [[nodiscard]] QString verdict() const;
    /// The puzzle's title, its brief and how the program stands.
    [[nodiscard]] QString summary() const;

    [[nodiscard]] QString program() const { return state().program.value_or(m_puzzle.start); }
    [[nodiscard]] CardList* cards() { return &m_cards; }
    /// Typing within one line is one step of undo, and is not announced until `sayVerdict`.
    Q_INVOKABLE void type(const QString& program);
    Q_INVOKABLE void sayVerdict() { emit said(verdict()); }
    Q_INVOKABLE void startOver();

    /// Each puzzle of the shelf, with its status.
    [[nodiscard]] Q_INVOKABLE QList<shardwise::Listing> puzzles() const;
    /// Among the built-in puzzles, or -1.
    [[nodiscard]] int index() const;
    [[nodiscard]] bool hasNext() const;
    Q_INVOKABLE void openAt(int index);
    /// Opens the topic's first unsolved puzzle. Returns false if it has none at all.
    bool openTopic(const QString& topic);
    [[nodiscard]] io::Puzzle firstUnsolved(const QList<io::Puzzle>& among) const;
    /// Without a program, it goes on with the student's last.
    void open(const io::Puzzle& puzzle, const std::optional<QString>& program = {});
    [[nodiscard]] bool isHomework() const { return !m_puzzle.homework.isEmpty(); }
    Q_INVOKABLE void pickFile();
    void openFile(const QString& path);

    /// Those that have been asked for.
    [[nodiscard]] QStringList hints() const;
    [[nodiscard]] int hintsLeft() const { return static_cast<int>(m_puzzle.hints.size() - hints().size()); }
    [[nodiscard]] bool hasSolution() const { return !m_puzzle.solution.isEmpty(); }
    /// Empty until it has been asked for, after the last hint.
    [[nodiscard]] QString solution() const;
    Q_INVOKABLE void showHint();
    Q_INVOKABLE void useSolution();

signals:
    void changed();
    /// The program has been run again.
    void ran();
    void said(const QString& sentence);

private:
    void edit(const QString& program, const QString& news);
    void follow(const BuildState& state);
    void run();
    void keepWork();

    Announcer& m_announcer;
    FilePicker* m_picker;
    PuzzleShelf m_shelf;
    HomeworkShelf m_homework;
    CardList m_cards{this};
    History<BuildState> m_history{[this](const BuildState& state) { follow(state); }};
    io::Puzzle m_puzzle;
    io::ProgramRun m_run;
    bool m_typing = false;
};

} // namespace shardwise
