#pragma once

#include "text/learn/ResultText.h"
#include "viewmodels/common/Listing.h"
#include "viewmodels/shell/Announcer.h"
#include "viewmodels/shell/FilePicker.h"

#include <QList>

namespace shardwise {

/// What a finished lesson or self-check came to, until the student has done with it.
class ResultsPage : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A LearnViewModel provides it.")
    Q_PROPERTY(bool active READ active NOTIFY changed)
    Q_PROPERTY(QString title READ title NOTIFY changed)
    Q_PROPERTY(QString score READ score NOTIFY changed)
    Q_PROPERTY(QString caveat READ caveat NOTIFY changed)
    Q_PROPERTY(QList<shardwise::Listing> entries READ entries NOTIFY changed)
    Q_PROPERTY(QList<int> outcomes READ outcomes NOTIFY changed)

public:
    ResultsPage(Announcer& announcer, FilePicker* picker, QObject* parent);

    void show(const text::Result& result);
    Q_INVOKABLE void close();

    [[nodiscard]] bool active() const { return m_active; }

    [[nodiscard]] QString title() const { return m_result.title; }
    [[nodiscard]] QString score() const { return text::resultScore(m_result); }
    [[nodiscard]] static QString caveat() { return text::resultCaveat(); }
    /// Listings of each question and its first answer.
    [[nodiscard]] QList<Listing> entries() const;
    /// An Asker::Outcome for each.
    [[nodiscard]] QList<int> outcomes() const;
    [[nodiscard]] QString summary() const;

    /// Asks where to. False, after saying why, without a name.
    Q_INVOKABLE bool save(const QString& student);
    void saveTo(const QString& path, const QString& student);

signals:
    void changed();

private:
    Announcer& m_announcer;
    FilePicker* m_picker;
    text::Result m_result;
    bool m_active = false;
};

} // namespace shardwise
