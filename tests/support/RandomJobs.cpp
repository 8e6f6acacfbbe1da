#include "support/RandomJobs.h"

#include "io/cluster/GpuCatalogue.h"
#include "io/frameworks/Frameworks.h"
#include "io/model/ModelSource.h"
#include "text/ScenarioText.h"
#include "text/plan/EstimateText.h"
#include "text/plan/LayoutText.h"

namespace shardwise::test {

QByteArray Request::name() const
{
    return QStringList{text::scenarioTitle(model, hardware), text::jobName(costs().job()),
                       text::pinnedSettings(inputs.pins)}
        .join(", ")
        .toUtf8();
}

int randomValue(Setting setting, SeededRandom& random)
{
    const Range allowed = allowedValues(setting);
    return allowed.least == 0 ? random.between(0, static_cast<int>(allowed.most))
                              : random.pick(std::array{1, 1, 2, 2, 4, 8});
}

Request randomRequest(SeededRandom& random)
{
    const auto oneIn = [&random](int count) { return random.below(count) == 0; };
    Request request{.model = oneIn(5) ? modelOfSize(random.pick(std::array{1e9, 13e9, 175e9}))
                                      : random.pick(io::modelPresets()),
                    .hardware = {.gpu = random.pick(io::gpuCatalogue()),
                                 .gpus = random.pick(std::array{1, 2, 4, 8, 16, 24, 40, 64, 128})}};
    PlanInputs& inputs = request.inputs;
    if (oneIn(2))
        inputs.sequenceLength = random.pick(std::array{1024, 3000, 8192, 32'768, 131'072});
    if (oneIn(3))
        inputs.globalBatch = random.pick(std::array{8, 48, 256});
    inputs.technique.attention = oneIn(4) ? AttentionKernel::Standard : AttentionKernel::Flash;
    inputs.technique.gradients = oneIn(2) ? GradientPrecision::Bf16 : GradientPrecision::Fp32;
    if (oneIn(4)) {
        inputs.technique.method = random.pick(std::array{Method::Full, Method::Lora, Method::Qlora});
        inputs.technique.offload = random.pick(std::array{Offload::None, Offload::Optimizer, Offload::All});
    }
    if (request.hardware.gpu.hasFp8() && !inputs.technique.adapts() && oneIn(6))
        inputs.technique.precision = Precision::Fp8;
    if (!oneIn(3))
        inputs.pins.framework = random.pick(io::frameworks());
    else
        inputs.textbook = oneIn(2);
    for (const Setting setting : allSettings) {
        if (oneIn(8))
            inputs.pins[setting] = randomValue(setting, random);
    }
    return request;
}

} // namespace shardwise::test
