#pragma once

#include "PdfHandout.h"
#include "Studio.h"
#include "text/InputError.h"
#include "viewmodels/deck/WebHandout.h"

#include <QTimer>

namespace shardwise {

/// Writes a deck as a PDF or a web page, one frame in each turn of the event loop.
class HandoutWriter : public QObject {
    Q_OBJECT

public:
    explicit HandoutWriter(Studio& studio);

    /// The path's suffix picks the format.
    /// A short PDF has one page for each slide: a figure's last picture, and a question without its answer.
    void start(const Deck& deck, const QString& path, bool withNotes, bool isShort = false);
    /// Nothing is written.
    void cancel();
    [[nodiscard]] bool isRunning() const { return m_turn.isActive(); }
    [[nodiscard]] double progress() const { return isRunning() ? 1.0 * m_index / m_deck.size() : 0; }

signals:
    void progressed();
    void finished(const shardwise::Read<void>& written);

private:
    void takeTurn();
    void addFrame();
    void finish();

    Studio& m_studio;
    QTimer m_turn;
    Deck m_deck;
    QString m_path;
    std::optional<PdfHandout> m_pdf;
    std::optional<WebHandout> m_web;
    int m_index = 0;
    int m_frame = 0;
    bool m_short = false;
    bool m_shown = false; ///< The frame is set up, and has had a turn to settle.
};

} // namespace shardwise
