#include "io/cluster/HostList.h"

#include <QList>
#include <QString>

#include <algorithm>
#include <optional>

namespace shardwise::io {
namespace {

constexpr qsizetype longestName = 255;
constexpr qsizetype mostDigits = 15;

struct NumberRange {
    qint64 first = 0;
    qint64 last = 0;
    int digits = 0;
};

/// Plain text, and the bracket that follows it, if any.
struct Piece {
    QStringView text;
    QList<NumberRange> ranges;
};

std::optional<NumberRange> readRange(QStringView text)
{
    const qsizetype dash = text.indexOf(u'-');
    const QStringView from = dash < 0 ? text : text.first(dash);
    const QStringView to = text.sliced(dash + 1);
    const auto isNumber = [](QStringView digits) {
        return !digits.isEmpty() && digits.size() <= mostDigits
               && std::ranges::all_of(digits, [](QChar each) { return each >= u'0' && each <= u'9'; });
    };
    if (!isNumber(from) || !isNumber(to) || from.toLongLong() > to.toLongLong())
        return std::nullopt;
    return NumberRange{
        .first = from.toLongLong(), .last = to.toLongLong(), .digits = static_cast<int>(from.size())};
}

/// Reads one name with its brackets off the front of `list`, up to its comma.
std::optional<QList<Piece>> takePattern(QStringView& list)
{
    QList<Piece> pieces;
    for (qsizetype length = 0; length <= longestName; length += pieces.back().text.size() + mostDigits) {
        const auto* end = std::ranges::find_if(
            list, [](QChar each) { return each == u',' || each == u'[' || each == u']'; });
        pieces << Piece{.text = QStringView(list.begin(), end)};
        list = QStringView(end, list.end());
        if (list.isEmpty() || list.front() == u',') {
            list = list.mid(1);
            return length + pieces.back().text.size() <= longestName ? std::optional(pieces) : std::nullopt;
        }

        const qsizetype close = list.indexOf(u']');
        if (close <= 0)
            return std::nullopt;
        for (const QStringView part : list.sliced(1, close - 1).tokenize(u',')) {
            const auto range = readRange(part);
            if (!range)
                return std::nullopt;
            pieces.back().ranges << *range;
        }
        list = list.sliced(close + 1);
    }
    return std::nullopt;
}

double nameCount(const QList<Piece>& pieces)
{
    double count = 1;
    for (const Piece& piece : pieces) {
        double numbers = 0;
        for (const NumberRange& range : piece.ranges)
            numbers += static_cast<double>(range.last - range.first + 1);
        count *= std::max(1.0, numbers);
    }
    return count;
}

// NOLINTNEXTLINE(misc-no-recursion): no deeper than a name has brackets.
void expand(const QList<Piece>& pieces, qsizetype index, QString name,
            const std::function<void(const QString&)>& visit)
{
    name += pieces[index].text;
    if (pieces[index].ranges.isEmpty())
        visit(name);
    for (const NumberRange& range : pieces[index].ranges) {
        for (qint64 number = range.first; number <= range.last; ++number)
            expand(pieces, index + 1, name + QString::number(number).rightJustified(range.digits, u'0'),
                   visit);
    }
}

} // namespace

std::expected<int, fault::Paste> expandHostList(QStringView list, int room,
                                                const std::function<void(const QString&)>& visit)
{
    int total = 0;
    for (QStringView rest = list; !rest.isEmpty();) {
        const auto pieces = takePattern(rest);
        if (!pieces)
            return std::unexpected(fault::BadHostList{list.toUtf8().toStdString()});
        if (pieces->size() == 1 && pieces->front().text.isEmpty())
            continue;
        const double count = nameCount(*pieces);
        if (total + count > room)
            return std::unexpected(fault::OverLimit{fault::OverLimit::Of::Hosts, mostHosts});
        total += static_cast<int>(count);
        expand(*pieces, 0, {}, visit);
    }
    return total;
}

} // namespace shardwise::io
