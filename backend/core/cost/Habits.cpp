#include "core/cost/Habits.h"

namespace shardwise {
namespace {

constexpr Habits generic{.gathersUnseenKeys = false, .launchesEachExpert = true};

constexpr Habits megatron{.tunedMatrices = true,
                          .currentAttention = true,
                          .launchesEachExpert = true,
                          .unfused = Habits::Unfused::Never};

// It trains a model of Transformers, and so has the same kernels.
constexpr Habits deepSpeed{.currentAttention = true,
                           .unfused = Habits::Unfused::WithAPlainLoss,
                           .usualLoss = Loss::Plain,
                           .perFusedLogit = 8,
                           .allocatesAsItGoes = true,
                           .fragmentation = 0.15};

constexpr Habits torchtitan{.currentAttention = true,
                            .unfused = Habits::Unfused::WithAPlainLoss,
                            .selective = Habits::Selective::AllButScoresAndEverySecondProduct,
                            .usualLoss = Loss::Plain,
                            .perFusedLogit = 8,
                            .allocatesAsItGoes = true,
                            .fragmentation = 0.15,
                            .native = true};

constexpr Habits transformers{.currentAttention = true,
                              .unfused = Habits::Unfused::WithAPlainLoss,
                              .usualLoss = Loss::Plain,
                              .perFusedLogit = 8,
                              .allocatesAsItGoes = true,
                              .fragmentation = 0.15,
                              .native = true,
                              .stepMakesTemporary = true,
                              .keepsInputGradients = true};

} // namespace

const Habits& habitsOf(std::optional<Framework> framework)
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

} // namespace shardwise
