#include "io/cluster/Readers.h"

#include <QSet>

using namespace Qt::StringLiterals;

namespace shardwise::io {
namespace {

constexpr std::size_t mostTables = 16;

double figure(const QRegularExpressionMatch& match, QStringView name)
{
    return match.captured(name).replace(u',', u'.').toDouble();
}

/// The lines of one run, as they come.
class Table {
public:
    void addRank(const QRegularExpressionMatch& match)
    {
        m_ranks.insert(match.captured(u"rank"));
        m_hosts.insert(match.captured(u"host").toLower());
        if (m_test.product.empty())
            m_test.product = match.captured(u"product").simplified().toStdString();
    }

    void addRow(const QRegularExpressionMatch& match)
    {
        m_row = match.capturedStart();
        m_test.largestMessage = std::max(m_test.largestMessage, figure(match, u"size"));
        const double bus = std::max(figure(match, u"bus"), figure(match, u"busInPlace")) * gigabyte;
        if (bus > m_test.peak) {
            m_test.peak = bus;
            m_busPerAlgorithm = figure(match, u"bus") / figure(match, u"algorithm");
        }
    }

    [[nodiscard]] bool hasRows() const { return m_row >= 0; }
    [[nodiscard]] qsizetype lastRow() const { return m_row; }

    /// An all-reduce moves each byte 2 (n − 1) ÷ n times. The tables of the other collectives look the same.
    [[nodiscard]] bool isAllReduce() const
    {
        const auto ranks = static_cast<double>(m_ranks.size());
        const double least = ranks > 0 ? 2 * (ranks - 1) / ranks : 1;
        return m_test.peak > 0 && m_busPerAlgorithm > (0.98 * least) - 0.01;
    }

    [[nodiscard]] AllReduceTest test() const
    {
        AllReduceTest test = m_test;
        test.ranks = static_cast<int>(m_ranks.size());
        test.hosts = static_cast<int>(m_hosts.size());
        return test;
    }

private:
    AllReduceTest m_test;
    QSet<QString> m_ranks;
    QSet<QString> m_hosts;
    double m_busPerAlgorithm = 0;
    qsizetype m_row = -1;
};

} // namespace

Read<Cluster> readAllReduceTests(const Paste& paste)
{
    // MPI and Slurm put prefixes before the lines. Older tables have no column for the root.
    static const QRegularExpression line = pastePattern(
        uR"(\bRank ++(?<rank>\d++) ++(?:Group ++\d++ ++)?Pid ++\d++ ++on ++(?<host>\S++) ++device ++\d++ ++\[[^\]\n]*+\] *+(?<product>[^\n]{0,80}+))"
        uR"(|(?<![\w.,])(?<size>\d{1,15}+) ++\d++ ++[a-z]\w{2,9}+ ++(?:(?<sum>sum|avg|max|min|prod) ++|none ++)?(?:-?\d++ ++(?=%1 ++%1 ++%1 ++\S++ ++%1 ++%1 ++%2))?)"
        uR"(%1 ++(?<algorithm>%2) ++(?<bus>%2) ++\S++ ++%1 ++%2 ++(?<busInPlace>%2))"
        uR"(|Avg bus bandwidth)"_s.arg(uR"([\d.,e+]++)"_s, uR"(\d{1,6}+[.,]\d++)"_s));

    Cluster cluster;
    Table table;
    bool reduces = false;
    const auto finish = [&] {
        if (reduces && table.isAllReduce())
            cluster.tests.push_back(table.test());
        else if (cluster.unread.empty())
            cluster.unread.push_back(paste.unread(table.lastRow(), fault::WrongPaste::OtherCollective));
        table = {};
    };
    for (const QRegularExpressionMatch& match : line.globalMatch(paste.text())) {
        if (match.hasCaptured(u"size")) {
            table.addRow(match);
            reduces = match.hasCaptured(u"sum");
            continue;
        }
        if (table.hasRows())
            finish();
        if (cluster.tests.size() == mostTables)
            break;
        if (match.hasCaptured(u"rank"))
            table.addRank(match);
    }
    if (table.hasRows())
        finish();
    if (std::ranges::any_of(cluster.tests, [](const AllReduceTest& test) {
            return test.ranks > mostGpusInMatrix * test.hosts;
        }))
        return paste.refuse(0, fault::OverLimit{fault::OverLimit::Of::Gpus, mostGpusInMatrix});
    return cluster;
}

} // namespace shardwise::io
