#pragma once

#include "text/Question.h"

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace shardwise {

/// Asks one question at a time, and marks the answer.
class Asker : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A view model provides it.")
    Q_PROPERTY(QString prompt READ prompt NOTIFY worded)
    Q_PROPERTY(QString given READ given NOTIFY worded)
    Q_PROPERTY(QStringList options READ options NOTIFY worded)
    Q_PROPERTY(QString unit READ unit NOTIFY worded)
    Q_PROPERTY(bool isSettled READ isSettled NOTIFY changed)
    Q_PROPERTY(int chosen READ chosen NOTIFY changed)
    Q_PROPERTY(Outcome outcome READ outcome NOTIFY changed)
    Q_PROPERTY(QString mark READ mark NOTIFY changed)
    Q_PROPERTY(QString working READ working NOTIFY changed)
    Q_PROPERTY(QString problem READ problem NOTIFY changed)

public:
    /// Missed means that the answer was wrong, but the right one stays hidden for another try.
    enum Outcome { Open, Right, Wrong, Shown, Missed };
    Q_ENUM(Outcome)

    enum class WrongAnswer { Settles, MayTryAgain };

    explicit Asker(QObject* parent, WrongAnswer rule = WrongAnswer::Settles) : QObject(parent), m_rule(rule)
    {
    }

    /// Pass an outcome to restore a question that was already answered. The outcome is not announced.
    void ask(text::Question question, Outcome outcome = Open, int chosen = -1);
    /// Replaces the question with its translation.
    void reword(text::Question question);

    [[nodiscard]] QString prompt() const { return m_question.prompt; }
    [[nodiscard]] QString given() const { return m_question.given; }
    [[nodiscard]] QStringList options() const { return m_question.options; }
    [[nodiscard]] QString unit() const { return m_question.unit; }
    /// -1 until an option is chosen.
    [[nodiscard]] int chosen() const { return m_chosen; }
    [[nodiscard]] Outcome outcome() const { return m_outcome; }
    [[nodiscard]] bool isSettled() const { return m_outcome != Open && m_outcome != Missed; }
    /// The feedback, such as "Right: 9." This and `working` are empty while the question is open.
    [[nodiscard]] QString mark() const;
    /// The worked solution, or the hint while a retry is allowed. A wrong answer's likely cause comes first.
    [[nodiscard]] QString working() const;
    /// The last answer that was marked. Empty if the solution was shown instead.
    [[nodiscard]] QString answer() const { return m_answer; }
    /// Why the last answer could not be marked. Such an answer does not count as wrong.
    [[nodiscard]] QString problem() const { return m_problem; }

    Q_INVOKABLE void choose(int option);
    /// Marks the chosen option or, where there are none, the typed number.
    Q_INVOKABLE void check(const QString& typed);
    Q_INVOKABLE void tryAgain();
    Q_INVOKABLE void showAnswer();

signals:
    void asked();
    void worded();
    void changed();
    /// An answer has been marked, or shown.
    void marked();
    void settled();
    void said(const QString& sentence);

private:
    void settle(Outcome outcome);
    void complain(const QString& problem);

    WrongAnswer m_rule;
    text::Question m_question;
    int m_chosen = -1;
    Outcome m_outcome = Open;
    QString m_problem;
    QString m_answer;
    QString m_slip;
};

} // namespace shardwise
