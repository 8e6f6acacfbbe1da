#pragma once

namespace shardwise::fault {

/// An invalid setting of a simulated step. Each kind's comment names `asked`, then `against`.
struct BadStep {
    enum class Kind {
        TooManyGpus,     ///< DP × TP × PP, and the limit.
        TooNarrow,       ///< TP, and the width.
        TooFewRows,      ///< DP under ZeRO, and the rows of the smallest shard.
        UnevenLayers,    ///< The chunks of the pipeline, and the layers.
        UnpairedLayers,  ///< TP, and the layers of a chunk.
        UnevenBatch,     ///< The micro-batches of all replicas, and the batch.
        NotInterleaved,  ///< The chunks of a stage.
        NothingToWeave,  ///< PP, and the chunks of a stage.
        UnevenRounds,    ///< PP, and the micro-batches.
        TooFewTokens,    ///< The pieces of the sequence, and the tokens.
        TooFewExperts,   ///< The GPUs, and the experts.
        TooManyVisits,   ///< Top-k, and the experts.
        NoSuchStage,     ///< The slow stage, and PP.
        NoSuchMicroBatch ///< The micro-batch to follow, and the micro-batches.
    };

    Kind kind = Kind::TooManyGpus;
    int asked = 0;
    int against = 0;
};

} // namespace shardwise::fault
