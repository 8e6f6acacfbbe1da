#pragma once

#include "core/learn/Exercises.h"
#include "viewmodels/learn/Records.h"

#include <QObject>

class QSettings;

namespace shardwise {

struct Lesson;

/// How far a student has come, kept beside the preferences. This is a stored format: see docs/formats.md.
class Progress : public QObject {
    Q_OBJECT

public:
    struct Tally {
        int right = 0;
        int asked = 0;
    };

    Progress(QSettings& settings, QObject* parent);

    /// Moves progress that format version 1 stored under the lesson's id to the current keys.
    void migrate(const Lesson& lesson);

    /// The zero-based step at which to resume.
    [[nodiscard]] int stepOf(const Lesson& lesson) const;
    [[nodiscard]] bool isFinished(const Lesson& lesson) const;
    void reach(const Lesson& lesson, int step);
    /// Marks the lesson finished and clears its answers, so that it can be taken again.
    void finish(const Lesson& lesson);

    [[nodiscard]] std::optional<text::FirstAnswer> firstAnswer(const Lesson& lesson, int step) const;
    /// Does nothing if that step's question already has a first answer.
    void keepFirstAnswer(const Lesson& lesson, int step, const text::FirstAnswer& answer);

    [[nodiscard]] Tally tallyOf(Skill skill) const;
    void count(Skill skill, bool right);

    [[nodiscard]] Records& records() { return m_records; }
    void clear();

    /// A key is a path below "progress". QSettings writes changes to disk from the event loop.
    [[nodiscard]] QVariant value(const QString& key) const;
    /// Returns the keys sorted, each prefixed with the group.
    [[nodiscard]] QStringList keysIn(const QString& group) const;
    void store(const QString& key, const QVariant& value);
    void remove(const QString& key);

signals:
    void changed();

private:
    QSettings& m_settings;
    Records m_records{*this};
};

} // namespace shardwise
