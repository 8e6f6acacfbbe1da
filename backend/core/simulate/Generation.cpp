#include "core/simulate/Generation.h"

namespace shardwise::sim {

Generation::Generation(ServingModel served) : m_served(std::move(served))
{
    const ServingLayout layout{.tp = m_served.hardware().gpus};
    const double count = users();
    for (const int written : {1, 2, answerLength / 4, answerLength / 2, answerLength}) {
        // The cache has every token but the one that is being written.
        Workload soFar = m_served.workload();
        soFar.prompt += written - 2;
        soFar.answer = 1;
        const ServingModel now = m_served.with(soFar);
        m_memory = now.estimate(layout).memory;
        Pass pass{.written = written, .cache = count * m_memory.perRequest};
        if (written == 1) {
            // Each prompt has a pass of its own, in which attention is arithmetic too.
            const ServingStep step = now.stepOf(layout, 0, prompt());
            pass.arithmetic = count * (step.arithmetic + step.cache);
            pass.readingWeights = count * step.reading;
            pass.besides = count * (step.traffic + step.fixed);
            pass.total = count * step.total();
        } else {
            const ServingStep step = now.stepOf(layout, count, 0);
            pass.arithmetic = step.arithmetic;
            pass.readingWeights = step.reading;
            pass.readingCache = step.cache;
            pass.besides = step.traffic + step.fixed;
            pass.total = step.total();
        }
        m_passes.push_back(pass);
    }
}

} // namespace shardwise::sim
