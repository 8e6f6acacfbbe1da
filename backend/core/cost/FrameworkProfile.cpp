#include "core/cost/FrameworkProfile.h"

#include "core/cost/Collectives.h"

#include <algorithm>
#include <string_view>

namespace shardwise {
namespace {

constexpr FrameworkProfile generic{.launchesEachExpert = true};

// Transformer Engine has a buffer for each of the twelve products that it overlaps.
constexpr FrameworkProfile megatron{.tunedMatrices = true,
                                    .currentAttention = true,
                                    .launchesEachExpert = true,
                                    .overlapBuffers = 12,
                                    .unfused = FrameworkProfile::Unfused::Never};

constexpr FrameworkProfile deepSpeed{.currentAttention = true,

                                     .splitsVocabulary = false,
                                     .unfused = FrameworkProfile::Unfused::UnlessLiger,
                                     .usualLoss = Loss::Chunked,
                                     .usualGradients = GradientPrecision::Bf16,
                                     .perFusedLogit = 8,
                                     .allocatesAsItGoes = true,
                                     .fragmentation = 0.15,
                                     .runsOnTrl = true};

constexpr FrameworkProfile torchtitan{.currentAttention = true,
                                      .overlapBuffers = 1,
                                      .unfused = FrameworkProfile::Unfused::UnlessCompiled,
                                      .selective =
                                          FrameworkProfile::Selective::AllButScoresAndEverySecondProduct,
                                      .perFusedLogit = 8,
                                      .allocatesAsItGoes = true,
                                      .fragmentation = 0.15,
                                      .native = true,
                                      .reducesEachMicroBatch = true};

constexpr FrameworkProfile transformers{.currentAttention = true,

                                        .unfused = FrameworkProfile::Unfused::UnlessLiger,
                                        .usualLoss = Loss::Chunked,
                                        .perFusedLogit = 8,
                                        .allocatesAsItGoes = true,
                                        .fragmentation = 0.15,
                                        .native = true,
                                        .runsOnTrl = true};

} // namespace

const FrameworkProfile& profileOf(std::optional<Framework> framework)
{
    if (!framework)
        return generic;
    switch (*framework) {
    case Framework::Megatron: return megatron;
    case Framework::DeepSpeed: return deepSpeed;
    case Framework::Torchtitan: return torchtitan;
    case Framework::Transformers: break;
    }
    return transformers;
}

Loss lossOf(const Job& job)
{
    const FrameworkProfile& profile = profileOf(job.framework);
    const Technique& technique = job.technique;
    const Loss loss = technique.loss.value_or(profile.usualLoss);
    // FP8 gains nothing without compiling, and overlap does not start.
    const bool compiled =
        profile.unfused == FrameworkProfile::Unfused::UnlessCompiled
        && (technique.precision == Precision::Fp8 || technique.tensorOverlap.value_or(false));
    return compiled && loss == Loss::Plain ? Loss::Fused : loss;
}

GradientPrecision gradientsOf(const Job& job)
{
    return job.technique.gradients.value_or(profileOf(job.framework).usualGradients);
}

bool ligerSupports(const Model& model, const GpuType& gpu)
{
    static constexpr auto families = std::to_array<std::string_view>({"deepseek_v2",
                                                                      "deepseek_v3",
                                                                      "exaone4",
                                                                      "falcon_h1",
                                                                      "gemma",
                                                                      "gemma2",
                                                                      "gemma3_text",
                                                                      "gemma4_text",
                                                                      "glm4",
                                                                      "gpt_oss",
                                                                      "granite",
                                                                      "llama",
                                                                      "llama4_text",
                                                                      "ministral",
                                                                      "mistral",
                                                                      "mixtral",
                                                                      "nemotron",
                                                                      "olmo2",
                                                                      "olmo3",
                                                                      "phi3",
                                                                      "qwen2",
                                                                      "qwen2_5_vl",
                                                                      "qwen2_5_vl_text",
                                                                      "qwen2_vl",
                                                                      "qwen2_vl_text",
                                                                      "qwen3",
                                                                      "qwen3_5_moe_text",
                                                                      "qwen3_5_text",
                                                                      "qwen3_moe",
                                                                      "qwen3_next",
                                                                      "qwen3_vl_moe_text",
                                                                      "qwen3_vl_text",
                                                                      "smollm3"});
    return gpu.hasBf16()
           && std::ranges::count(families, model.family.empty() ? model.builtAs : model.family) > 0;
}

bool needsFlexAttention(const Model& model)
{
    return model.builtAs == "gemma2" || model.builtAs == "gpt_oss";
}

Execution executionOf(const Model& model, const GpuType& gpu, const Job& job)
{
    using enum FrameworkProfile::Unfused;
    const FrameworkProfile& profile = profileOf(job.framework);
    const bool plain = lossOf(job) == Loss::Plain;
    Execution execution{job};
    execution.unfused = (profile.unfused == UnlessCompiled && plain)
                        || (profile.unfused == UnlessLiger && (plain || !ligerSupports(model, gpu)));
    execution.masksWindows = profile.runsOnTrl && !needsFlexAttention(model);
    return execution;
}

bool mayOverlapTensor(const Job& job, const Hardware& hardware, const Layout& layout)
{
    const FrameworkProfile& profile = profileOf(job.framework);
    const bool uncompiled =
        profile.unfused == FrameworkProfile::Unfused::UnlessCompiled && lossOf(job) == Loss::Plain;
    // Its kernels write straight into the other GPUs' memory.
    return profile.overlapBuffers > 0 && layout.sequenceParallel() && !uncompiled && hardware.gpu.hasBf16()
           && hardware.interconnect.link == GpuLink::NvLink
           && reachOf(layout.tensorGroup(), hardware) == Reach::FastGroup;
}

bool dispatchesByNode(const Job& job, const Hardware& hardware, const Layout& layout)
{
    // DeepEP joins up to 20 nodes of 8 GPUs on NVLink, and HybridEP also racks.
    constexpr int node = 8;
    constexpr int mostNodes = 20;
    const bool deepEp =
        hardware.interconnect.fastGroup == node && layout.ep() % node == 0 && layout.ep() <= mostNodes * node;
    return !job.framework
           || (job.framework == Framework::Megatron && hardware.gpu.isHopperOrLater()
               && (deepEp || hardware.hasRacks()));
}

} // namespace shardwise
