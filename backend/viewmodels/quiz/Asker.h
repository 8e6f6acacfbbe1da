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
    Q_PROPERTY(QString prompt READ prompt NOTIFY asked)
    Q_PROPERTY(QString given READ given NOTIFY asked)
    Q_PROPERTY(QStringList options READ options NOTIFY asked)
    Q_PROPERTY(int chosen READ chosen NOTIFY changed)
    Q_PROPERTY(Outcome outcome READ outcome NOTIFY changed)
    Q_PROPERTY(QString mark READ mark NOTIFY changed)
    Q_PROPERTY(QString working READ working NOTIFY changed)
    Q_PROPERTY(QString problem READ problem NOTIFY changed)

public:
    enum Outcome { Open, Right, Wrong, Shown };
    Q_ENUM(Outcome)

    using QObject::QObject;

    void ask(text::Question question);

    [[nodiscard]] QString prompt() const { return m_question.prompt; }
    [[nodiscard]] QString given() const { return m_question.given; }
    [[nodiscard]] QStringList options() const { return m_question.options; }
    /// -1 until an option is chosen.
    [[nodiscard]] int chosen() const { return m_chosen; }
    [[nodiscard]] Outcome outcome() const { return m_outcome; }
    /// "Right: 9." It and the working are empty while the question is open.
    [[nodiscard]] QString mark() const;
    [[nodiscard]] QString working() const { return m_outcome == Open ? QString() : m_question.working; }
    /// Why the last answer could not be marked. That costs no point.
    [[nodiscard]] QString problem() const { return m_problem; }

    Q_INVOKABLE void choose(int option);
    /// Marks the chosen option or, where there are none, the typed number.
    Q_INVOKABLE void check(const QString& typed);
    Q_INVOKABLE void showAnswer();

signals:
    void asked();
    void changed();
    void settled();
    void said(const QString& sentence);

private:
    void settle(Outcome outcome);
    void complain(const QString& problem);

    text::Question m_question;
    int m_chosen = -1;
    Outcome m_outcome = Open;
    QString m_problem;
};

} // namespace shardwise
