#pragma once

#include "core/tensor/AllReduceSteps.h"
#include "core/tensor/ShardedPass.h"

#include <QString>

/// A sharded pass as a whole: its shape, its phases and its ring.
namespace shardwise::text {

/// "8 × 2".
[[nodiscard]] QString dimensions(int rows, int columns);

/// "row 3", "columns 2 to 5".
[[nodiscard]] QString spanName(Span span, Cut side);

/// Empty if there is no collective.
[[nodiscard]] QString collectiveName(Collective collective);

/// The size of W, and how wide each GPU's shard is.
[[nodiscard]] QString shapeSentence(TensorShape shape);

/// The few words that follow an operand's name.
[[nodiscard]] QString operandCaption(const ShardedPass& pass, Operand operand);

/// What all GPUs compute, or what one does if `gpu` is an index.
[[nodiscard]] QString computeSentence(const ShardedPass& pass, int gpu);
[[nodiscard]] QString collectiveSentence(const ShardedPass& pass);

/// Whether Y equals the unsharded product.
[[nodiscard]] QString comparison(const ShardedPass& pass);

/// What Megatron-LM calls this split.
[[nodiscard]] QString megatronNote(Split split);

/// "Reduce-scatter, step 2 of 6".
[[nodiscard]] QString ringTitle(const std::vector<AllReduceStep>& steps, int index);
[[nodiscard]] QString ringSentence(const std::vector<AllReduceStep>& steps, int index);
[[nodiscard]] QString ringCellSpeech(const AllReduceStep& step, int row, int gpu);

/// What goes wrong without a collective before the ReLU, shown on one row.
[[nodiscard]] QString columnsFirstSentence(const ColumnsFirst& columnsFirst);

/// Why the matrix cannot be split over this many GPUs.
[[nodiscard]] QString tooManyShards(TensorShape shape);

} // namespace shardwise::text
