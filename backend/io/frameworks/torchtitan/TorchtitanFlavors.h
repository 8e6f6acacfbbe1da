#pragma once

#include "core/model/Model.h"

namespace shardwise::io {

/// A model that is built into torchtitan, which cannot take its sizes from a config.
struct TorchtitanFlavor {
    const char* name;
    const char* flavor;
    const char* file; ///< torchtitan's config to merge into: this flavor's, or a sibling's.
    int layers;
    int hidden;
    double parameters; ///< Matching the exact count stands in for the other sizes.
    double rotaryBase;
    const char* rotaryScaling;
    double normEpsilon;
};

/// Null if no flavor matches the model.
[[nodiscard]] const TorchtitanFlavor* torchtitanFlavorOf(const Model& model);

} // namespace shardwise::io
