#pragma once

#include "HandoutWriter.h"
#include "viewmodels/Session.h"

namespace shardwise {

/// Gives the window its pictures of slides that are not on the screens, and exports decks.
class SlidePrinter : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(shardwise::Session* session MEMBER m_session WRITE setSession REQUIRED)
    Q_PROPERTY(QVariant preview MEMBER m_preview NOTIFY previewChanged)
    Q_PROPERTY(bool exporting READ exporting NOTIFY progressed)
    Q_PROPERTY(double progress READ progress NOTIFY progressed)

public:
    explicit SlidePrinter(QObject* parent = nullptr);

    void setSession(Session* session);

    /// These change `preview` soon. A later request replaces one that is not yet done.
    Q_INVOKABLE void previewEdited(int frame);
    Q_INVOKABLE void previewUpcoming();

    [[nodiscard]] Q_INVOKABLE bool isPreviewPending() const { return m_turn.isActive(); }

    /// Asks for a file, and exports the lesson with that index, or the workspace's deck for -1.
    Q_INVOKABLE void save(bool asPdf, bool withNotes, bool isShort, int lesson);
    Q_INVOKABLE void cancel() { m_parts->writer.cancel(); }
    [[nodiscard]] bool exporting() const { return m_parts && m_parts->writer.isRunning(); }
    [[nodiscard]] double progress() const { return m_parts ? m_parts->writer.progress() : 0; }

signals:
    void previewChanged();
    void progressed();
    void saved();

private:
    struct Parts {
        explicit Parts(Rehearsal& rehearsal) : studio(rehearsal) {}

        Studio studio;
        HandoutWriter writer{studio};
    };
    struct Request {
        Deck deck;
        int index = 0;
        int frame = 0;
    };

    void request(const Request& request);
    void takeTurn();

    Session* m_session = nullptr;
    std::optional<Parts> m_parts;
    QTimer m_turn;
    Request m_request;
    bool m_shown = false;
    QVariant m_preview;
    QString m_fileName;
};

} // namespace shardwise
