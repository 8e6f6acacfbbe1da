#include "viewmodels/deck/Markup.h"

#include "io/TextFile.h"
#include "text/Format.h"
#include "viewmodels/deck/Formula.h"

#include <QAbstractTextDocumentLayout>
#include <QPainter>
#include <QTextCursor>
#include <QTextList>
#include <QTextTable>

using namespace Qt::StringLiterals;

namespace shardwise {
namespace {

constexpr int formulaObject = QTextFormat::UserObject;
constexpr int formulaSource = QTextFormat::UserProperty;
/// A formula goes through the Markdown reader as one private-use character, counted from this one.
constexpr char16_t firstStandIn = 0xE000;
constexpr char16_t lastStandIn = 0xF8FF;

Formula formulaOf(const QTextFormat& format)
{
    return Formula(format.stringProperty(formulaSource));
}

QFont fontOf(const QTextFormat& format, QFont font)
{
    font.setPixelSize(std::max(1, format.intProperty(QTextFormat::FontPixelSize)));
    font.setWeight(static_cast<QFont::Weight>(format.toCharFormat().fontWeight()));
    return font;
}

bool isCentred(const QTextFormat& format)
{
    return format.toCharFormat().verticalAlignment() == QTextCharFormat::AlignMiddle;
}

bool isCode(const QTextCharFormat& format, const QTextBlock& block)
{
    return format.fontFixedPitch() || format.hasProperty(QTextFormat::FontFamilies)
           || block.blockFormat().hasProperty(QTextFormat::BlockCodeLanguage);
}

/// Visits the runs of equal format in a block. A run of formulas is visited once for each.
void forEachRun(const QTextBlock& block,
                const std::function<void(const QString&, const QTextCharFormat&)>& visit)
{
    for (auto each = block.begin(); !each.atEnd(); ++each) {
        const QTextFragment run = each.fragment();
        for (int count = run.charFormat().objectType() == formulaObject ? run.length() : 1; count > 0;
             --count)
            visit(run.text(), run.charFormat());
    }
}

QString inlineHtml(const QTextBlock& block)
{
    QString html;
    forEachRun(block, [&](const QString& words, const QTextCharFormat& format) {
        QString run = format.objectType() == formulaObject
                          ? u"<math displaystyle=\"true\">%1</math>"_s.arg(formulaOf(format).mathMl())
                          : words.toHtmlEscaped();
        for (const auto& [wanted, tag] : {std::pair{isCode(format, block), u"code"},
                                          {format.fontItalic(), u"em"},
                                          {format.fontStrikeOut(), u"s"},
                                          {format.fontWeight() > QFont::Medium, u"strong"}}) {
            if (wanted)
                run = u"<%1>%2</%1>"_s.arg(QStringView(tag), run);
        }
        html += run;
    });
    return html;
}

QString inlineWords(const QTextBlock& block)
{
    QString all;
    forEachRun(block, [&](const QString& words, const QTextCharFormat& format) {
        all += format.objectType() == formulaObject ? formulaOf(format).spoken() : words;
    });
    return all;
}

QList<QStringList> cellsOf(const QTextTable& table, QString (*wordsOf)(const QTextBlock&))
{
    QList<QStringList> rows(table.rows());
    for (int index = 0; index < table.rows() * table.columns(); ++index)
        rows[index / table.columns()] << wordsOf(
            table.cellAt(index / table.columns(), index % table.columns()).firstCursorPosition().block());
    return rows;
}

QString markupTableHtml(const QTextTable& table)
{
    QString html;
    for (const QStringList& row : cellsOf(table, inlineHtml)) {
        const QString cell = html.isEmpty() ? u"<th scope=\"col\">%1</th>"_s : u"<td>%1</td>"_s;
        html += u"<tr>";
        for (const QString& words : row)
            html += cell.arg(words);
        html += u"</tr>";
    }
    return u"<table>%1</table>"_s.arg(html);
}

void styleTable(QTextTable& table, double size, const QColor& rules)
{
    QTextTableFormat format;
    format.setBorder(0);
    format.setBorderCollapse(true);
    format.setCellSpacing(0);
    format.setTopMargin(0.3 * size);
    format.setBottomMargin(0.5 * size);
    format.setWidth(QTextLength(QTextLength::PercentageLength, 100));
    table.setFormat(format);
    for (int index = 0; index < table.rows() * table.columns(); ++index) {
        QTextTableCell cell = table.cellAt(index / table.columns(), index % table.columns());
        QTextTableCellFormat look = cell.format().toTableCellFormat();
        look.setPadding(0.3 * size);
        look.setLeftPadding(0);
        look.setRightPadding(0.7 * size);
        look.setVerticalAlignment(QTextCharFormat::AlignMiddle);
        look.setBottomBorder(cell.row() == 0 ? 2 : 1);
        look.setBottomBorderStyle(QTextFrameFormat::BorderStyle_Solid);
        look.setBottomBorderBrush(rules);
        cell.setFormat(look);
    }
}

QString blockHtml(const QTextBlock& block)
{
    const int level = block.blockFormat().headingLevel();
    return (block.textList() != nullptr ? u"<li>%1</li>"_s
            : level > 0                 ? u"<p class=\"size%1\">"_s.arg(level) + u"%1</p>"_s
            : block.blockFormat().hasProperty(QTextFormat::BlockCodeLanguage) ? u"<pre>%1</pre>"_s
                                                                              : u"<p>%1</p>"_s)
        .arg(inlineHtml(block));
}

} // namespace

Markup::Markup(const QString& markdown)
{
    // As in Pandoc, a formula has no space just inside its dollar signs and no digit after them, so that
    // prices stay prices. An escaped character is skipped, and a stand-in that was typed is dropped.
    static const QRegularExpression formula(
        uR"(\\.|[\x{E000}-\x{F8FF}]|\$(?!\s)([^$\n`|]+)(?<!\s)\$(?!\d))"_s);
    QStringList sources;
    const QString marked = io::replaceEach(markdown, formula, [&](const QRegularExpressionMatch& match) {
        if (!match.hasCaptured(1) || sources.size() > lastStandIn - firstStandIn)
            return match.captured().size() == 1 ? QString() : match.captured();
        sources << match.captured(1);
        return QString(QChar(static_cast<char16_t>(firstStandIn + sources.size() - 1)));
    });
    setUndoRedoEnabled(false);
    setDocumentMargin(0);
    // The reader wants a font with a size, and `style` comes later.
    setDefaultFont(QFont(QString(), 12));
    setMarkdown(marked, MarkdownFeatures(MarkdownDialectGitHub) | MarkdownNoHTML);
    disarm();
    placeFormulas(sources);
}

void Markup::disarm()
{
    QTextCursor cursor(this);
    for (int position = characterCount() - 1; position > 0; --position) {
        cursor.setPosition(position - 1);
        cursor.setPosition(position, QTextCursor::KeepAnchor);
        QTextCharFormat format = cursor.charFormat();
        if (format.isImageFormat() && characterAt(position - 1) == QChar::ObjectReplacementCharacter) {
            cursor.insertText(format.stringProperty(QTextFormat::ImageAltText), {});
        } else if (format.isAnchor()) {
            for (const int property :
                 {QTextFormat::IsAnchor, QTextFormat::AnchorHref, QTextFormat::ForegroundBrush})
                format.clearProperty(property);
            cursor.setCharFormat(format);
        }
    }
}

void Markup::placeFormulas(const QStringList& sources)
{
    QTextCursor cursor(this);
    for (int position = characterCount() - 1; position >= 0; --position) {
        const int index = characterAt(position).unicode() - firstStandIn;
        if (index < 0 || index >= sources.size())
            continue;
        cursor.setPosition(position);
        cursor.setPosition(position + 1, QTextCursor::KeepAnchor);
        QTextCharFormat format = cursor.charFormat();
        if (isCode(format, cursor.block())) {
            cursor.insertText(u'$' + sources[index] + u'$', format);
            continue;
        }
        format.setObjectType(formulaObject);
        format.setProperty(formulaSource, sources[index]);
        format.setVerticalAlignment(formulaOf(format).hasFraction() ? QTextCharFormat::AlignMiddle
                                                                    : QTextCharFormat::AlignNormal);
        cursor.insertText(QString(QChar::ObjectReplacementCharacter), format);
    }
}

void Markup::keepNumbersWhole()
{
    // Qt 6.4 breaks a line inside "1,051" if the number opens its paragraph, so a word joiner goes first.
    static const QRegularExpression number(uR"(^\d+[.,]\d)"_s);
    for (QTextBlock block = begin(); block.isValid(); block = block.next()) {
        if (block.text().contains(number))
            QTextCursor(block).insertText(u"\u2060"_s);
    }
}

void Markup::style(const QFont& font, const QColor& rules)
{
    keepNumbersWhole();
    const double size = font.pixelSize();
    documentLayout()->registerHandler(formulaObject, this);
    QTextCursor edit(this);
    edit.beginEditBlock();
    for (QTextBlock block = begin(); block.isValid(); block = block.next()) {
        QTextCursor cursor(block);

        const int level = block.blockFormat().headingLevel();
        QTextBlockFormat spacing;
        const bool tight = cursor.currentTable() != nullptr
                           || block.blockFormat().hasProperty(QTextFormat::BlockCodeLanguage);
        spacing.setTopMargin(0);
        spacing.setBottomMargin(tight || block.length() == 1 ? 0 : (level == 1 ? 0.2 : 0.55) * size);
        cursor.mergeBlockFormat(spacing);
        const double factor = level == 1 ? 3.4 : level == 2 ? 1.7 : level > 2 ? 1.2 : 1;
        for (const QTextLayout::FormatRange& range : block.textFormats()) {
            QTextCharFormat format = range.format;
            format.clearProperty(QTextFormat::FontSizeAdjustment);
            format.clearProperty(QTextFormat::FontPointSize);
            format.setProperty(QTextFormat::FontPixelSize, static_cast<int>(factor * size));
            cursor.setPosition(block.position() + range.start);
            cursor.setPosition(cursor.position() + range.length, QTextCursor::KeepAnchor);
            cursor.setCharFormat(format);
        }
    }
    for (QTextFrame* frame : rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame))
            styleTable(*table, size, rules);
    }
    setIndentWidth(1.4 * size);
    setDefaultFont(font);
    edit.endEditBlock();
}

// Qt centres a fraction a quarter of the x-height above the baseline, so its box is made symmetric about
// that. Any other formula stands on the baseline.
QSizeF Markup::intrinsicSize(QTextDocument* /*document*/, int /*position*/, const QTextFormat& format)
{
    const QFont font = fontOf(format, defaultFont());
    const QRectF box = formulaOf(format).boxIn(font).translated(0, QFontMetricsF(font).xHeight() / 4);
    return {box.width(),
            isCentred(format) ? 2 * std::max(-box.top(), box.bottom()) : QFontMetricsF(font).ascent()};
}

void Markup::drawObject(QPainter* painter, const QRectF& rect, QTextDocument* /*document*/, int /*position*/,
                        const QTextFormat& format)
{
    const QFont font = fontOf(format, defaultFont());
    const QFontMetricsF metrics(font);
    const double baseline = isCentred(format) ? rect.center().y() + (metrics.xHeight() / 4) : rect.bottom();
    formulaOf(format).draw(painter, {rect.left(), baseline}, font);
}

QString Markup::html() const
{
    QString all;
    QStringList openLists;
    const auto nestTo = [&](qsizetype depth, const QString& tag) {
        while (openLists.size() > depth)
            all += u"</%1>"_s.arg(openLists.takeLast());
        for (; openLists.size() < depth; openLists << tag)
            all += u"<%1>"_s.arg(tag);
    };
    for (auto each = rootFrame()->begin(); !each.atEnd(); ++each) {
        const QTextBlock block = each.currentBlock();
        const QTextList* list = block.isValid() ? block.textList() : nullptr;
        nestTo(list != nullptr ? list->format().indent() : 0,
               list != nullptr && list->format().style() <= QTextListFormat::ListDecimal ? u"ol"_s : u"ul"_s);
        if (const auto* table = qobject_cast<const QTextTable*>(each.currentFrame())) {
            all += markupTableHtml(*table);
        } else if (block.length() > 1) {
            all += blockHtml(block);
        }
    }
    nestTo(0, {});
    return all;
}

QList<text::Document::Block> Markup::blocks() const
{
    QList<text::Document::Block> all;
    for (auto each = rootFrame()->begin(); !each.atEnd(); ++each) {
        if (const auto* table = qobject_cast<const QTextTable*>(each.currentFrame()))
            all << text::Document::Block{.kind = text::Document::Kind::Table,
                                         .rows = cellsOf(*table, inlineWords)};
        else if (each.currentBlock().length() > 1)
            all << text::Document::Block{.text = inlineWords(each.currentBlock())};
    }
    return all;
}

QString Markup::spoken() const
{
    QStringList sentences;
    for (const text::Document::Block& block : blocks()) {
        sentences << block.text;
        for (const QStringList& row : block.rows)
            sentences << text::closed(row.join(u"; "));
    }
    return text::paragraph(sentences);
}

} // namespace shardwise
