#pragma once

#include "core/cluster/Cluster.h"
#include "text/InputError.h"

#include <QRegularExpression>
#include <QString>

namespace shardwise::io {

/// Pasted command output with terminal escapes, mail quoting and Markdown removed. Line numbers are
/// preserved. Matches and views point into it, so it has to outlive them.
class Paste {
public:
    Paste(const QString& text, QString source);

    [[nodiscard]] const QString& text() const { return m_text; }

    /// For a format in which `#` starts a comment. It is `text` with the `#` at the start of each line kept,
    /// unless that leaves no `entry`: then the whole file was pasted with a `#` before each line.
    [[nodiscard]] const QString& textWithComments(const QRegularExpression& entry) const
    {
        return m_textWithComments.contains(entry) ? m_textWithComments : m_text;
    }

    /// A copy in which the lines before this position of `text` are blank.
    [[nodiscard]] Paste from(qsizetype position) const;

    /// `place` is a view into `text` or `textWithComments`, and gives the error its line.
    [[nodiscard]] std::unexpected<InputError> refuse(QStringView place, const QString& cause) const;
    [[nodiscard]] std::unexpected<InputError> refuse(int line, const QString& cause) const;
    /// An `UnreadPart` for the line of `text` at this position.
    [[nodiscard]] UnreadPart unread(qsizetype position, WrongPaste kind) const;

    [[nodiscard]] int lineOf(QStringView place) const;

private:
    QString m_source;
    QString m_textWithComments;
    QString m_text;
};

/// A case-insensitive, multiline regular expression.
[[nodiscard]] QRegularExpression pastePattern(const QString& pattern);

/// A row of `nvidia-smi topo -p2p`, whose table has the header of a link matrix.
[[nodiscard]] QRegularExpression peerTableRow();

/// The profile in the name of a MIG instance or a virtual GPU: "1g.10gb", "A10-4Q".
[[nodiscard]] const QRegularExpression& gpuSlice();

[[nodiscard]] std::unexpected<InputError> refusalOf(const UnreadPart& part);
[[nodiscard]] QString tooManyGpus();
[[nodiscard]] QString tooManyNics();

/// Whether the error means the output of an unsupported command, as opposed to damaged output.
[[nodiscard]] bool isWrongPaste(const Read<Cluster>& read);

/// A cursor over the words of a text. Copy it to look ahead.
class PasteWords {
public:
    explicit PasteWords(QStringView text) : m_rest(text) {}

    /// Empty at the end.
    QStringView next();
    [[nodiscard]] QStringView peek() const { return PasteWords(*this).next(); }
    [[nodiscard]] bool atLineEnd() const;

    /// Rewinds into the last word, to split words that were glued together.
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
