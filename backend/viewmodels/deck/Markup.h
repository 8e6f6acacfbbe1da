#pragma once

#include "text/Document.h"

#include <QTextDocument>
#include <QTextObjectInterface>

namespace shardwise {

/// A teacher's Markdown with its formulas. It has no HTML, no links and no images, so it loads nothing.
class Markup : public QTextDocument, public QTextObjectInterface {
    Q_OBJECT
    Q_INTERFACES(QTextObjectInterface)

public:
    explicit Markup(const QString& markdown);

    /// Sizes the headings, the spacing and the tables' rules for this font.
    void style(const QFont& font, const QColor& rules);
    /// Part of `style`.
    void keepNumbersWhole();

    [[nodiscard]] QString html() const;
    /// Its paragraphs and tables, with the formulas in words.
    [[nodiscard]] QList<text::Document::Block> blocks() const;
    [[nodiscard]] QString spoken() const;

private:
    void placeFormulas(const QStringList& sources);
    void disarm();

    QVariant loadResource(int /*type*/, const QUrl& /*name*/) override { return {}; }
    QSizeF intrinsicSize(QTextDocument* document, int position, const QTextFormat& format) override;
    void drawObject(QPainter* painter, const QRectF& rect, QTextDocument* document, int position,
                    const QTextFormat& format) override;
};

} // namespace shardwise
