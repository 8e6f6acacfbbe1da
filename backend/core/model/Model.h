#pragma once

#include "core/Units.h"
#include "core/model/ModelShape.h"

#include <string>

namespace shardwise {

inline constexpr Range allowedParameters{.least = 1e6, .most = 1e14};

struct Model {
    enum class Origin {
        Size,         ///< The count was given; the shape is a typical one.
        KnownFamily,  ///< The count is exact.
        UnknownFamily ///< The usual keys were read; the count is approximate.
    };

    std::string name;
    std::string family; ///< The config's model type, if it has one.
    Origin origin = Origin::Size;
    double parameters = 0;
    double activeParameters = 0;
    ModelShape shape;
    std::string config; ///< The JSON that it was read from, for a workspace to carry.

    bool operator==(const Model&) const = default;
};

/// Exactly `parameters` parameters, in a typical shape.
[[nodiscard]] Model modelOfSize(double parameters);

[[nodiscard]] Model modelOfShape(ModelShape shape, Model::Origin origin = Model::Origin::KnownFamily);

} // namespace shardwise
