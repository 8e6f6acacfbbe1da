#include "io/run/StoredRun.h"

#include "text/Tr.h"

using namespace Qt::StringLiterals;

namespace shardwise::io {
namespace {

constexpr int longestText = 1 << 20;
constexpr Range allowedLine{.least = 0, .most = 2e9};
constexpr Range allowedBytes{.least = 0, .most = 1e30};

Words<Syntax> syntaxWords()
{
    return {{Syntax::Yaml, u"yaml"_s},
            {Syntax::Json, u"json"_s},
            {Syntax::Toml, u"toml"_s},
            {Syntax::Flag, u"flag"_s},
            {Syntax::Assignment, u"assignment"_s},
            {Syntax::Log, u"log"_s}};
}

Words<Given::State> stateWords()
{
    using enum Given::State;
    return {{Known, u"known"_s}, {Unknown, u"unknown"_s}, {Unset, u"unset"_s}};
}

Words<OutOfMemory::Place> placeWords()
{
    using enum OutOfMemory::Place;
    return {
        {Unknown, u"unknown"_s}, {Loss, u"loss"_s}, {Optimizer, u"optimizer"_s}, {Backward, u"backward"_s}};
}

QList<std::pair<QString, Bytes OutOfMemory::*>> amountsOfFailure()
{
    return {{u"tried"_s, &OutOfMemory::tried},
            {u"capacity"_s, &OutOfMemory::capacity},
            {u"allocated"_s, &OutOfMemory::allocated},
            {u"unallocated"_s, &OutOfMemory::unallocated},
            {u"of_others"_s, &OutOfMemory::ofOthers}};
}

QJsonObject jsonOfFailure(const OutOfMemory& failure)
{
    QJsonObject object{
        {u"place"_s, placeWords()[failure.place]}, {u"file"_s, failure.file}, {u"line"_s, failure.line}};
    for (const auto& [key, amount] : amountsOfFailure())
        object.insert(key, failure.*amount);
    return object;
}

OutOfMemory readStoredFailure(JsonFields fields)
{
    OutOfMemory failure{.file = fields.name(u"file"_s, longestText),
                        .line = fields.count(u"line"_s, allowedLine)};
    fields.update(u"place"_s, placeWords(), failure.place);
    for (const auto& [key, amount] : amountsOfFailure())
        failure.*amount = fields.number(key, allowedBytes);
    fields.rejectOthers();
    return failure;
}

} // namespace

QJsonObject toJson(const RunFiles& files)
{
    QJsonArray keys;
    for (const auto& [key, given] : files.keys.asKeyValueRange())
        keys << QJsonObject{{u"key"_s, key},
                            {u"written"_s, given.written},
                            {u"values"_s, QJsonArray::fromStringList(given.values)},
                            {u"state"_s, stateWords()[given.state]},
                            {u"file"_s, given.file},
                            {u"line"_s, given.line},
                            {u"syntax"_s, syntaxWords()[given.syntax]}};
    QJsonObject object{{u"files"_s, QJsonArray::fromStringList(files.names)},
                       {u"keys"_s, keys},
                       {u"script"_s, files.launch.file},
                       {u"words"_s, QJsonArray::fromStringList(files.launch.words)},
                       {u"config"_s, files.config},
                       {u"config_syntax"_s, syntaxWords()[files.configSyntax]}};
    if (files.failure)
        object.insert(u"failure", jsonOfFailure(*files.failure));
    return object;
}

RunFiles readStoredRun(JsonFields& fields)
{
    RunFiles files{.launch = {.file = fields.name(u"script"_s, longestText),
                              .words = fields.texts(u"words"_s, mostKeys)},
                   .config = fields.name(u"config"_s, longestText),
                   .names = fields.texts(u"files"_s, mostRunFiles)};
    fields.update(u"config_syntax"_s, syntaxWords(), files.configSyntax);
    for (JsonFields& entry : fields.objects(u"keys"_s, mostKeys, Tr::tr("key %1"))) {
        Given given{.values = entry.texts(u"values"_s, longestText),
                    .file = entry.name(u"file"_s, longestText),
                    .line = entry.count(u"line"_s, allowedLine),
                    .written = entry.name(u"written"_s, longestText)};
        entry.update(u"state"_s, stateWords(), given.state);
        entry.update(u"syntax"_s, syntaxWords(), given.syntax);
        files.keys.insert(entry.name(u"key"_s, longestText), given);
        entry.rejectOthers();
    }
    if (fields.has(u"failure"_s))
        files.failure = readStoredFailure(fields.object(u"failure"_s));
    return files;
}

} // namespace shardwise::io
