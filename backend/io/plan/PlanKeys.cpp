#include "io/plan/PlanKeys.h"

using namespace Qt::StringLiterals;

namespace shardwise::io {

QString keyOf(Framework framework)
{
    return QString::fromStdString(framework->key);
}

QString keyOf(TimePart part)
{
    switch (part) {
    case TimePart::Compute: return u"compute"_s;
    case TimePart::Tensor: return u"tp"_s;
    case TimePart::Context: return u"cp"_s;
    case TimePart::Expert: return u"ep"_s;
    case TimePart::Sends: return u"pp"_s;
    case TimePart::Bubble: return u"bubble"_s;
    case TimePart::Data: return u"dp"_s;
    case TimePart::Offload: return u"offload"_s;
    case TimePart::Optimizer: break;
    }
    return u"optimizer"_s;
}

QString keyOf(MemoryPart part)
{
    switch (part) {
    case MemoryPart::Weights: return u"weights"_s;
    case MemoryPart::Gradients: return u"gradients"_s;
    case MemoryPart::Optimizer: return u"optimizer"_s;
    case MemoryPart::Activations: return u"activations"_s;
    case MemoryPart::Logits: return u"logits"_s;
    case MemoryPart::Buffers: return u"buffers"_s;
    case MemoryPart::Headroom: break;
    }
    return u"headroom"_s;
}

QString keyOf(FitVerdict verdict)
{
    switch (verdict) {
    case FitVerdict::Fits: return u"fits"_s;
    case FitVerdict::Tight:
    case FitVerdict::MayNotFit: return u"tight"_s;
    case FitVerdict::TooLarge: break;
    }
    return u"too-large"_s;
}

} // namespace shardwise::io
