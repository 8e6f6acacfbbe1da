#include "text/Format.h"

#include "text/Tr.h"

#include <QLocale>

#include <algorithm>
#include <cmath>

namespace shardwise::text {
namespace {

QString rounded(double value, int decimals)
{
    const double scale = std::pow(10.0, decimals);
    return number(std::round(value * scale) / scale);
}

/// Below 1, enough decimals for two figures.
int decimalsOfFraction(double value)
{
    return value > 0 && value < 1 ? 1 - static_cast<int>(std::floor(std::log10(value))) : 1;
}

int usualDecimals(double value)
{
    return value >= 100 ? 0 : decimalsOfFraction(value);
}

QString threeFigures(double value)
{
    return rounded(value, usualDecimals(value));
}

} // namespace

QString number(double value)
{
    return QLocale().toString(value, 'f', QLocale::FloatingPointShortest);
}

QString roundNumber(double value)
{
    if (value < 1000)
        return threeFigures(value);
    const double unit = std::pow(10.0, std::floor(std::log10(value)) - 2);
    return number(std::round(value / unit) * unit);
}

QString preciseNumber(double value)
{
    const int decimals = value > 0 ? 2 - static_cast<int>(std::floor(std::log10(value))) : 0;
    return rounded(value, std::max(0, decimals));
}

QString integer(int value)
{
    const QString digits = QLocale().toString(std::abs(qint64{value}));
    return value < 0 ? u'−' + digits : digits;
}

QString gibibytes(Bytes bytes)
{
    return threeFigures(bytes / gibibyte);
}

QString memory(Bytes bytes)
{
    return Tr::tr("%1 GiB").arg(gibibytes(bytes));
}

QString gibibytesInDetail(Bytes bytes)
{
    const double value = bytes / gibibyte;
    return QLocale().toString(value, 'f', decimalsOfFraction(value));
}

QString memoryInDetail(Bytes bytes)
{
    return Tr::tr("%1 GiB").arg(gibibytesInDetail(bytes));
}

std::pair<QString, QString> gibibytesCompared(Bytes need, Bytes limit)
{
    constexpr int mostDecimals = 10;
    const double left = need / gibibyte;
    const double right = limit / gibibyte;
    if (const int fewest = usualDecimals(std::max(left, right));
        rounded(left, fewest) != rounded(right, fewest))
        return {gibibytes(need), gibibytes(limit)};

    int decimals = usualDecimals(std::min(left, right));
    while (need > limit && decimals < mostDecimals && rounded(left, decimals) == rounded(right, decimals))
        ++decimals;
    return {rounded(left, decimals), rounded(right, decimals)};
}

QString mebibytes(Bytes bytes)
{
    return bytes < gibibyte ? smallMemory(bytes) : Tr::tr("%1 MiB").arg(number(std::round(bytes / mebibyte)));
}

QString smallMemory(Bytes bytes)
{
    return bytes < gibibyte ? Tr::tr("%1 MiB").arg(threeFigures(bytes / mebibyte)) : memory(bytes);
}

QString decimalMemory(Bytes bytes)
{
    return Tr::tr("%1 GB").arg(threeFigures(bytes / gigabyte));
}

QString duration(Seconds time)
{
    return Tr::tr("%1 s").arg(rounded(time, time >= 1 && time < 10 ? 2 : usualDecimals(time)));
}

QString durationInDetail(Seconds time)
{
    return Tr::tr("%1 s").arg(QLocale().toString(time, 'f', time < 1 ? 3 : time < 100 ? 2 : 0));
}

QString money(double amount)
{
    return amount < 100 ? QLocale().toString(amount, 'f', amount < 0.1 ? 3 : 2) : roundNumber(amount);
}

TimeUnit unitFor(Seconds time)
{
    // Minutes, hours and days start at two, so their names are plurals.
    if (time < 2 * minute)
        return {.length = 1, .name = Tr::tr("seconds"), .heading = Tr::tr("Seconds")};
    if (time < 2 * hour)
        return {.length = minute, .name = Tr::tr("minutes"), .heading = Tr::tr("Minutes")};
    if (time < 2 * day)
        return {.length = hour, .name = Tr::tr("hours"), .heading = Tr::tr("Hours")};
    return {.length = day, .name = Tr::tr("days"), .heading = Tr::tr("Days")};
}

QString longDuration(Seconds time)
{
    if (time < 2)
        return duration(time);
    const TimeUnit unit = unitFor(time);
    return Tr::tr("%1 %2", "5.2 hours").arg(roundNumber(time / unit.length), unit.name);
}

QString roughNumber(double value)
{
    const double unit = std::pow(10.0, std::floor(std::log10(value)) - 1);
    return roundNumber(std::round(value / unit) * unit);
}

QString milliseconds(Seconds time)
{
    return Tr::tr("%1 ms").arg(preciseNumber(1000 * time));
}

QString parameterCount(double parameters)
{
    const double unit = std::pow(10.0, std::floor(std::log10(std::max(1.0, parameters))) - 2);
    return exactParameterCount(std::round(parameters / unit) * unit);
}

QString exactParameterCount(double parameters)
{
    if (parameters >= 1e12)
        return Tr::tr("%1T", "trillions of parameters").arg(number(parameters / 1e12));
    if (parameters >= 1e9)
        return Tr::tr("%1B", "billions of parameters").arg(number(parameters / 1e9));
    return Tr::tr("%1M", "millions of parameters").arg(number(std::round(parameters) / 1e6));
}

QString percent(double share)
{
    const double value = 100 * share;
    if (value > 0 && value < 0.1)
        return Tr::tr("<%1%").arg(number(0.1));
    if (value > 99.9 && value < 100)
        return Tr::tr(">%1%").arg(number(99.9));
    return Tr::tr("%1%").arg(rounded(value, value < 1 || (value > 99 && value < 101) ? 1 : 0));
}

QString bandwidth(BytesPerSecond rate)
{
    return Tr::tr("%1 GB/s").arg(threeFigures(rate / gigabyte));
}

QString gpuCount(int gpus)
{
    return Tr::tr("%Ln GPU(s)", nullptr, gpus);
}

QString listOf(const QStringList& items)
{
    return QLocale().createSeparatedList(items);
}

QString shortListOf(const QStringList& items)
{
    constexpr qsizetype most = 8;
    if (items.size() <= most)
        return listOf(items);
    return listOf(
        items.first(most) << Tr::tr("%1 more").arg(number(static_cast<double>(items.size() - most))));
}

QString closed(const QString& title)
{
    return title.isEmpty() || QStringView(u".?!。？！").contains(title.back()) ? title
                                                                               : Tr::tr("%1.").arg(title);
}

QString paragraph(QStringList sentences)
{
    sentences.removeAll(QString());
    return sentences.join(u' ');
}

} // namespace shardwise::text
