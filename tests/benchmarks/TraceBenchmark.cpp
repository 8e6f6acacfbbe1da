// Times the building of the traces with the most events: of those that the screen plays, and of those that
// the command line takes.

#include "benchmarks/Timing.h"
#include "core/simulate/StepRun.h"

#include <QString>
#include <QTextStream>

using namespace shardwise;

namespace {

void report(const char* name, const sim::StepSetup& setup)
{
    std::size_t events = 0;
    const double time =
        test::medianMilliseconds(9, [&] { events = sim::runStep(setup).replay.trace().events.size(); });
    QTextStream(stdout) << QString::asprintf("  %-36s %6zu events   %5.1f ms\n", name, events, time);
}

} // namespace

int main()
{
    constexpr sim::ToySize largest{.layers = 16, .width = 16, .batch = 64};
    constexpr auto split = Schedule::Kind::ZeroBubble;
    constexpr auto fsdp = ZeroStage::Weights;
    QTextStream(stdout) << "traces, medians of 9\n";
    report("screen, DP 8, ZeRO-3", {.dp = 8, .zero = fsdp, .microBatches = 4, .size = {4, 8, 32}});
    report("screen, PP 8",
           {.pp = 8, .schedule = split, .microBatches = 16, .recompute = true, .size = {16, 4, 16}});
    report("screen, DP 2 x TP 2 x PP 4, ZeRO-3",
           {.dp = 2, .tp = 2, .pp = 4, .zero = fsdp, .microBatches = 4, .size = {8, 8, 8}});
    report("command line, DP 16, ZeRO-3",
           {.dp = 16, .zero = fsdp, .schedule = split, .microBatches = 4, .size = largest});
    report("command line, TP 16", {.tp = 16, .schedule = split, .microBatches = 64, .size = largest});
    report("command line, DP 2 x TP 8, ZeRO-3",
           {.dp = 2, .tp = 8, .zero = fsdp, .schedule = split, .microBatches = 32, .size = largest});
    return 0;
}
