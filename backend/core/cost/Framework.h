#pragma once

#include <vector>

namespace shardwise {

struct FrameworkSpec;

/// A training framework, such as Megatron-LM. The core knows it only by its spec, which lasts as long as the
/// program.
class Framework {
public:
    explicit Framework(const FrameworkSpec& spec) : m_spec(&spec) {}

    const FrameworkSpec* operator->() const { return m_spec; }
    bool operator==(const Framework&) const = default;

private:
    const FrameworkSpec* m_spec;
};

using Frameworks = std::vector<Framework>;

} // namespace shardwise
