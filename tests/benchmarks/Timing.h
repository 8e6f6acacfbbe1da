#pragma once

#include <QElapsedTimer>
#include <QList>

#include <algorithm>
#include <functional>

namespace shardwise::test {

/// The short form measures the same things, with fewer rounds and for less time.
template <typename T>
[[nodiscard]] T fullOrShort(T full, T shortened)
{
    return qEnvironmentVariableIsSet("SHORT_BENCHMARK") ? shortened : full;
}

[[nodiscard]] inline double median(QList<double> values)
{
    std::ranges::sort(values);
    return values[values.size() / 2];
}

[[nodiscard]] inline double milliseconds(const std::function<void()>& work)
{
    QElapsedTimer clock;
    clock.start();
    work();
    return static_cast<double>(clock.nsecsElapsed()) / 1e6;
}

[[nodiscard]] inline double medianMilliseconds(int rounds, const std::function<void()>& work)
{
    QList<double> times(rounds);
    std::ranges::generate(times, [&] { return milliseconds(work); });
    return median(times);
}

} // namespace shardwise::test
