#pragma once

#include "core/tensor/Derivation.h"

#include <QStringList>

/// Whole numbers as sums and lists.
namespace shardwise::text {

inline constexpr qsizetype mostProductsWritten = 10;

/// "3 × 2 + 1 × (−1)". A long sum is shortened.
[[nodiscard]] QString writtenProducts(const std::vector<Product>& products);

/// "5 + 1 + (−3)".
[[nodiscard]] QString sumOf(const Numbers& terms);

[[nodiscard]] QStringList integers(const Numbers& numbers);

/// "5, 1, and −3".
[[nodiscard]] QString listOf(const Numbers& numbers);

} // namespace shardwise::text
