#include "text/Spoken.h"

#include "text/Tr.h"

#include <QRegularExpression>

#include <ranges>

using namespace Qt::StringLiterals;

namespace shardwise::text {
namespace {

QString unitInWords(QStringView symbol, int count)
{
    if (symbol == u"GiB")
        return Tr::tr("gibibyte(s)", nullptr, count);
    if (symbol == u"MiB")
        return Tr::tr("mebibyte(s)", nullptr, count);
    if (symbol == u"KiB")
        return Tr::tr("kibibyte(s)", nullptr, count);
    if (symbol == u"TiB")
        return Tr::tr("tebibyte(s)", nullptr, count);
    if (symbol == u"GB")
        return Tr::tr("gigabyte(s)", nullptr, count);
    if (symbol == u"GB/s")
        return Tr::tr("gigabyte(s) per second", nullptr, count);
    if (symbol == u"Gb/s")
        return Tr::tr("gigabit(s) per second", nullptr, count);
    if (symbol == u"TFLOPS")
        return Tr::tr("teraflops");
    return symbol == u"ms" ? Tr::tr("millisecond(s)", nullptr, count) : Tr::tr("second(s)", nullptr, count);
}

} // namespace

QString spoken(QString written)
{
    // GB, ms and s count as units only after a number.
    static const QRegularExpression unit(
        uR"((?<one>(?<![\w.,])(?:1|[Aa])\h)?\b(?<symbol>[KMGT]iB|GB/s|Gb/s|TFLOPS|(?<=\d\h)(?:GB|ms|s))\b)"_s);
    QList<QRegularExpressionMatch> matches;
    for (const QRegularExpressionMatch& match : unit.globalMatch(written))
        matches << match;
    for (const QRegularExpressionMatch& match : matches | std::views::reverse) {
        written.replace(match.capturedStart(u"symbol"), match.capturedLength(u"symbol"),
                        unitInWords(match.capturedView(u"symbol"), match.hasCaptured(u"one") ? 1 : 2));
    }
    // A synthesiser drops the dash of a range, or names it.
    static const QRegularExpression range(uR"((\d+(?:[.,]\d+)*|\b[A-Z])–(\d+(?:[.,]\d+)*|[A-Z]\b))"_s);
    return written.replace(range, Tr::tr("%1 to %2", "a range").arg(u"\\1"_s, u"\\2"_s));
}

QString withUnitsAttached(QString written)
{
    static const QRegularExpression gap(uR"((?<=[\d}]) (?=(?:[KMGT]iB|GB|Gb|TFLOPS|m?s)\b))"_s);
    return written.replace(gap, u"\u00A0"_s);
}

} // namespace shardwise::text
