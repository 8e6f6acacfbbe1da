#pragma once

#include <QStringList>

namespace shardwise::text {

/// Headings, paragraphs and tables, in reading order.
class Document {
public:
    enum class Kind { Heading, Paragraph, Code, Table };

    struct Block {
        Kind kind = Kind::Paragraph;
        QString text; ///< A table's caption.
        int level = 0;
        /// The first row names the columns, and the first cell of each other row names that row.
        QList<QStringList> rows;
    };

    /// Leaves out an empty block, a paragraph that repeats the one before, and a heading with nothing under
    /// it.
    void add(Block block);
    [[nodiscard]] const QList<Block>& blocks() const { return m_blocks; }

    /// A whole page, titled by the first heading.
    [[nodiscard]] QString html() const;
    /// All but the first heading, for another page. Its headings go this many levels down.
    [[nodiscard]] QString bodyHtml(int levelsDown) const;
    /// The cells of a table are separated by tabs.
    [[nodiscard]] QString plainText() const;

private:
    QList<Block> m_blocks;
    QList<Block> m_openHeadings; ///< Held back until a block follows them.
};

} // namespace shardwise::text
