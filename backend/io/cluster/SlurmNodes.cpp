#include "io/cluster/HostList.h"
#include "io/cluster/Readers.h"

using namespace Qt::StringLiterals;

namespace shardwise::io {
namespace {

struct NodeGpus {
    GpuList list; ///< Named after the first kind.
    bool mixed = false;
};

/// "gpu:a100:8(S:0-1)", "gpu:4" or "(null)". Other resources are passed over.
NodeGpus gpusIn(const QString& resources)
{
    static const QRegularExpression entry =
        pastePattern(uR"(\bgpu(?::([\w.-]{1,60}+))??[:=](\d{1,4}+)(?![\w.:-]))"_s);
    GpuList gpus;
    bool mixed = false;
    for (const QRegularExpressionMatch& match : entry.globalMatch(resources)) {
        gpus.count = std::min(gpus.count + match.capturedView(2).toInt(), mostGpusInMatrix + 1);
        const std::string product = match.captured(1).toLower().toStdString();
        if (gpus.product.empty())
            gpus.product = product;
        mixed = mixed || (!product.empty() && product != gpus.product);
    }
    return {.list = gpus, .mixed = mixed};
}

/// The nodes of every row and record. One that stands in several partitions counts once.
class Nodes {
public:
    std::expected<void, fault::Paste> add(const QString& list, const QString& state,
                                          const std::optional<QString>& resources)
    {
        // sinfo's * is scontrol's NOT_RESPONDING. A node that is POWERED_DOWN starts when a job needs it.
        static const QRegularExpression outOfService =
            pastePattern(uR"(dra?i?n|(?<!_)down|fail|maint|inval|unk|resp|\*)"_s);
        if (const auto added = m_all.add(list); !added)
            return std::unexpected(added.error());
        if (state.contains(outOfService))
            std::ignore = m_unavailable.add(list);
        if (!resources)
            return {};
        const auto [gpus, mixed] = gpusIn(*resources);
        if (gpus.count > mostGpusInMatrix)
            return std::unexpected(fault::OverLimit{fault::OverLimit::Of::Gpus, mostGpusInMatrix});
        m_unlike = m_unlike || (m_gpus && m_gpus != gpus);
        m_mixed = m_mixed || mixed;
        m_gpus = gpus;
        return {};
    }

    [[nodiscard]] Cluster cluster() const
    {
        const int count = m_all.count();
        if (count == 0)
            return {};
        const bool oneKind = !m_unlike && m_gpus && m_gpus->count > 0;
        Cluster cluster{.scheduled = SchedulerNodes{.count = count,
                                                    .unavailable = m_unavailable.count(),
                                                    .gpus = oneKind ? m_gpus : std::nullopt}};
        if (m_unlike)
            cluster.readingCaveats.insert(Caveat::UnlikeNodes);
        else if (m_mixed)
            cluster.readingCaveats.insert(Caveat::MixedGpus);
        return cluster;
    }

private:
    HostSet m_all;
    HostSet m_unavailable;
    std::optional<GpuList> m_gpus;
    bool m_unlike = false;
    bool m_mixed = false;
};

/// Where a table of sinfo has what, whichever columns it was asked for.
struct Columns {
    qsizetype list = -1;
    qsizetype count = -1;
    qsizetype state = -1;
    qsizetype resources = -1;
    qsizetype all = 0;

    [[nodiscard]] static std::optional<Columns> of(const QStringList& header)
    {
        const auto place = [&header](const QString& pattern) {
            return header.indexOf(pastePattern(pattern));
        };
        if (!header.contains(u"NODELIST", Qt::CaseInsensitive)
            && !header.contains(u"HOSTNAMES", Qt::CaseInsensitive))
            return std::nullopt;
        // The tables of squeue and sacct list jobs.
        if (place(u"JOBID"_s) >= 0 || place(u"PARTITION|STATE|GRES|NODES"_s) < 0)
            return std::nullopt;
        return Columns{.list = place(u"NODELIST|HOSTNAMES"_s),
                       .count = place(uR"(NODES(\(.*)?)"_s),
                       .state = place(u"STATE"_s),
                       .resources = place(u"GRES"_s),
                       .all = header.size()};
    }

    /// A partition without nodes has no list, and a reason may have several words.
    [[nodiscard]] bool fit(const QStringList& cells) const
    {
        static const QRegularExpression anyResources = pastePattern(uR"(:|^\(|^N/A$)"_s);
        if (count < 0 && resources >= 0 && !cells.value(resources).contains(anyResources))
            return false;
        return count >= 0 ? cells.size() >= all - 1 && cells.size() > count && cells[count].front().isDigit()
                          : cells.size() == all && !cells.front().contains(u'@') && cells.front() != u"$";
    }
};

Read<void> readTables(const Paste& paste, Nodes& nodes)
{
    static const QRegularExpression header = pastePattern(uR"(\b(?:NODELIST|HOSTNAMES)\b)"_s);
    const QString& text = paste.text();
    const qsizetype first = text.indexOf(header);
    if (first < 0)
        return {};
    std::optional<Columns> columns;
    for (const QStringView line :
         QStringView(text).sliced(text.lastIndexOf(u'\n', first) + 1).tokenize(u'\n')) {
        constexpr qsizetype longestHeader = 400;
        const bool mayBeHeader = line.size() < longestHeader && line.contains(header);
        if ((!columns && !mayBeHeader) || line.trimmed().isEmpty())
            continue;
        const QStringList cells = line.toString().split(u' ', Qt::SkipEmptyParts);
        if (mayBeHeader || !columns->fit(cells)) {
            columns = mayBeHeader ? Columns::of(cells) : std::nullopt;
            continue;
        }
        const auto resources =
            columns->resources >= 0 ? std::optional(cells.value(columns->resources)) : std::nullopt;
        if (cells.value(columns->count) == u"0")
            continue;
        if (const auto added = nodes.add(cells.value(columns->list), cells.value(columns->state), resources);
            !added)
            return paste.refuse(line, added.error());
    }
    return {};
}

Read<void> readRecords(const Paste& paste, Nodes& nodes)
{
    static const QRegularExpression record = pastePattern(u"^ *+NodeName="_s);
    static const QRegularExpression field =
        pastePattern(uR"((?:^| )#.*+(*SKIP)(*FAIL)|(?<![\w/=])(NodeName|PartitionName|Gres|State)=(\S++))"_s);
    // In slurm.conf a # starts a comment, unless the whole file was pasted behind them.
    const QString& text = paste.textWithComments().contains(record) ? paste.textWithComments() : paste.text();
    QStringView name;
    QString state;
    std::optional<QString> resources;
    const auto finish = [&]() -> Read<void> {
        const auto added = name.isEmpty() || is(name, u"DEFAULT")
                               ? std::expected<void, fault::Paste>()
                               : nodes.add(name.toString(), state, resources);
        return added ? Read<void>() : paste.refuse(name, added.error());
    };
    for (const QRegularExpressionMatch& match : field.globalMatch(text)) {
        if (is(match.capturedView(1), u"Gres")) {
            resources = resources.value_or(match.captured(2));
        } else if (is(match.capturedView(1), u"State")) {
            // UNKNOWN is what slurm.conf says of an ordinary node.
            if (state.isEmpty() && !is(match.capturedView(2), u"UNKNOWN"))
                state = match.captured(2);
        } else {
            if (Read<void> finished = finish(); !finished)
                return finished;
            name = is(match.capturedView(1), u"NodeName")
                       ? QStringView(text).sliced(match.capturedStart(2), match.capturedLength(2))
                       : QStringView();
            state.clear();
            resources.reset();
        }
    }
    return finish();
}

} // namespace

Read<Cluster> readSlurmNodes(const Paste& paste)
{
    Nodes nodes;
    for (const auto read : {readTables, readRecords}) {
        if (const Read<void> done = read(paste, nodes); !done)
            return std::unexpected(done.error());
    }
    return nodes.cluster();
}

} // namespace shardwise::io
