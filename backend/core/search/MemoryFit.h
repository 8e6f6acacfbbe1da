#pragma once

#include "core/Units.h"

namespace shardwise {

enum class FitVerdict {
    Fits,
    Tight,
    MayNotFit, ///< So tight that it is within the estimate's error.
    TooLarge
};

/// Whether a layout's memory fits, which takes far less work to find than its time.
struct MemoryFit {
    Bytes need = 0;     ///< On the fullest GPU.
    Bytes hostPeak = 0; ///< In the RAM of a node.
    FitVerdict verdict = FitVerdict::Fits;
    bool shortOfRam = false;   ///< The layout fits the GPUs but not the host RAM.
    bool isLowerBound = false; ///< The layout is too large, and `need` was copied from a smaller one.

    [[nodiscard]] bool fits() const { return verdict != FitVerdict::TooLarge; }
    /// Compares GPU memory, or host RAM if both layouts are short of RAM only.
    [[nodiscard]] bool isLeanerThan(const MemoryFit& other) const
    {
        return shortOfRam && other.shortOfRam && hostPeak != other.hostPeak ? hostPeak < other.hostPeak
                                                                            : need < other.need;
    }
};

} // namespace shardwise
