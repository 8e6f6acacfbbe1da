#pragma once

#include "io/cluster/Paste.h"

/// One reader per format. Each searches the whole paste, and returns an empty cluster if its format is
/// absent.
namespace shardwise::io {

/// `nvidia-smi topo -m`.
[[nodiscard]] Read<Cluster> readLinkMatrix(const Paste& paste);

/// `rocm-smi --showtopo` and `amd-smi topology`.
[[nodiscard]] Read<Cluster> readAmdTopology(const Paste& paste);

/// NCCL's and RCCL's topology XML.
[[nodiscard]] Read<Cluster> readNcclXml(const Paste& paste);

/// Plain `nvidia-smi` and `amd-smi`, `nvidia-smi -L`, `nvidia-smi --query-gpu=… --format=csv`, and the GPUs
/// in the environment dumps of PyTorch, vLLM and SGLang.
[[nodiscard]] Read<Cluster> readGpuList(const Paste& paste);

/// `nvidia-smi nvlink -s`.
[[nodiscard]] Read<Cluster> readLinkStatus(const Paste& paste);

/// The tables of nccl-tests' `all_reduce_perf`.
[[nodiscard]] Read<Cluster> readAllReduceTests(const Paste& paste);

/// `ibv_devinfo` and `ibdev2netdev`.
[[nodiscard]] Read<Cluster> readVerbsPorts(const Paste& paste);

/// `sinfo` and `scontrol show node`.
[[nodiscard]] Read<Cluster> readSlurmNodes(const Paste& paste);

/// `ibstat` and `ibstatus`.
[[nodiscard]] Read<Cluster> readPorts(const Paste& paste);

/// `ip link`.
[[nodiscard]] Read<Cluster> readInterfaces(const Paste& paste);

/// `ibnetdiscover`.
[[nodiscard]] Read<Cluster> readFabric(const Paste& paste);

/// Slurm's topology.conf and `scontrol show topology`.
[[nodiscard]] Read<Cluster> readSlurmTopology(const Paste& paste);

/// Slurm's topology.yaml.
[[nodiscard]] Read<Cluster> readSlurmYaml(const Paste& paste);

} // namespace shardwise::io
