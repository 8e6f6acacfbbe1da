// Prints answers of the core, which has to give the same ones with every compiler and library.

#include "core/decide/Decide.h"
#include "core/learn/Exercises.h"
#include "core/plan/Planner.h"
#include "core/serve/ServingPlan.h"
#include "core/simulate/StepRun.h"
#include "core/tensor/ShardedPass.h"

#include <iomanip>
#include <iostream>

using namespace shardwise;

namespace {

/// Libraries of mathematics may differ in their last digits.
constexpr int digits = 9;

void print(const char* name, const auto&... values)
{
    std::cout << name << std::setprecision(digits);
    ((std::cout << ' ' << values), ...);
    std::cout << '\n';
}

Hardware hardwareOf(int gpus)
{
    return {.gpu = {.name = "GPU",
                    .memory = 80 * gibibyte,
                    .memoryBandwidth = 3000 * gigabyte,
                    .peakFlops = 1000 * teraflops,
                    .sustainedShare = 0.6,
                    .attentionShare = 0.35,
                    .usualInterconnect = {.link = GpuLink::NvLink,
                                          .fastGroup = 8,
                                          .linkBandwidth = 370 * gigabyte,
                                          .pcieBandwidth = 25 * gigabyte,
                                          .nodeNetworkBandwidth = 400 * gigabyte}},
            .gpus = gpus};
}

void printPlans(const Model& model, const Hardware& hardware)
{
    print("model", model.parameters, model.shape.layers(), model.shape.hidden, hardware.gpus);
    print("decide", decide(model, hardware).fit() != nullptr);
    for (const Contender& each : planFor({}, model, hardware, {.textbook = true}).ranking.contenders) {
        const Layout& layout = each.estimate.layout;
        print("train", layout.tp(), layout.pp(), layout.cp(), static_cast<int>(layout.zero()),
              layout.microBatch(), each.estimate.step.total(), each.estimate.memory.need());
    }
    for (const ServingEstimate& each : planServing({model, {}, hardware, {}}).layouts)
        print("serve", each.layout.tp, each.layout.pp, each.usersHeld, each.speed.perToken);
}

/// A class shares a seed, whatever systems its members have.
void printSeeded(int seed)
{
    for (const Exercise& exercise : exercisesOf(seed, Subject::Mixed)) {
        std::visit(
            [](const auto& each) {
                if constexpr (requires { each.answer(); })
                    print("exercise", each.answer());
                else
                    print("exercise", each.answer);
            },
            exercise);
    }
    for (const int value : runPass({.seed = seed}).unsharded)
        print("tensor", value);
    const sim::StepRun run = sim::runStep({.dp = 2, .tp = 2, .pp = 2, .microBatches = 2, .seed = seed});
    print("step", run.compareWithOneGpu().different, run.peakStep(0));
}

} // namespace

int main()
{
    for (const double parameters : {1e9, 7e9, 70e9, 405e9}) {
        for (const int gpus : {1, 8, 24, 256})
            printPlans(modelOfSize(parameters), hardwareOf(gpus));
    }
    for (int seed = 0; seed < 50; ++seed)
        printSeeded(seed);
}
