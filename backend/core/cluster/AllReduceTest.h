#pragma once

#include "core/cluster/Hardware.h"

namespace shardwise {

/// One table of nccl-tests' all_reduce_perf.
struct AllReduceTest {
    /// The kind of link that bounds it.
    enum class Link { Unknown, Fast, Pcie, Network };

    BytesPerSecond peak = 0; ///< Of its bus bandwidth.
    Bytes largestMessage = 0;
    int ranks = 0; ///< These three are left empty unless it lists its devices.
    int hosts = 0;
    std::string product;

    /// Smaller messages measure latency more than bandwidth.
    [[nodiscard]] bool showsBandwidth() const { return largestMessage >= 64 * mebibyte; }
    [[nodiscard]] bool mayMissPeak() const { return largestMessage < gibibyte; }

    [[nodiscard]] Link linkIn(const Interconnect& wires) const;
    /// What this wiring should reach in it. Its link must be known.
    [[nodiscard]] BytesPerSecond expectedOf(const Interconnect& wires) const;
    [[nodiscard]] bool isFarBelow(const Interconnect& wires) const { return peak < 0.5 * expectedOf(wires); }

    /// Replaces the assumed bandwidth of its link.
    void applyTo(Interconnect& wires, const GpuType& gpu) const;

    bool operator==(const AllReduceTest&) const = default;
};

} // namespace shardwise
