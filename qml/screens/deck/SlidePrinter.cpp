#include "SlidePrinter.h"

#include "scenes/deck/LessonDeck.h"

#include <QFileInfo>

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

namespace shardwise {

SlidePrinter::SlidePrinter(QObject* parent) : QObject(parent)
{
    m_turn.callOnTimeout(this, &SlidePrinter::takeTurn);
}

void SlidePrinter::setSession(Session* session)
{
    m_session = session;
    m_parts.reset();
    if (session == nullptr)
        return;
    Parts& parts = m_parts.emplace(session->rehearsal());
    // The studio's window shows the session's objects, so it has to go first.
    connect(session, &Session::ending, &parts.writer, [this] {
        m_turn.stop();
        setSession(nullptr);
    });
    connect(session, &Session::retranslated, &parts.writer, [&parts] { parts.studio.retranslate(); });
    connect(&parts.writer, &HandoutWriter::progressed, this, &SlidePrinter::progressed);
    connect(&parts.writer, &HandoutWriter::finished, this, [this](const Read<void>& written) {
        if (!written) {
            m_session->announcer()->complain(text::describe(written.error()));
            return;
        }
        emit saved();
        m_session->announcer()->announce(tr("Saved %1.").arg(m_fileName));
    });
}

void SlidePrinter::previewEdited(int frame)
{
    request({m_session->workspace()->deck(), m_session->editor()->current(), frame});
}

void SlidePrinter::previewUpcoming()
{
    const Presenter& presenter = *m_session->presenter();
    const Presenter::Page page = presenter.upcoming().value_or(Presenter::Page{-1});
    request({presenter.deck(), page.index, page.frame});
}

void SlidePrinter::request(const Request& request)
{
    m_request = request;
    m_shown = false;
    // The delay lets typing, and the drawing of the shown slide, go first.
    m_turn.start(80ms);
}

void SlidePrinter::takeTurn()
{
    if (!m_parts || exporting())
        return;
    Studio& studio = m_parts->studio;
    const bool exists = m_request.deck.has(m_request.index);
    if (exists && !std::exchange(m_shown, true)) {
        studio.show(m_request.deck, m_request.index, m_request.frame, 1);
        m_turn.start(2ms);
    } else if (!exists || studio.settle()) {
        m_turn.stop();
        m_preview = exists ? studio.picture() : QImage();
        emit previewChanged();
    }
}

void SlidePrinter::save(bool asPdf, bool withNotes, bool isShort, int lesson)
{
    const Deck deck = lesson < 0
                          ? m_session->workspace()->deck()
                          : deckOf(m_session->learn()->lessonAt(lesson), m_session->director()->formats());
    const QString name =
        lesson < 0 ? QFileInfo(m_session->workspace()->fileName()).completeBaseName() : QString();
    m_session->filePicker()->pickToSave(
        tr("Export the slides"), asPdf ? tr("PDF files (*.pdf)") : tr("Web pages (*.html)"),
        (name.isEmpty() ? tr("slides") : name) + (asPdf ? u".pdf"_s : u".html"_s), this,
        [this, deck, withNotes, isShort](const QString& path) {
            m_fileName = QFileInfo(path).fileName();
            m_shown = false;
            m_parts->writer.start(deck, path, withNotes, isShort);
            m_session->announcer()->announce(tr("Exporting %Ln slide(s).", nullptr, deck.size()));
        });
}

} // namespace shardwise
