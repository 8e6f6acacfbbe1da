#pragma once

#include "core/learn/Exercises.h"
#include "text/learn/ResultText.h"

#include <QObject>

class QSettings;

namespace shardwise {

/// How far a student has come, kept beside the preferences. This is a stored format: see docs/formats.md.
class Progress : public QObject {
    Q_OBJECT

public:
    struct Tally {
        int right = 0;
        int asked = 0;
    };

    Progress(QSettings& settings, QObject* parent);

    /// The step to go on from, counted from 0.
    [[nodiscard]] int stepOf(const QString& lesson) const;
    [[nodiscard]] bool isFinished(const QString& lesson) const;
    void reach(const QString& lesson, int step);
    /// The next time through starts without answers.
    void finish(const QString& lesson);

    [[nodiscard]] std::optional<text::FirstAnswer> firstAnswer(const QString& lesson, int step) const;
    /// Does nothing if that step has one.
    void keepFirstAnswer(const QString& lesson, int step, const text::FirstAnswer& answer);

    [[nodiscard]] Tally tallyOf(Skill skill) const;
    void count(Skill skill, bool right);

    void clear();

signals:
    void changed();

private:
    void store(const QString& key, const QVariant& value);

    QSettings& m_settings;
};

} // namespace shardwise
