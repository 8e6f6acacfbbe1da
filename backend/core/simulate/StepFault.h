#pragma once

namespace shardwise::fault {

/// A setting of a simulated step that cannot work, with the two numbers that clash.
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
        TooFewTokens,    ///< The pieces that they are cut into, and the tokens.
        TooFewExperts,   ///< The GPUs, and the experts.
        TooManyVisits,   ///< The experts that a token visits, and all of them.
        NoSuchStage,     ///< The slow stage, and PP.
        NoSuchMicroBatch ///< The one to follow, and the micro-batches.
    };

    Kind kind = Kind::TooManyGpus;
    int asked = 0;
    int against = 0;
};

} // namespace shardwise::fault
