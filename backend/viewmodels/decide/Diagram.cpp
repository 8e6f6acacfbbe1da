#include "viewmodels/decide/Diagram.h"

#include "core/decide/Decide.h"
#include "text/Format.h"
#include "text/decide/DiagramText.h"

namespace shardwise {

void Diagram::show(const Decision& decision)
{
    m_decision = decision;
    m_ranks.show(fit().layout, decision.model.shape.layers(), decision.hardware);
    emit changed();
}

Fit Diagram::fit() const
{
    const Fit* found = m_decision.fit();
    return found != nullptr ? *found : Fit{.perGpu = wholeModelState(m_decision.model.parameters)};
}

Diagram::Kind Diagram::kind() const
{
    if (m_decision.shortfall() != nullptr)
        return Shortage;
    switch (fit().strategy) {
    case Strategy::SingleGpu: return OneGpu;
    case Strategy::Data: return Replicas;
    case Strategy::ZeroData: return Shards;
    case Strategy::TensorData:
    case Strategy::TensorPipelineData: break;
    }
    return Grid;
}

Bytes Diagram::usable() const
{
    return usableMemory(m_decision.hardware.gpu) * (kind() == Shortage ? gpus() : 1);
}

Bytes Diagram::fullLength() const
{
    return kind() == Shortage ? std::max(fit().perGpu.total(), usable()) : m_decision.hardware.gpu.memory;
}

QString Diagram::description() const
{
    return text::figureDescription(m_decision);
}

int Diagram::neededGpus() const
{
    const Shortfall* shortfall = m_decision.shortfall();
    return shortfall != nullptr ? shortfall->minimumGpus.value_or(0) : 0;
}

QList<Segment> Diagram::held() const
{
    return segmentsOf(fit().perGpu, fullLength());
}

double Diagram::limitShare() const
{
    return usable() / fullLength();
}

QString Diagram::limit() const
{
    return text::memory(usable());
}

QList<Segment> Diagram::whole() const
{
    const ModelState state = wholeModelState(m_decision.model.parameters);
    return segmentsOf(state, state.total());
}

QString Diagram::freeMemory() const
{
    return text::gibibytesInDetail(usable() - fit().perGpu.total());
}

QString Diagram::reservedMemory() const
{
    const GpuType& gpu = m_decision.hardware.gpu;
    return text::gibibytesInDetail(gpu.memory - usableMemory(gpu));
}

QString Diagram::sum() const
{
    return text::stateSum(fit().perGpu);
}

QString Diagram::describe(int gpu) const
{
    return text::figurePart(m_decision, gpu);
}

} // namespace shardwise
