#pragma once

#include "core/serve/ServingPlan.h"
#include "viewmodels/plan/LayoutDetail.h"
#include "viewmodels/plan/Plot.h"

/// What the window draws of a plan for serving.
namespace shardwise {

[[nodiscard]] QList<Segment> axesOf(const ServingLayout& layout);
/// Only the bar of a GPU that holds this much cache.
[[nodiscard]] LayoutDetail detailOf(const ServingMemory& memory, Bytes cache);
/// Its name, its verdict and its memory. The rest is for training.
[[nodiscard]] LayoutDetail detailOf(const ServingModel& served, const ServingEstimate& estimate);

/// Each user's speed against the speed in all, as users join. The first curve is the open layout's, whose
/// points these are, and the others are of the best with another TP. The reference is the user's own number.
[[nodiscard]] Plot joiningPlot(const ServingPlan& plan, const ServingEstimate& open);

} // namespace shardwise
