// Times whole searches: by the textbook, in Megatron-LM, and in all four frameworks as Plan does by default.

#include "benchmarks/Timing.h"
#include "core/plan/Planner.h"
#include "io/frameworks/Frameworks.h"
#include "support/Samples.h"

#include <QCoreApplication>
#include <QTextStream>

#include <sys/resource.h>

using namespace shardwise;

namespace {

constexpr int rounds = 15;

void report(const char* model, int gpus, int batch)
{
    const CostModel costs = test::costs(model, gpus, {.globalBatch = batch});
    std::int64_t estimated = 0;
    const double median =
        test::medianMilliseconds(rounds, [&] { estimated = search(costs, {}, 10).estimated; });
    const CostModel inMegatron = costs.in(test::framework("megatron"));
    const double megatron = test::medianMilliseconds(
        rounds, [&] { std::ignore = search(inMegatron, {.framework = test::framework("megatron")}, 10); });
    const double answer = test::medianMilliseconds(rounds, [&] {
        std::ignore = planFor(io::frameworks(), costs.model(), costs.hardware(), {.globalBatch = batch}, 10);
    });
    rusage usage{};
    ::getrusage(RUSAGE_SELF, &usage);
    QTextStream(stdout) << QString::asprintf("  %-15s on %5d: %6ld layouts in %5.1f ms, Megatron-LM in %.1f "
                                             "ms, all frameworks in %.1f ms, peak %ld MiB\n",
                                             model, gpus, estimated, median, megatron, answer,
                                             usage.ru_maxrss / 1024);
}

} // namespace

int main(int argc, char* argv[])
{
    const QCoreApplication application(argc, argv);
    QTextStream(stdout) << "search, medians of " << rounds << '\n';
    report("Llama 3 70B", 256, 1024);
    report("Llama 3.1 405B", 16'384, 2048);
    report("DeepSeek-V3", 2048, 8192);
    report("Kimi K2", 3072, 3072);
    return 0;
}
