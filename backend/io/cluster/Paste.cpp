#include "io/cluster/Paste.h"

#include "io/TextFile.h"
#include "text/Format.h"
#include "text/Tr.h"
#include "text/cluster/PasteErrorText.h"

#include <algorithm>
#include <functional>

using namespace Qt::StringLiterals;

namespace shardwise::io {
namespace {

/// Caps a word's length, because splitting glued words rescans the remainder each time.
constexpr std::ptrdiff_t longestWord = 100;

QString without(const QString& text, const QRegularExpression& pattern)
{
    return replaceEach(text, pattern, [](const QRegularExpressionMatch&) { return QString(); });
}

QString withoutDecoration(const QString& pasted)
{
    // ANSI escapes, including ones whose ESC character was lost or spelled out.
    static const QRegularExpression escapes(
        uR"((?:\x1b|\x{fffd}|\x{241b}|\^\[|\\e|\\033|\\x1b)\[[\d;?]*+[A-Za-z]|\[\d\d?m|\*\*)"_s);
    static const QRegularExpression quoteMarks = pastePattern(u"^(?: *+>)++"_s);

    QString text = without(plainText(pasted), escapes);
    for (QChar& character : text) {
        if (character == u'\t' || character == u'|' || character == u'`' || character == u'│')
            character = u' ';
    }
    return without(text, quoteMarks);
}

} // namespace

QRegularExpression pastePattern(const QString& pattern)
{
    return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption
                                           | QRegularExpression::MultilineOption);
}

QRegularExpression peerTableRow()
{
    return pastePattern(uR"(^ *+GPU\d++ ++(?:X ++)?(?:OK|[CGT]?NS|DR|U)\b.*+)"_s);
}

const QRegularExpression& gpuSlice()
{
    static const QRegularExpression profile =
        pastePattern(uR"((?<![a-z\d])\dg[._]\d{1,3}+gb|\b(?-i:[A-Z]\d{1,4}+[A-Z]{0,2}-\d{1,2}+[QC])\b)"_s);
    return profile;
}

bool isWrongPaste(const Read<Cluster>& read)
{
    return !read && read.error().kind == InputError::Kind::OtherFormat;
}

std::unexpected<InputError> refusalOf(const UnreadPart& part)
{
    using enum InputError::Kind;
    return std::unexpected(
        InputError{.source = QString::fromStdString(part.source),
                   .cause = text::causeOf(part.kind),
                   .kind = part.kind == WrongPaste::ImpossibleTable ? ImpossibleTable : OtherFormat,
                   .line = part.line});
}

QString tooManyGpus()
{
    return Tr::tr("one node may have at most %1 GPUs.").arg(text::number(mostGpusInMatrix));
}

QString tooManyNics()
{
    return Tr::tr("one node may have at most %1 NICs.").arg(text::number(mostGpusInMatrix));
}

Paste::Paste(const QString& text, QString source)
    : m_source(std::move(source)),
      m_textWithComments(withoutDecoration(text)),
      m_text(without(m_textWithComments, pastePattern(u"^ *+(?:#++|//)"_s)))
{
}

Paste Paste::from(qsizetype position) const
{
    return {QString(QStringView(m_text).first(position).count(u'\n'), u'\n') + m_text.sliced(position),
            m_source};
}

int Paste::lineOf(QStringView place) const
{
    const std::less_equal<> notAfter;
    const bool inText =
        notAfter(m_text.constBegin(), place.begin()) && notAfter(place.begin(), m_text.constEnd());
    return static_cast<int>(
               std::count((inText ? m_text : m_textWithComments).constBegin(), place.begin(), u'\n'))
           + 1;
}

UnreadPart Paste::unread(qsizetype position, WrongPaste kind) const
{
    constexpr qsizetype enough = 200;
    const QStringView rest =
        QStringView(m_text).sliced(QStringView(m_text).first(position).lastIndexOf(u'\n') + 1);
    return {.source = m_source.toStdString(),
            .line = lineOf(rest),
            .start = utf8(rest.left(rest.indexOf(u'\n')).trimmed().left(enough)),
            .kind = kind};
}

std::unexpected<InputError> Paste::refuse(QStringView place, const QString& cause) const
{
    return refuse(lineOf(place), cause);
}

std::unexpected<InputError> Paste::refuse(int line, const QString& cause) const
{
    return std::unexpected(InputError{.source = m_source, .cause = cause, .line = line});
}

QStringView PasteWords::next()
{
    const auto isSpace = [](QChar character) { return character.isSpace(); };
    const auto* start = std::ranges::find_if_not(m_rest, isSpace);
    const auto* end = std::find_if(start, start + std::min(longestWord, m_rest.end() - start), isSpace);
    m_rest = QStringView(end, m_rest.end());
    return {start, end};
}

bool PasteWords::atLineEnd() const
{
    const auto* found = std::ranges::find_if(m_rest, [](QChar character) { return character != u' '; });
    return found == m_rest.end() || *found == u'\n';
}

} // namespace shardwise::io
