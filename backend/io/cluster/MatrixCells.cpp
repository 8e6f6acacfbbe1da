#include "io/cluster/MatrixCells.h"

#include <algorithm>
#include <array>

namespace shardwise::io {
namespace {

constexpr qsizetype longestLabel = 64;

bool startsWith(QStringView word, QStringView prefix)
{
    return word.startsWith(prefix, Qt::CaseInsensitive);
}

bool isDigit(QChar character)
{
    return character >= u'0' && character <= u'9';
}

std::optional<Cell> cellAtStartOf(QStringView word)
{
    using enum Path::Kind;
    static constexpr auto names = std::to_array<std::pair<QStringView, Path::Kind>>({{u"SYS", Sys},
                                                                                     {u"SOC", Sys},
                                                                                     {u"NODE", Node},
                                                                                     {u"PHB", Phb},
                                                                                     {u"PXB", Pxb},
                                                                                     {u"PIX", Pix},
                                                                                     {u"X", Self}});
    for (const auto& [name, kind] : names) {
        if (startsWith(word, name))
            return Cell{.path = {.kind = kind}, .word = word.first(name.size())};
    }
    if (!startsWith(word, u"NV"))
        return std::nullopt;

    // The count has at most two digits; any more belong to a glued affinity.
    const QStringView digits = word.sliced(2).left(2);
    const QStringView count(digits.begin(), std::ranges::find_if_not(digits, isDigit));
    if (count.toInt() == 0)
        return std::nullopt;
    return Cell{.path = {.kind = NvLink, .links = count.toInt()}, .word = word.first(2 + count.size())};
}

} // namespace

std::optional<Cell> takeCell(PasteWords& words)
{
    PasteWords ahead = words;
    const QStringView word = ahead.next();
    const auto cell = cellAtStartOf(word);
    if (!cell)
        return std::nullopt;
    const QStringView glued = word.sliced(cell->word.size());
    if (!glued.isEmpty() && !cellAtStartOf(glued) && !isEllipsis(glued)
        && !(isAffinity(glued) && glued.contains(u'-')))
        return std::nullopt;
    ahead.putBack(glued.size());
    words = ahead;
    return cell;
}

QStringView takeLabel(PasteWords& words)
{
    const QStringView word = words.next();
    for (qsizetype length = 1; length < std::min(word.size(), longestLabel); ++length) {
        const QStringView glued = word.sliced(length);
        const auto startsGlued = [glued](QStringView prefix) { return startsWith(glued, prefix); };
        constexpr std::array<QStringView, 4> labelStarts{u"GPU", u"NIC", u"mlx", u"CPU"};
        if (isDigit(word[length - 1])
            && (std::ranges::any_of(labelStarts, startsGlued) || cellAtStartOf(glued))) {
            words.putBack(glued.size());
            return word.first(length);
        }
    }
    return word;
}

bool isGpuLabel(QStringView word)
{
    return word.size() > 3 && word.size() <= longestLabel && startsWith(word, u"GPU")
           && std::ranges::all_of(word.sliced(3), isDigit);
}

bool isNicLabel(QStringView word)
{
    const auto isPartOfName = [](QChar character) {
        return character.isLetterOrNumber() || character == u'_';
    };
    return word.size() > 2 && word.size() <= longestLabel && word.front().isLetter() && isDigit(word.back())
           && std::ranges::all_of(word, isPartOfName) && !isGpuLabel(word) && !startsWith(word, u"NV");
}

bool isEllipsis(QStringView word)
{
    return word.startsWith(u"..") || word.startsWith(u'…') || word.startsWith(u'⋮')
           || word.startsWith(u"[..");
}

bool isAffinity(QStringView word)
{
    const auto isPartOfList = [](QChar character) {
        return isDigit(character) || character == u',' || character == u'-';
    };
    return is(word, u"N/A")
           || (!word.isEmpty() && isDigit(word.front()) && std::ranges::all_of(word, isPartOfList));
}

} // namespace shardwise::io
