#include "io/frameworks/torchtitan/TorchtitanFlavors.h"

#include <algorithm>
#include <array>

namespace shardwise::io {
namespace {

// From torchtitan/models at v0.2.2.
constexpr auto flavors = std::to_array<TorchtitanFlavor>({
    {"llama3", "8B", "llama3_8b", 32, 4096, 8'030'261'248, 5e5, "llama3", 1e-5},
    {"llama3", "70B", "llama3_70b", 80, 8192, 70'553'706'496, 5e5, "llama3", 1e-5},
    {"llama3", "405B", "llama3_405b", 126, 16384, 405'853'388'800, 5e5, "llama3", 1e-5},
    {"qwen3", "0.6B", "qwen3_0.6b", 28, 1024, 596'049'920, 1e6, "", 1e-6},
    {"qwen3", "1.7B", "qwen3_1.7b", 28, 2048, 1'720'574'976, 1e6, "", 1e-6},
    {"qwen3", "4B", "qwen3_1.7b", 36, 2560, 4'022'468'096, 1e6, "", 1e-6},
    {"qwen3", "8B", "qwen3_32b", 36, 4096, 8'190'735'360, 1e6, "", 1e-6},
    {"qwen3", "14B", "qwen3_32b", 40, 5120, 14'768'307'200, 1e6, "", 1e-6},
    {"qwen3", "32B", "qwen3_32b", 64, 5120, 32'762'123'264, 1e6, "", 1e-6},
    {"qwen3", "30B-A3B", "qwen3_32b", 48, 2048, 30'532'122'624, 1e6, "", 1e-6},
    {"qwen3", "235B-A22B", "qwen3_32b", 94, 4096, 235'093'634'560, 5e6, "", 1e-6},
    {"deepseek_v3", "16B", "deepseek_v3_16b", 27, 2048, 15'706'484'224, 1e4, "yarn", 1e-5},
    {"deepseek_v3", "236B", "deepseek_v3_16b", 60, 5120, 235'741'434'880, 1e4, "yarn", 1e-5},
    {"deepseek_v3", "671B", "deepseek_v3_671b", 61, 7168, 671'026'404'352, 1e4, "yarn", 1e-5},
});

} // namespace

const TorchtitanFlavor* torchtitanFlavorOf(const Model& model)
{
    const auto found = std::ranges::find_if(flavors, [&](const TorchtitanFlavor& each) {
        return each.layers == model.shape.layers() && each.hidden == model.shape.hidden
               && each.parameters == model.parameters;
    });
    return found != flavors.end() && model.origin == Model::Origin::KnownFamily ? &*found : nullptr;
}

} // namespace shardwise::io
