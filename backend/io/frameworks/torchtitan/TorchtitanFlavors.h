#pragma once

#include "core/model/Model.h"

namespace shardwise::io {

/// A model that torchtitan has code for. It takes no sizes from a config.
struct TorchtitanFlavor {
    const char* name;
    const char* flavor;
    const char* file; ///< The shipped settings to merge into: its own, or a sibling's.
    int layers;
    int hidden;
    double parameters; ///< Which settles all the other sizes.
    double rotaryBase;
    const char* rotaryScaling;
    double normEpsilon;
};

/// Null for any other model.
[[nodiscard]] const TorchtitanFlavor* torchtitanFlavorOf(const Model& model);

} // namespace shardwise::io
