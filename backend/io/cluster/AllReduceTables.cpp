#include "io/cluster/Readers.h"

#include <QSet>

#include <map>

using namespace Qt::StringLiterals;

namespace shardwise::io {
namespace {

/// Algorithm and bus bandwidth in GB/s. Each row has two such pairs: out-of-place and in-place.
struct Rates {
    double algorithm = 0;
    double bus = 0;

    /// Bus bandwidth is at most 2 × algorithm bandwidth; 3600 GB/s is twice the fastest NVLink.
    [[nodiscard]] bool isPossible() const { return bus <= (2.02 * algorithm) + 0.02 && bus <= 3600; }

    /// Whether both have the same bus-to-algorithm ratio (same collective and ranks), up to rounding.
    [[nodiscard]] bool isLike(const Rates& other) const
    {
        return std::abs((bus * other.algorithm) - (other.bus * algorithm))
               <= 0.02 * ((bus * other.algorithm) + algorithm + other.algorithm);
    }
};

/// Finds the rates between a time and an error count, as the other columns vary by version and option.
QList<Rates> ratesIn(QString cells)
{
    static const QRegularExpression rankTag(uR"(\[[\d,]++\](?:<\w++>:)?)"_s);
    static const QRegularExpression columns(
        uR"( \d[\d.e+]*+(?= ++(\d++\.\d++) ++(\d++\.\d++)(?!\S| ++\d++\.\d++(?!e))))"_s);
    QList<Rates> found;
    for (const QRegularExpressionMatch& match :
         columns.globalMatch(u' ' + cells.replace(rankTag, u" "_s).replace(u',', u'.'))) {
        const Rates rates{.algorithm = match.capturedView(1).toDouble(),
                          .bus = match.capturedView(2).toDouble()};
        if (found.isEmpty() || (found.size() == 1 && rates.isLike(found.first())))
            found << rates;
    }
    return found;
}

/// Accumulates the lines of one nccl-tests run.
class Table {
public:
    void addRank(const QRegularExpressionMatch& match)
    {
        m_ranks.insert(match.captured(u"rank"));
        m_hosts.insert(match.captured(u"host").toLower());
        if (m_product.isEmpty())
            m_product = match.captured(u"product").simplified();
    }

    void addRow(const QRegularExpressionMatch& match)
    {
        const Bytes size = match.capturedView(u"size").toDouble();
        for (const Rates& rates : ratesIn(match.captured(u"cells"))) {
            m_row = match.capturedStart();
            m_reduces = match.hasCaptured(u"sum");
            if (!rates.isPossible()) {
                m_impossible = true;
                continue;
            }
            m_busAt[size] = std::max(m_busAt[size], rates.bus * gigabyte);
            if (rates.bus > m_best.bus)
                m_best = rates;
        }
    }

    [[nodiscard]] bool hasRows() const { return m_row >= 0; }

    void finish(const Paste& paste, Cluster& cluster) const
    {
        using enum WrongPaste;
        if (isAllReduce()) {
            cluster.tests.push_back({.peak = m_best.bus * gigabyte,
                                     .largestMessage = m_busAt.rbegin()->first,
                                     .collapse = collapse(),
                                     .ranks = static_cast<int>(m_ranks.size()),
                                     .hosts = static_cast<int>(m_hosts.size()),
                                     .product = m_product.toStdString()});
            if (m_impossible)
                cluster.readingCaveats.insert(Caveat::ImpossibleRows);
        } else if (cluster.unread.empty()) {
            cluster.unread.push_back(
                paste.unread(m_row, m_impossible && m_busAt.empty() ? ImpossibleTable : OtherCollective));
        }
    }

private:
    /// Only the ratio bus ÷ algorithm = 2 (n − 1) ÷ n tells an all-reduce's table from other collectives'.
    [[nodiscard]] bool isAllReduce() const
    {
        const auto ranks = static_cast<double>(m_ranks.size());
        const double least = ranks > 0 ? 2 * (ranks - 1) / ranks : 1;
        return m_reduces && m_best.bus > 0 && m_best.bus / m_best.algorithm > (0.98 * least) - 0.01;
    }

    [[nodiscard]] std::optional<AllReduceTest::Collapse> collapse() const
    {
        const auto healthy = std::ranges::find_if(m_busAt.rbegin(), m_busAt.rend(), [this](const auto& row) {
            return row.second >= 0.5 * m_best.bus * gigabyte;
        });
        if (healthy == m_busAt.rbegin())
            return std::nullopt;
        // nccl-tests rounds to 0.01 GB/s, so a collapsed rate may print as 0.
        return AllReduceTest::Collapse{.from = healthy.base()->first,
                                       .bandwidth = std::max(m_busAt.rbegin()->second, 0.005 * gigabyte)};
    }

    QSet<QString> m_ranks;
    QSet<QString> m_hosts;
    QString m_product;
    std::map<Bytes, BytesPerSecond> m_busAt;
    Rates m_best;
    qsizetype m_row = -1;
    bool m_reduces = false;
    bool m_impossible = false;
};

} // namespace

Read<Cluster> readAllReduceTests(const Paste& paste)
{
    // MPI and Slurm put prefixes before the lines, and even inside them. Older tables have no column for the
    // root.
    static const QRegularExpression line = pastePattern(
        uR"(\bRank ++(?<rank>\d++) ++(?:Group ++\d++ ++)?Pid ++\d++ ++on ++(?<host>\S++) ++device ++\d++ ++\[[^\]\n]*+\] *+(?<product>[^\n]{0,80}+))"
        uR"(|(?<![\w.,])(?<size>\d{1,15}+) ++\d++ ++(?:u?int|b?float|half|double|f8e)\w{0,4}+ ++(?:(?<sum>sum|avg|max|min|prod)\b)?)"
        uR"((?=(?<cells>[^\n]{0,60}?\d[.,]\d[^\n]{0,200}+))|Avg bus bandwidth)"_s);

    Cluster cluster;
    Table table;
    for (const QRegularExpressionMatch& match : line.globalMatch(paste.text())) {
        if (match.hasCaptured(u"size")) {
            table.addRow(match);
            continue;
        }
        if (table.hasRows())
            std::exchange(table, {}).finish(paste, cluster);
        if (match.hasCaptured(u"rank"))
            table.addRank(match);
    }
    if (table.hasRows())
        table.finish(paste, cluster);
    if (std::ranges::any_of(cluster.tests, [](const AllReduceTest& test) {
            return test.ranks > mostGpusInMatrix * test.hosts;
        }))
        return paste.refuse(0, tooManyGpus());
    return cluster;
}

} // namespace shardwise::io
