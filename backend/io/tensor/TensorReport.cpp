#include "io/tensor/TensorReport.h"

#include <QJsonArray>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace shardwise::io {
namespace {

QString collectiveKey(Collective collective)
{
    switch (collective) {
    case Collective::None: return u"none"_s;
    case Collective::AllReduce: return u"all-reduce"_s;
    case Collective::AllGather: break;
    }
    return u"all-gather"_s;
}

} // namespace

QJsonArray arrayOf(const Numbers& numbers)
{
    QJsonArray array;
    std::ranges::copy(numbers, std::back_inserter(array));
    return array;
}

QJsonArray rowsOf(const Grid& grid)
{
    QJsonArray rows;
    for (int row = 0; row < grid.rows; ++row)
        rows << arrayOf(grid.row(row));
    return rows;
}

Words<Split> splitWords()
{
    return {{Split::Columns, u"columns"_s}, {Split::Rows, u"rows"_s}, {Split::Mlp, u"mlp"_s}};
}

QJsonObject toJson(const ShardedPass& pass)
{
    QJsonArray shards;
    for (const Span shard : pass.shards)
        shards << arrayOf({shard.begin, shard.end});
    QJsonArray partials;
    for (const Numbers& partial : pass.partials)
        partials << arrayOf(partial);

    QJsonObject report{{u"w"_s, rowsOf(pass[Operand::W])},
                       {u"x"_s, arrayOf(pass[Operand::X].values)},
                       {u"shards"_s, shards},
                       {u"partials"_s, partials},
                       {u"collective"_s, collectiveKey(pass.collective)},
                       {u"y"_s, arrayOf(pass[Operand::Y].values)},
                       {u"unsharded"_s, arrayOf(pass.unsharded)}};
    if (pass.shape.split == Split::Mlp)
        report.insert(u"w2", rowsOf(pass[Operand::W2]));
    return report;
}

} // namespace shardwise::io
