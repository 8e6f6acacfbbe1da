#pragma once

#include "text/Document.h"

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace shardwise {

/// What Down moves by in a document: a heading, a sentence, a line of code, a table's caption or a row.
struct TextLine {
    Q_GADGET
    QML_VALUE_TYPE(textLine)
    Q_PROPERTY(QString text MEMBER text CONSTANT)
    Q_PROPERTY(QString speech READ speech CONSTANT)
    Q_PROPERTY(int level MEMBER level CONSTANT)
    Q_PROPERTY(bool code MEMBER code CONSTANT)
    Q_PROPERTY(bool opensBlock MEMBER opensBlock CONSTANT)
    Q_PROPERTY(QStringList cells MEMBER cells CONSTANT)
    Q_PROPERTY(QStringList widest MEMBER widest CONSTANT)
    Q_PROPERTY(bool isHeader READ isHeader CONSTANT)

public:
    /// What Right moves by: a word of the text, or a cell.
    struct Stop {
        int start = 0;
        int end = 0;
        QString speech;
    };

    [[nodiscard]] QString speech() const;
    [[nodiscard]] QList<Stop> stops() const;
    [[nodiscard]] bool isHeader() const { return !cells.isEmpty() && header.isEmpty(); }

    QString text;
    int level = 0; ///< Of a heading, and else 0.
    bool code = false;
    bool opensBlock = false;
    QString tableSize; ///< Set on a table's caption.
    QStringList cells;
    QStringList header; ///< The names of the columns, on a row that is not the first.
    QStringList widest; ///< The longest cell of each column.
};

[[nodiscard]] QList<TextLine> linesOf(const text::Document::Block& block);

} // namespace shardwise
