#pragma once

#include <vector>

namespace shardwise {

struct FrameworkSpec;

/// A handle to a training framework, such as Megatron-LM. The core sees only its spec, which must live as
/// long as the program.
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
