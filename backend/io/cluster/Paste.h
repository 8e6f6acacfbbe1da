#pragma once

#include "core/cluster/Cluster.h"
#include "text/InputError.h"

#include <QRegularExpression>
#include <QString>

namespace shardwise::io {

/// Command output as people paste it, with the marks of terminals, mail and Markdown taken out.
/// Lines keep their numbers. Matches and views point into it, so it has to outlive them.
class Paste {
public:
    Paste(const QString& text, QString source);

    [[nodiscard]] const QString& text() const { return m_text; }

    /// The same, except that a `#` at the start of a line is still there.
    [[nodiscard]] const QString& textWithComments() const { return m_textWithComments; }

    /// With the lines before this position of `text` left empty.
    [[nodiscard]] Paste from(qsizetype position) const;

    /// `place` is a part of either text.
    [[nodiscard]] std::unexpected<InputError> refuse(QStringView place, const QString& cause) const;
    [[nodiscard]] std::unexpected<InputError> refuse(int line, const QString& cause) const;
    /// The line of `text` that this position is in, as one that was not read.
    [[nodiscard]] UnreadPart unread(qsizetype position, WrongPaste kind) const;

    [[nodiscard]] int lineOf(QStringView place) const;

private:
    QString m_source;
    QString m_textWithComments;
    QString m_text;
};

/// A pattern for a paste: in any letter case, with ^ and $ at each line.
[[nodiscard]] QRegularExpression pastePattern(const QString& pattern);

/// A row of `nvidia-smi topo -p2p`, whose table has the header of a link matrix.
[[nodiscard]] QRegularExpression peerTableRow();

/// The profile in the name of a MIG instance or a virtual GPU: "1g.10gb", "A10-4Q".
[[nodiscard]] const QRegularExpression& gpuSlice();

[[nodiscard]] std::unexpected<InputError> refusalOf(const UnreadPart& part);
[[nodiscard]] QString tooManyGpus();
[[nodiscard]] QString tooManyNics();

/// Whether a reader has met the output of a command that it does not take, and not a damaged one.
[[nodiscard]] bool isWrongPaste(const Read<Cluster>& read);

/// The words of a text, one at a time. A copy looks ahead.
class PasteWords {
public:
    explicit PasteWords(QStringView text) : m_rest(text) {}

    /// Empty at the end.
    QStringView next();
    [[nodiscard]] QStringView peek() const { return PasteWords(*this).next(); }
    [[nodiscard]] bool atLineEnd() const;

    /// Makes the end of the last word the next one: for words that were glued together.
    void putBack(qsizetype characters) { m_rest = QStringView(m_rest.begin() - characters, m_rest.end()); }

private:
    QStringView m_rest;
};

[[nodiscard]] inline bool is(QStringView word, QStringView other)
{
    return word.compare(other, Qt::CaseInsensitive) == 0;
}

[[nodiscard]] inline std::string utf8(QStringView text)
{
    return text.toUtf8().toStdString();
}

} // namespace shardwise::io
