#pragma once

#include "core/cluster/Hardware.h"
#include "core/model/Model.h"
#include "io/JsonFields.h"

namespace shardwise {

/// A selected value and the size, name or path that selected it. Both are empty while it is unset.
template <typename Value>
struct Choice {
    QString key;
    std::optional<Value> value;

    bool operator==(const Choice&) const = default;
};

/// These read the keys "model" and "gpu", which hold a built-in name or a whole description.
[[nodiscard]] Choice<Model> readModelChoice(io::JsonFields& scene);
[[nodiscard]] Choice<GpuType> readGpuChoice(io::JsonFields& scene);
[[nodiscard]] QJsonValue modelJson(const Choice<Model>& choice);
[[nodiscard]] QJsonValue gpuJson(const GpuType& gpu);

} // namespace shardwise
