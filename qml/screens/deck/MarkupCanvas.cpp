#include "MarkupCanvas.h"

#include <QAbstractTextDocumentLayout>
#include <QPainter>

namespace shardwise {

MarkupCanvas::MarkupCanvas(QQuickItem* parent) : QQuickPaintedItem(parent)
{
    setAntialiasing(true);
    for (const auto changed : {&QQuickItem::widthChanged, &QQuickItem::heightChanged})
        connect(this, changed, this, &QQuickItem::polish);
    connect(this, &MarkupCanvas::lookChanged, this, &QQuickItem::polish);
}

void MarkupCanvas::layOut()
{
    constexpr int smallest = 8;
    Markup& markup = m_markup.emplace(m_markdown);
    markup.setUseDesignMetrics(true);
    markup.setTextWidth(width());
    QFont font = m_font;
    for (m_fittedSize = std::max(smallest, m_font.pixelSize());; m_fittedSize = 11 * m_fittedSize / 12) {
        font.setPixelSize(m_fittedSize);
        // Smaller text is better than a broken word or number, down to half the size.
        QTextOption option = markup.defaultTextOption();
        option.setWrapMode(2 * m_fittedSize > m_font.pixelSize() ? QTextOption::WordWrap
                                                                 : QTextOption::WrapAtWordBoundaryOrAnywhere);
        markup.setDefaultTextOption(option);
        markup.style(font, m_rules);
        if (m_fittedSize <= smallest
            || (markup.size().height() <= height() && markup.idealWidth() <= width() + 1))
            break;
    }
    emit laidOut();
    update();
}

void MarkupCanvas::paint(QPainter* painter)
{
    if (!m_markup)
        return;
    QAbstractTextDocumentLayout::PaintContext context;
    context.palette.setColor(QPalette::Text, m_color);
    painter->setPen(m_color);
    painter->translate(0, m_centred ? std::max(0.0, std::round(0.45 * (height() - m_markup->size().height())))
                                    : 0);
    m_markup->documentLayout()->draw(painter, context);
}

} // namespace shardwise
