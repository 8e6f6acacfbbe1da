#include "core/cluster/Network.h"

#include <algorithm>
#include <utility>

namespace shardwise {

double PortUse::trainingGigabitsPerSecond() const
{
    return training.empty() ? 0 : static_cast<double>(training.size()) * training.front().gigabitsPerSecond;
}

PortUse sortByUse(const std::vector<Port>& ports)
{
    const auto rank = [](const Port& port) {
        return std::pair(port.active && port.layer == Port::Layer::InfiniBand,
                         port.active ? port.gigabitsPerSecond : 0);
    };
    const auto best = std::ranges::max_element(ports, {}, rank);
    PortUse use;
    for (const Port& port : ports) {
        if (!port.active)
            use.down.push_back(port);
        else
            (rank(port) == rank(*best) ? use.training : use.leftOut).push_back(port);
    }
    return use;
}

std::optional<double> Switch::oversubscription() const
{
    if (hostGigabitsPerSecond == 0 || uplinkGigabitsPerSecond == 0)
        return std::nullopt;
    return hostGigabitsPerSecond / uplinkGigabitsPerSecond;
}

} // namespace shardwise
