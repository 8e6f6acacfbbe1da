#include "io/Causes.h"
#include "io/cluster/NodeCensus.h"
#include "io/cluster/Readers.h"

#include <yaml-cpp/yaml.h>

using namespace Qt::StringLiterals;

namespace shardwise::io {
namespace {

constexpr Bytes largestYaml = mebibyte;

/// Cuts `text` where the YAML list ends: at the first line that is neither an entry nor indented.
QStringView listAt(QStringView text, qsizetype indent)
{
    for (const QStringView line : text.tokenize(u'\n')) {
        const QStringView words = line.trimmed();
        const bool below = words.isEmpty() || words.startsWith(u'#') || words.data() - line.data() > indent;
        if (!below && !words.startsWith(u"- "))
            return {text.begin(), line.begin()};
    }
    return text;
}

/// A topology's switches, blocks or rings. A flat topology has none.
YAML::Node membersOf(const YAML::Node& topology)
{
    for (const auto& [kind, members] :
         {std::pair{"tree", "switches"}, {"block", "blocks"}, {"ring", "rings"}}) {
        if (const YAML::Node section = topology[kind]; section && section.IsMap() && section[members])
            return section[members];
    }
    return {};
}

/// Throws YAML::Exception on malformed input.
Cluster clusterOf(const YAML::Node& topologies)
{
    std::vector<YAML::Node> described;
    std::copy_if(topologies.begin(), topologies.end(), std::back_inserter(described),
                 [](const YAML::Node& topology) { return membersOf(topology).size() > 0; });
    if (described.empty())
        return {};
    const auto usual = std::ranges::find_if(
        described, [](const YAML::Node& topology) { return topology["cluster_default"].as<bool>(false); });

    Cluster cluster;
    NodeCensus nodes;
    // Cap the total text, since YAML aliases can repeat a long string without limit.
    auto textOf = [room = largestYaml](const YAML::Node& value) mutable {
        room -= static_cast<Bytes>(value.Scalar().size());
        if (room < 0)
            throw YAML::RepresentationException(value.Mark(), "too many aliases");
        return value.as<std::string>();
    };
    for (const YAML::Node& member : membersOf(usual != described.end() ? *usual : described.front())) {
        const YAML::Node list = member["nodes"];
        const auto count = nodes.add(QString::fromStdString(list && !list.IsNull() ? textOf(list) : ""));
        if (!count)
            throw YAML::RepresentationException(list.Mark(), "no host list");
        if (member["switch"])
            cluster.switches.push_back({.name = textOf(member["switch"]), .hosts = *count});
    }
    cluster.nodesInTopology = nodes.count();
    if (described.size() > 1)
        cluster.readingCaveats.insert(Caveat::OtherTopologies);
    return cluster;
}

} // namespace

Read<Cluster> readSlurmYaml(const Paste& paste)
{
    static const QRegularExpression firstEntry = pastePattern(u"^( *+)- ++topology:"_s);
    const QString& text = paste.textWithComments(firstEntry);
    const QRegularExpressionMatch start = firstEntry.match(text);
    if (!start.hasMatch())
        return {};
    const QStringView yaml = listAt(QStringView(text).sliced(start.capturedStart()), start.capturedLength(1));
    if (static_cast<Bytes>(yaml.size()) > largestYaml)
        return refuse(u"topology.yaml"_s, cause::tooLarge(largestYaml));
    try {
        return clusterOf(YAML::Load(utf8(yaml)));
    } catch (const YAML::Exception& error) {
        UnreadPart part = paste.unread(0, WrongPaste::BrokenYaml);
        part.line = paste.lineOf(yaml) + std::max(0, error.mark.line);
        return Cluster{.unread = {part}};
    }
}

} // namespace shardwise::io
