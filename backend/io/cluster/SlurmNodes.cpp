#include "io/cluster/NodeCensus.h"
#include "io/cluster/Readers.h"

using namespace Qt::StringLiterals;

namespace shardwise::io {
namespace {

struct NodeGpus {
    GpuList list; ///< Whole GPUs (not slices), named after the first type listed.
    bool mixed = false;
    bool sliced = false;
};

/// Parses GRES: "gpu:a100:8(S:0-1)", "gpu:4", "gpu:a100" or "(null)". Other resources are ignored.
NodeGpus gpusIn(const QString& resources)
{
    static const QRegularExpression entry =
        pastePattern(uR"(\bgpu(?::([\w.+-]{1,60}+))??(?::no_consume)?(?:[:=](\d{1,4}+))?(?![\w.:=-]))"_s);
    NodeGpus gpus;
    for (const QRegularExpressionMatch& match : entry.globalMatch(resources)) {
        if (match.capturedView(1).contains(gpuSlice())) {
            gpus.sliced = true;
            continue;
        }
        GpuList& list = gpus.list;
        list.count = std::min(list.count + (match.hasCaptured(2) ? match.capturedView(2).toInt() : 1),
                              mostGpusInMatrix + 1);
        const std::string product = match.captured(1).toLower().toStdString();
        if (list.product.empty())
            list.product = product;
        gpus.mixed = gpus.mixed || (!product.empty() && product != list.product);
    }
    return gpus;
}

/// One sinfo row or NodeName= record, which may cover several nodes.
struct NodeLine {
    QString list;
    QString partition;
    QString state;
    std::optional<QString> resources;
};

/// The nodes of every row and record.
class Nodes {
public:
    std::expected<void, QString> add(const NodeLine& line)
    {
        using enum NodeCensus::Trait;
        // sinfo's * is scontrol's NOT_RESPONDING. A node that is POWERED_DOWN starts when a job needs it.
        static const QRegularExpression outOfService =
            pastePattern(uR"(dra?i?n|(?<!_)down|fail|maint|inval|unk|resp|futu?r|\*)"_s);
        const auto [gpus, mixed, sliced] = gpusIn(line.resources.value_or(QString()));
        if (gpus.count > mostGpusInMatrix)
            return std::unexpected(tooManyGpus());
        NodeCensus::Traits traits;
        traits.setFlag(gpus.count > 0 ? WholeGpus : sliced ? OnlySlices : NoGpus, line.resources.has_value());
        traits.setFlag(Unavailable, line.state.contains(outOfService));
        if (const auto added = m_census.add(line.list, traits, line.partition); !added)
            return std::unexpected(added.error());
        if (gpus.count > 0) {
            m_unlike = m_unlike || (m_gpus && m_gpus != gpus);
            m_mixed = m_mixed || mixed;
            m_gpus = gpus;
        }
        return {};
    }

    /// A synthetic host list, for a table that gives node counts but no names.
    QString madeUpList(const QString& count)
    {
        return u"unnamed%1-[1-%2]"_s.arg(QString::number(++m_unnamedRows), count.section(u'/', -1));
    }

    [[nodiscard]] Cluster cluster() const
    {
        Cluster cluster{.scheduled = m_census.count()};
        if (!cluster.scheduled)
            return {};
        if (m_unlike)
            cluster.readingCaveats.insert(Caveat::UnlikeNodes);
        else
            cluster.scheduled->gpus = m_gpus;
        if (m_mixed && !m_unlike)
            cluster.readingCaveats.insert(Caveat::MixedGpus);
        if (m_unnamedRows > 1)
            cluster.readingCaveats.insert(Caveat::PartitionsMayOverlap);
        return cluster;
    }

private:
    NodeCensus m_census;
    std::optional<GpuList> m_gpus;
    int m_unnamedRows = 0;
    bool m_unlike = false;
    bool m_mixed = false;
};

/// Column indexes of a sinfo table, whose columns depend on its options. -1 for an absent one.
struct Columns {
    qsizetype list = -1;
    qsizetype count = -1;
    qsizetype state = -1;
    qsizetype resources = -1;
    qsizetype partition = -1;
    qsizetype reservation = -1;
    qsizetype all = 0;

    [[nodiscard]] static std::optional<Columns> of(const QStringList& header)
    {
        const auto place = [&header](QStringView name) {
            const auto found =
                std::ranges::find_if(header, [name](const QString& title) { return is(title, name); });
            return found == header.end() ? -1 : found - header.begin();
        };
        const Columns columns{.list = place(u"NODELIST") >= 0 ? place(u"NODELIST") : place(u"HOSTNAMES"),
                              .count =
                                  std::max({place(u"NODES"), place(u"NODES(A/I)"), place(u"NODES(A/I/O/T)")}),
                              .state = place(u"STATE"),
                              .resources = place(u"GRES"),
                              .partition = place(u"PARTITION"),
                              .reservation = place(u"RESERVATION"),
                              .all = header.size()};
        const bool hasNodes = columns.list >= 0 || (columns.count >= 0 && columns.resources >= 0);
        const bool tellsOfThem =
            std::max({columns.partition, columns.state, columns.resources, columns.count}) >= 0;
        // A JOBID column means squeue or sacct, which list jobs, not nodes.
        return hasNodes && tellsOfThem && place(u"JOBID") < 0 ? std::optional(columns) : std::nullopt;
    }

    /// sinfo -l leaves the reservation blank for nodes that are in none.
    [[nodiscard]] QStringList cellsOf(QStringView line) const
    {
        QStringList cells = line.toString().split(u' ', Qt::SkipEmptyParts);
        if (reservation >= 0 && reservation <= cells.size() && cells.size() < all)
            cells.insert(reservation, QString());
        return cells;
    }

    /// Whether a row matches. An empty partition has no node list, and a reason may span several words.
    [[nodiscard]] bool fit(const QStringList& cells) const
    {
        static const QRegularExpression anyResources = pastePattern(uR"(:|^\(|^N/A$)"_s);
        static const QRegularExpression counted(uR"(^\d[\d/]*$)"_s);
        if ((count < 0 || list < 0) && resources >= 0 && !cells.value(resources).contains(anyResources))
            return false;
        return count >= 0 ? cells.size() >= all - 1 && cells.size() > count && cells[count].contains(counted)
                          : cells.size() == all && !cells.front().contains(u'@') && cells.front() != u"$";
    }
};

Read<void> readTables(const Paste& paste, Nodes& nodes)
{
    static const QRegularExpression header = pastePattern(uR"(\b(?:NODELIST|HOSTNAMES|GRES(?![=:/]))\b)"_s);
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
        if (mayBeHeader) {
            columns = Columns::of(line.toString().split(u' ', Qt::SkipEmptyParts));
            continue;
        }
        const QStringList cells = columns->cellsOf(line);
        if (!columns->fit(cells))
            columns.reset();
        if (!columns || cells.value(columns->count) == u"0")
            continue;
        if (const auto added = nodes.add(
                {.list = columns->list >= 0 ? cells.value(columns->list)
                                            : nodes.madeUpList(cells[columns->count]),
                 .partition = cells.value(columns->partition),
                 .state = cells.value(columns->state),
                 .resources = columns->resources >= 0 ? std::optional(cells.value(columns->resources))
                                                      : std::nullopt});
            !added)
            return paste.refuse(line, added.error());
    }
    return {};
}

/// In slurm.conf, State=UNKNOWN is the normal state of a node.
QString stateOfRecord(const QString& state)
{
    return is(state, u"UNKNOWN") ? u"idle"_s : state;
}

Read<void> readRecords(const Paste& paste, Nodes& nodes)
{
    static const QRegularExpression record = pastePattern(u"^ *+NodeName="_s);
    static const QRegularExpression field = pastePattern(
        uR"((?:^| )#.*+(*SKIP)(*FAIL)|(?<![\w/=])(NodeName|PartitionName|DownNodes|NodeSet|Gres|State)=(\S++))"_s);
    const QString& text = paste.textWithComments(record);
    QStringView name;
    std::optional<QString> state;
    std::optional<QString> resources;
    // Omitted fields come from NodeName=DEFAULT. Without Gres in either, a node has no GPUs.
    NodeLine usual{.resources = QString()};
    const auto finish = [&]() -> std::expected<void, QString> {
        const NodeLine line{.list = name.toString(),
                            .state = state.value_or(usual.state),
                            .resources = resources ? resources : usual.resources};
        if (is(name, u"DEFAULT"))
            usual = line;
        else if (!name.isEmpty())
            return nodes.add(line);
        return {};
    };
    for (const QRegularExpressionMatch& match : field.globalMatch(text)) {
        if (is(match.capturedView(1), u"Gres")) {
            resources = resources.value_or(match.captured(2));
        } else if (is(match.capturedView(1), u"State")) {
            state = state.value_or(stateOfRecord(match.captured(2)));
        } else {
            if (const auto finished = finish(); !finished)
                return paste.refuse(name, finished.error());
            name = is(match.capturedView(1), u"NodeName")
                       ? QStringView(text).sliced(match.capturedStart(2), match.capturedLength(2))
                       : QStringView();
            state.reset();
            resources.reset();
        }
    }
    const auto finished = finish();
    return finished ? Read<void>() : paste.refuse(name, finished.error());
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
