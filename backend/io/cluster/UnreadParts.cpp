#include "io/cluster/UnreadParts.h"

using namespace Qt::StringLiterals;

namespace shardwise::io {
namespace {

std::vector<UnreadPart> lookAlikesIn(const Paste& paste, const Cluster& read)
{
    using enum WrongPaste;
    static const std::array lookAlikes{
        std::pair(pastePattern(uR"(^ *+(?:CA|SW) ++\d++ ++\d++ ++0x[\da-f]++ ++\d++x )"_s), PortList),
        std::pair(pastePattern(uR"(<graphs?\b)"_s), NcclGraph), std::pair(peerTableRow(), PeerToPeerMatrix),
        std::pair(
            pastePattern(uR"(ROCm System Management Interface|(?:Weight|Hops) (?:between two GPUs|TABLE))"_s),
            RocmWithoutLinkTypes),
        std::pair(pastePattern(uR"(^ *+NVIDIA-SMI (?-i:\d|has failed))"_s), SmiWithoutGpus)};
    std::vector<UnreadPart> parts;
    for (const auto& [pattern, kind] : lookAlikes) {
        if ((kind == RocmWithoutLinkTypes && read.node) || (kind == SmiWithoutGpus && read.gpuList))
            continue;
        if (const QRegularExpressionMatch match = pattern.match(paste.text()); match.hasMatch())
            parts.push_back(paste.unread(match.capturedStart(), kind));
    }
    return parts;
}

/// The lines from one prompt or empty line to the next.
struct Stretch {
    qsizetype start = -1;
    int lines = 0;
    bool afterPrompt = false;
    bool familiar = false;

    /// A single line is taken for the user's remark, unless it follows a prompt.
    [[nodiscard]] bool isUnread() const { return !familiar && lines >= (afterPrompt ? 1 : 2); }
};

std::vector<UnreadPart> strangeStretchesIn(const Paste& paste)
{
    constexpr std::size_t most = 3;
    static const QRegularExpression prompt =
        pastePattern(uR"(^ *+(?:\(\S{1,40}\) )?(?:\[?[\w.-]{1,40}+@[^$#\n]{1,100}+[$#]|\$) )"_s);
    static const QRegularExpression familiar = pastePattern(
        uR"(\b(?:GPU|NIC) ?\[?\d|MiB|mlx\d|Legend|= Self|NVIDIA-SMI|Processes:|\bCA '|Infiniband|\bRate:|State[:=]|hca_id|==>|link/|\bLink \d)"
        uR"(|guid|\[\d++\]|(?:Switch|Block|Node)Name|BlockSizes|</?(?:system|cpu|pci|gpu|nic|net|nvlink|xgmi)\b|NODELIST|HOSTNAMES|busbw|\bRank ++\d)"
        uR"(|\b(?:sum|none) ++-?\d|nThread|bus bandwidth|NCCL|\bTABLE\b|XGMI|====|Topology file|- topology:|\b(?:nodes|switch|block):|\bGRES\b|[\da-f]{4}:[\da-f]{2}:)"_s);
    const QString& text = paste.text();
    std::vector<UnreadPart> parts;
    Stretch stretch;
    const auto finish = [&] {
        if (stretch.isUnread() && parts.size() < most)
            parts.push_back(paste.unread(stretch.start, WrongPaste::NotUnderstood));
        stretch = {};
    };
    for (const QStringView line : QStringView(text).tokenize(u'\n')) {
        const qsizetype position = line.data() - text.constData();
        if (line.trimmed().isEmpty()) {
            finish();
        } else if (line.contains(prompt)) {
            finish();
            stretch = {.start = position, .afterPrompt = true};
        } else {
            stretch.start = stretch.start < 0 ? position : stretch.start;
            stretch.familiar = stretch.familiar || line.contains(familiar);
            ++stretch.lines;
        }
    }
    finish();
    return parts;
}

} // namespace

std::vector<UnreadPart> unreadPartsOf(const Paste& paste, const Cluster& read)
{
    std::vector<UnreadPart> parts = lookAlikesIn(paste, read);
    std::ranges::copy(strangeStretchesIn(paste), std::back_inserter(parts));
    return parts;
}

} // namespace shardwise::io
