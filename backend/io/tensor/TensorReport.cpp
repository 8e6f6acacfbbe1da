#include "io/tensor/TensorReport.h"

#include "text/Tr.h"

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

SettingTable tensorSettings(TensorSetup& setup)
{
    TensorShape& shape = setup.shape;
    QList<SettingType::Choice> splits;
    for (const QString& key : splitWords().keys())
        splits.append({key});
    return {{.key = u"gpus"_s,
             .value = bindTo(shape.gpus),
             .type = SettingType::count(allowedTensorGpus),
             .help = Tr::tr("The number of GPUs, from 1 to 16.")},
            {.key = u"rows"_s,
             .value = bindTo(shape.rows),
             .type = SettingType::count(allowedTensorSide),
             .help = Tr::tr("The rows of W, from 1 to 64."),
             .valueName = u"R"_s},
            {.key = u"cols"_s,
             .value = bindTo(shape.columns),
             .type = SettingType::count(allowedTensorSide),
             .help = Tr::tr("The columns of W, from 1 to 64."),
             .valueName = u"C"_s},
            {.key = u"split"_s,
             .value = bindTo(shape.split),
             .type = SettingType::choice(splits),
             .help = Tr::tr("How W is cut.")},
            seedSetting(setup.seed)};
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
