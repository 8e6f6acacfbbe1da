#include "viewmodels/common/Segment.h"

#include "text/Format.h"
#include "text/Tr.h"

namespace shardwise {

QList<Segment> segmentsOf(const ModelState& state, Bytes fullLength)
{
    const auto segment = [fullLength](Hue::Meaning hue, const QString& label, Bytes bytes) {
        return Segment{.hue = hue,
                       .label = label,
                       .amount = text::gibibytesInDetail(bytes),
                       .share = bytes / fullLength};
    };
    return {segment(Hue::Weights, Tr::tr("Weights"), state.weights),
            segment(Hue::Gradients, Tr::tr("Gradients"), state.gradients),
            segment(Hue::Optimizer, Tr::tr("Optimizer"), state.optimizer)};
}

} // namespace shardwise
