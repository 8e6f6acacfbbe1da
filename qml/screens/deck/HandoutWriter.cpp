#include "HandoutWriter.h"

#include "io/TextFile.h"

#include <QFileInfo>

namespace shardwise {
namespace {

/// Sharp on a full HD display.
constexpr double handoutScale = 1.5;

} // namespace

HandoutWriter::HandoutWriter(Studio& studio) : m_studio(studio)
{
    m_turn.setInterval(1);
    m_turn.callOnTimeout(this, &HandoutWriter::takeTurn);
}

void HandoutWriter::start(const Deck& deck, const QString& path, bool withNotes, bool isShort)
{
    cancel();
    m_short = isShort;
    m_deck = deck;
    m_path = path;
    const QFileInfo file(path);
    const QString title = deck.title.isEmpty() ? file.completeBaseName() : deck.title;
    if (file.suffix().compare(u"pdf", Qt::CaseInsensitive) == 0)
        m_pdf.emplace(title, withNotes);
    else
        m_web.emplace(title, withNotes);
    m_turn.start();
    emit progressed();
}

void HandoutWriter::cancel()
{
    m_turn.stop();
    m_pdf.reset();
    m_web.reset();
    m_index = m_frame = 0;
    m_shown = false;
    emit progressed();
}

void HandoutWriter::takeTurn()
{
    if (m_index == m_deck.size()) {
        finish();
    } else if (m_shown) {
        if (m_studio.settle())
            addFrame();
    } else if (const Slide& slide = m_deck.slides.at(m_index); m_web && slide.kind != Slide::Kind::Figure) {
        m_web->addWords(slide, ++m_index);
    } else if (m_studio.show(m_deck, m_index, m_frame, handoutScale)) {
        m_shown = true;
    } else {
        ++m_index;
        m_frame = 0;
        emit progressed();
    }
}

void HandoutWriter::addFrame()
{
    if (m_pdf) {
        const bool asks = m_deck.slides.at(m_index).kind == Slide::Kind::Question;
        if (!m_short || (asks ? m_frame == 0 : !m_studio.stage().hasMore()))
            m_pdf->addPage(m_studio);
    } else if (m_web) {
        const QImage whole = m_studio.picture();
        QBuffer png;
        whole.copy(0, 0, whole.width(), m_studio.heightAboveBar()).save(&png, "png", 70);
        m_web->addFrame(m_deck.slides.at(m_index), m_index + 1, m_studio.stage().heading(), png.data(),
                        m_studio.reading());
    }
    ++m_frame;
    m_shown = false;
}

void HandoutWriter::finish()
{
    const Read<void> written = io::writeFile(m_path, m_pdf ? m_pdf->finish() : m_web.value().page());
    cancel();
    emit finished(written);
}

} // namespace shardwise
