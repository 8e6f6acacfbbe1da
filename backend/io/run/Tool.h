#pragma once

#include "io/run/Reading.h"

namespace shardwise::io {

/// The changes to a run's own files that save memory, cheapest first.
enum class RunLever {
    Loss,
    MicroBatch,
    Shard,
    Recompute,
    SmallOptimizer,
    Offload,
    Lora,
    Qlora,
    Length,
    Evaluation
};

/// A key with its new values.
using Edits = QList<std::pair<QString, QStringList>>;

/// The type of the weights that a tool trains, unless a key says otherwise.
enum class TrainedWeights { AsLoaded, Bf16, Fp32 };

/// A program that people train or serve with: its keys, its defaults, and how it spells each change.
struct Tool {
    QString name;
    bool (*isUsedBy)(const Reading&) = nullptr;
    QStringList modelKeys;
    QList<KeyRule> rules;
    /// Reads what takes more than one key, after the rules.
    void (*readRest)(Reading&) = nullptr;
    QMap<RunLever, Edits> levers;    ///< Those that are the same for every run.
    Syntax overrides = Syntax::Flag; ///< How its command line sets a key.
    bool hasSwitches = false;        ///< A flag that is true takes no value.
    bool hyphenates = false;         ///< Its flags have hyphens for underscores.
    TrainedWeights weights = TrainedWeights::AsLoaded;
    bool shardsBySection = false; ///< A section "fsdp_config" turns FSDP on by itself.
    bool hasOwnLoop = false;      ///< It is priced as a framework that it does not run on.
    bool hasOwnDpo = false;       ///< It works out DPO's loss itself, from all the logits.
    bool serves = false;          ///< It is an engine for inference, and no trainer.
};

/// Those that are built on the Trainer of Transformers, and torchtune. The last takes any run.
[[nodiscard]] QList<Tool> fineTuningTools();
/// Megatron-LM and torchtitan, which are read by the tables that write their exports.
[[nodiscard]] QList<Tool> pretrainingTools();
[[nodiscard]] Tool vllmTool();

/// Reads ZeRO and offload from the keys of DeepSpeed, FSDP and Accelerate, and with them the framework.
void readSharding(Reading& run);
void readGpuCount(Reading& run);

/// `typed` are the user's own values, by setting. They replace what the files say.
[[nodiscard]] Reading readRun(const RunFiles& files, const QMap<QString, QString>& typed = {});

} // namespace shardwise::io
