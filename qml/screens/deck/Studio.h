#pragma once

#include "text/Document.h"
#include "viewmodels/deck/Rehearsal.h"

#include <QQmlEngine>
#include <QQuickWindow>

namespace shardwise {

/// Draws slides in a window that is never shown. It has an engine of its own, and so a theme of its own.
class Studio {
public:
    /// A slide is laid out for this size.
    static constexpr QSize page{1280, 720};

    explicit Studio(Rehearsal& rehearsal) : m_rehearsal(rehearsal) {}

    /// Sets up a frame, as `Rehearsal::show` does. The picture will be `scale` times the page.
    bool show(const Deck& deck, int index, int frame, double scale);
    /// Call it once in each turn of the event loop, until it says that the frame is ready to be drawn.
    [[nodiscard]] bool settle();
    [[nodiscard]] SlideStage& stage() { return m_rehearsal.stage(); }

    /// The slide's items, laid out.
    [[nodiscard]] QQuickItem& root();
    [[nodiscard]] QImage picture();
    /// The height of the picture above the bar with the slide's point.
    [[nodiscard]] int heightAboveBar();
    /// What the figure says in text and tables.
    [[nodiscard]] text::Document reading();
    void retranslate();

private:
    Rehearsal& m_rehearsal;
    std::unique_ptr<QQmlEngine> m_engine;
    std::unique_ptr<QQuickWindow> m_window;
    int m_turns = 0; ///< Turns of the event loop since the frame's screen was last busy.
};

} // namespace shardwise
