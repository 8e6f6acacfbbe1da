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

    /// Recent announcements, the newest first.
    [[nodiscard]] QStringList transcript() const { return m_transcript; }

    /// Replaces any announcement that has not been spoken yet.
    Q_INVOKABLE void announce(const QString& sentence);

    /// Queues the sentence after those that have not been spoken yet.
    Q_INVOKABLE void append(const QString& sentence);

    /// Queues the result of work in the background. `dropResults` takes back those not yet spoken, once the
    /// inputs have changed.
    void appendResult(const QString& sentence);
    void dropResults();

    /// Speaks the words without a caption, ahead of any queued sentences. It replaces an unspoken mention.
    Q_INVOKABLE void mention(const QString& words);

    /// Orca ignores notifications while it works through a flood of other events, so the next one waits
    /// longer.
    void expectFlood() { m_flooded = true; }

    /// Announces an error that no screen displays itself, and keeps it in view as `problem`.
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
    QStringList m_results; ///< Those of the unspoken sentences that can go stale.
    QStringList m_transcript;
    QString m_problem;
    bool m_flooded = false;
};

} // namespace shardwise
