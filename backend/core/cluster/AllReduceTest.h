#pragma once

#include "core/cluster/Hardware.h"

namespace shardwise {

/// One table of nccl-tests' all_reduce_perf.
struct AllReduceTest {
    /// The kind of link that limits the test's bandwidth.
    enum class Link { Unknown, Fast, Pcie, Network };

    /// Where the bus bandwidth falls to less than half of its peak, and stays there.
    struct Collapse {
        Bytes from = 0;
        BytesPerSecond bandwidth = 0; ///< At the largest message.

        bool operator==(const Collapse&) const = default;
    };

    BytesPerSecond peak = 0; ///< Peak bus bandwidth.
    Bytes largestMessage = 0;
    std::optional<Collapse> collapse;
    int ranks = 0; ///< `ranks`, `hosts` and `product` are set only if the output lists its devices.
    int hosts = 0;
    std::string product;

    /// The bus bandwidth for large messages, which are what training sends.
    [[nodiscard]] BytesPerSecond sustained() const { return collapse ? collapse->bandwidth : peak; }

    /// Smaller messages measure latency more than bandwidth.
    [[nodiscard]] bool showsBandwidth() const { return largestMessage >= 64 * mebibyte; }
    [[nodiscard]] bool mayMissPeak() const { return largestMessage < gibibyte; }

    [[nodiscard]] Link linkIn(const Interconnect& wires) const;
    /// The bus bandwidth that `wires` should reach in this test. `linkIn` must not be `Unknown`.
    [[nodiscard]] BytesPerSecond expectedOf(const Interconnect& wires) const;
    [[nodiscard]] bool isFarBelow(const Interconnect& wires) const { return peak < 0.5 * expectedOf(wires); }
    /// Whether the peak is impossibly high for these GPUs and this wiring. Such a test is ignored.
    [[nodiscard]] bool isBeyond(const Interconnect& wires, const GpuType& gpu) const;

    /// Replaces the assumed bandwidth of the tested link with the measured one.
    void applyTo(Interconnect& wires, const GpuType& gpu) const;

    bool operator==(const AllReduceTest&) const = default;
};

} // namespace shardwise
