#pragma once

#include "viewmodels/common/Alarm.h"

#include <QObject>
#include <QStringList>
#include <QtQml/qqmlregistration.h>

namespace shardwise {

/// Says what changed: in the caption bar at once, and to the screen reader after a short wait.
/// Orca never cancels a notification, so the wait is the only chance to drop a stale one.
class Announcer : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString caption READ caption NOTIFY captionChanged)
    Q_PROPERTY(QStringList transcript READ transcript NOTIFY captionChanged)
    Q_PROPERTY(QString problem READ problem NOTIFY problemChanged)

public:
    static constexpr int transcriptLength = 50;

    explicit Announcer(QObject* parent = nullptr, std::unique_ptr<Alarm> alarm = makeTimerAlarm());

    [[nodiscard]] QString caption() const { return m_transcript.value(0); }

    /// The newest first.
    [[nodiscard]] QStringList transcript() const { return m_transcript; }

    /// Whatever has not been spoken yet is out of date.
    Q_INVOKABLE void announce(const QString& sentence);

    /// Goes on from what has not been spoken yet.
    Q_INVOKABLE void append(const QString& sentence);

    /// For the ear only, and so in no caption. It comes before what has not been spoken yet, and replaces the
    /// last mention.
    Q_INVOKABLE void mention(const QString& words);

    /// Orca ignores notifications while it works through a flood of other events, so the next one waits
    /// longer.
    void expectFlood() { m_flooded = true; }

    /// Announces a failure that has no place of its own on a screen, and keeps it in view as `problem`.
    void complain(const QString& problem);
    [[nodiscard]] QString problem() const { return m_problem; }
    Q_INVOKABLE void dismissProblem() { complain({}); }

signals:
    void problemChanged();
    void captionChanged();
    void spoken(const QString& text);

private:
    void speakSoon();

    std::unique_ptr<Alarm> m_alarm;
    QString m_mention;
    QStringList m_unspoken;
    QStringList m_transcript;
    QString m_problem;
    bool m_flooded = false;
};

} // namespace shardwise
