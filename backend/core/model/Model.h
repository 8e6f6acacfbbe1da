#pragma once

#include "core/Units.h"
#include "core/model/ModelShape.h"

#include <string>

namespace shardwise {

inline constexpr Range allowedParameters{.least = 1e6, .most = 1e14};

/// What a config says that the shape leaves out.
struct LeftOut {
    std::vector<std::string> keys;           ///< For an unknown family: the keys that look architectural.
    std::optional<std::string> quantisation; ///< The quantisation method; empty if unnamed.
    bool vision = false;
    bool audio = false;

    bool operator==(const LeftOut&) const = default;
};

struct Model {
    enum class Origin {
        Size,         ///< The count was given; the shape is a typical one.
        KnownFamily,  ///< The count is exact.
        UnknownFamily ///< The usual keys were read; the count is approximate.
    };

    std::string name;
    std::string repository; ///< The Hub name by which a preset was asked for. A preset stands for several.
    std::string family;     ///< The config's model type, if it has one.
    std::string builtAs = "llama"; ///< Its family's main type. A bare size is built as a Llama.
    Origin origin = Origin::Size;
    double parameters = 0;
    double activeParameters = 0;
    ModelShape shape;
    LeftOut leftOut;
    std::string config; ///< The JSON it was read from, to save in a workspace.

    bool operator==(const Model&) const = default;
};

/// Exactly `parameters` parameters, in a typical shape.
[[nodiscard]] Model modelOfSize(double parameters);

[[nodiscard]] Model modelOfShape(ModelShape shape, Model::Origin origin = Model::Origin::KnownFamily);

} // namespace shardwise
