#include "text/cluster/PasteErrorText.h"

#include "text/Tr.h"

namespace shardwise::text {

QString causeOf(WrongPaste kind)
{
    using enum WrongPaste;
    switch (kind) {
    case PeerToPeerMatrix:
        return Tr::tr("this is the peer-to-peer matrix of \"topo -p2p\", which shows no links. Run: "
                      "nvidia-smi topo -m");
    case PortList:
        return Tr::tr("this is the port list of \"ibnetdiscover -p\". Run ibnetdiscover without -p.");
    case NcclGraph:
        return Tr::tr("this is NCCL's graph file, not its topology. Set NCCL_TOPO_DUMP_FILE and open the "
                      "file that it names.");
    case RocmWithoutLinkTypes: return Tr::tr("this has no link type table. Run: rocm-smi --showtopo");
    case OtherCollective:
        return Tr::tr(
            "this table is not of an all-reduce between several GPUs. Run: all_reduce_perf -b 8 -e 8G -f 2");
    case ImpossibleTable:
        return Tr::tr(
            "no link could reach the figures of this table. Paste it as all_reduce_perf prints it.");
    case BrokenYaml:
        return Tr::tr("this topology.yaml is damaged here. Check its indentation and its host lists.");
    case SmiWithoutGpus: return Tr::tr("this output of nvidia-smi lists no GPU. Paste its whole table.");
    case NotUnderstood: break;
    }
    return Tr::tr(
        "this is not output that Shardwise knows. Start with nvidia-smi topo -m. It also reads "
        "plain nvidia-smi, "
        "nvidia-smi -L, nvidia-smi nvlink -s, ibstat, ibstatus, ibv_devinfo, ibdev2netdev, "
        "ibnetdiscover, ip link, "
        "rocm-smi --showtopo, amd-smi, amd-smi topology, sinfo, scontrol show node, all_reduce_perf, NCCL's "
        "topology XML "
        "and Slurm's topology.conf and topology.yaml.");
}

} // namespace shardwise::text
