#pragma once

#include "core/decide/Sizing.h"
#include "scenes/ScreenFormat.h"

namespace shardwise {

struct SizingState {
    Basis basis = Basis::Weights;
    std::optional<Seconds> backward; ///< A typed backward-pass time that overrides the cost model's.
    bool rivalShown = false;

    bool operator==(const SizingState&) const = default;
};

struct ClusterState {
    enum class Page { Node, Network, Groups, Checklist };

    Page page = Page::Node;
    SizingState sizing;
    std::optional<io::ClusterTexts> draft; ///< Text that was refused, or has yet to be read.

    bool operator==(const ClusterState&) const = default;
};

[[nodiscard]] ScreenFormat clusterFormat();

} // namespace shardwise
