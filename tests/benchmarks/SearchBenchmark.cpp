// Times whole searches on one core.

#include "core/plan/Search.h"
#include "support/Samples.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QTextStream>

#include <sys/resource.h>

using namespace shardwise;

namespace {

constexpr int rounds = 7;

void report(const char* model, int gpus, int batch)
{
    const CostModel costs = test::costs(model, gpus, {.globalBatch = batch});
    QList<qint64> times;
    std::int64_t estimated = 0;
    for (int round = 0; round < rounds; ++round) {
        QElapsedTimer clock;
        clock.start();
        estimated = search(costs, {}, 10).estimated;
        times << clock.nsecsElapsed();
    }
    std::ranges::sort(times);
    const Seconds median = static_cast<double>(times[rounds / 2]) / 1e9;
    rusage usage{};
    ::getrusage(RUSAGE_SELF, &usage);
    QTextStream(stdout) << QString::asprintf(
        "  %-15s on %5d: %6ld layouts in %5.1f ms, %.0f a second, peak %ld MiB\n", model, gpus, estimated,
        1000 * median, static_cast<double>(estimated) / median, usage.ru_maxrss / 1024);
}

} // namespace

int main(int argc, char* argv[])
{
    const QCoreApplication application(argc, argv);
    QTextStream(stdout) << "search, medians of " << rounds << '\n';
    report("Llama 3 70B", 256, 1024);
    report("Llama 3.1 405B", 16'384, 2048);
    report("DeepSeek-V3", 2048, 8192);
    return 0;
}
