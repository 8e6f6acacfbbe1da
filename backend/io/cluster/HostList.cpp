#include "io/cluster/HostList.h"

#include "text/Format.h"
#include "text/Tr.h"

#include <QHashFunctions>
#include <QList>
#include <QString>

#include <algorithm>
#include <array>
#include <charconv>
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

/// Consumes one comma-separated pattern, brackets included, from the front of `list`.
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

void appendNumber(QString& name, qint64 number, int digits)
{
    std::array<char, mostDigits> buffer{};
    const char* end = std::to_chars(buffer.data(), buffer.data() + buffer.size(), number).ptr;
    const QLatin1StringView written(buffer.data(), end);
    name.resize(name.size() + std::max<qsizetype>(0, digits - written.size()), u'0');
    name += written;
}

// NOLINTNEXTLINE(misc-no-recursion): no deeper than a name has brackets.
void expand(const QList<Piece>& pieces, qsizetype index, QString& name,
            const std::function<void(std::size_t)>& visit)
{
    name += pieces[index].text;
    if (pieces[index].ranges.isEmpty())
        visit(qHash(name));
    const qsizetype stem = name.size();
    for (const NumberRange& range : pieces[index].ranges) {
        for (qint64 number = range.first; number <= range.last; ++number) {
            name.truncate(stem);
            appendNumber(name, number, range.digits);
            expand(pieces, index + 1, name, visit);
        }
    }
}

} // namespace

std::expected<int, QString> forEachHost(QStringView list, int most,
                                        const std::function<void(QStringView)>& begin,
                                        const std::function<void(std::size_t)>& visit)
{
    const QString lowered = list.toString().toLower();
    double names = 0;
    for (QStringView rest = lowered; !rest.isEmpty();) {
        const auto pieces = takePattern(rest);
        if (!pieces)
            return std::unexpected(
                Tr::tr("\"%1\" is not a host list such as n[00-03,12].").arg(text::excerpt(list)));
        if (pieces->size() == 1 && pieces->front().text.isEmpty())
            continue;
        names += nameCount(*pieces);
        if (names > most)
            return std::unexpected(
                Tr::tr("the host lists expand past the limit of %1 names.").arg(text::number(mostHosts)));
        QString name;
        begin(pieces->front().text);
        expand(*pieces, 0, name, visit);
    }
    return static_cast<int>(names);
}

} // namespace shardwise::io
