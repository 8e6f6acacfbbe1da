#pragma once

#include <optional>
#include <string>
#include <vector>

namespace shardwise {

/// A network port of one node.
struct Port {
    enum class Layer { Unknown, InfiniBand, Ethernet };

    std::string name;             ///< Empty if only a rate was given.
    double gigabitsPerSecond = 0; ///< 0 where the command gives no rate.
    Layer layer = Layer::Unknown;
    bool active = true; ///< A port that is down still prints a rate.

    bool operator==(const Port&) const = default;
};

/// A node's ports by their use.
struct PortUse {
    std::vector<Port> training; ///< The fastest active InfiniBand ports, or Ethernet if there are none.
    std::vector<Port> leftOut;  ///< The other active ones, which usually serve storage.
    std::vector<Port> down;

    [[nodiscard]] double trainingGigabitsPerSecond() const;
    [[nodiscard]] bool lacksRates() const { return !training.empty() && trainingGigabitsPerSecond() == 0; }
};

[[nodiscard]] PortUse sortByUse(const std::vector<Port>& ports);

struct Switch {
    std::string name;
    int hosts = 0; ///< Attached adapters or nodes. A switch that has any is a leaf.
    double hostGigabitsPerSecond = 0;
    double uplinkGigabitsPerSecond = 0;

    /// Host bandwidth over uplink bandwidth, where both are known.
    [[nodiscard]] std::optional<double> oversubscription() const;
    bool operator==(const Switch&) const = default;
};

} // namespace shardwise
