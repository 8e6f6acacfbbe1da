#include "io/cluster/MatrixRows.h"

#include "text/cluster/ClusterText.h"

#include <algorithm>
#include <utility>

namespace shardwise::io {

Read<void> MatrixRows::startRow(int device, QStringView label)
{
    if (m_read[device])
        return m_paste.refuse(label, fault::DeviceTwice{utf8(label)});
    m_read[device] = true;
    return {};
}

Read<void> MatrixRows::setCell(int row, int column, Path path, QStringView word)
{
    const std::string& rowName = m_node.device(row).name;
    const std::string& columnName = m_node.device(column).name;
    if ((path.kind == Path::Kind::Self) != (row == column))
        return m_paste.refuse(word, fault::MisplacedSelf{.row = rowName, .column = columnName});

    const Path mirror = m_node.path(column, row);
    if (mirror.kind == Path::Kind::Unknown || mirror == path) {
        m_node.setPath(row, column, path);
    } else if (std::max(row, column) >= m_node.gpuCount()) {
        m_caveats.insert(Caveat::NicCellsDisagree);
    } else {
        return m_paste.refuse(word, fault::Contradiction{.row = rowName,
                                                         .column = columnName,
                                                         .cell = utf8(word),
                                                         .mirrorCell = text::pathName(mirror).toStdString()});
    }
    return {};
}

bool MatrixRows::knowsEveryGpuPath() const
{
    for (int gpu = 0; gpu < m_node.gpuCount(); ++gpu) {
        for (int peer = 0; peer < gpu; ++peer) {
            if (m_node.path(gpu, peer).kind == Path::Kind::Unknown)
                return false;
        }
    }
    return true;
}

std::optional<std::vector<int>> MatrixRows::groupLeaders() const
{
    std::vector<int> leader(m_node.gpuCount(), -1);
    for (int row = 0; row < m_node.gpuCount(); ++row) {
        if (!m_read[row] || leader[row] != -1)
            continue;
        for (int peer = 0; peer < m_node.gpuCount(); ++peer) {
            if ((peer == row || m_node.path(row, peer).isFast()) && std::exchange(leader[peer], row) != -1)
                return std::nullopt;
        }
    }
    return std::ranges::find(leader, -1) == leader.end() ? std::optional(leader) : std::nullopt;
}

bool MatrixRows::fillFromGroups()
{
    const auto leaders = groupLeaders();
    if (!leaders)
        return false;
    const std::vector<int>& leader = *leaders;
    const int gpus = m_node.gpuCount();
    std::vector<Path> inside(gpus);
    for (int gpu = 0; gpu < gpus; ++gpu) {
        if (gpu != leader[gpu])
            inside[leader[gpu]] = m_node.path(leader[gpu], gpu);
    }

    for (int gpu = 0; gpu < gpus; ++gpu) {
        for (int peer = 0; peer < gpu; ++peer) {
            const bool together = leader[gpu] == leader[peer];
            const Path alike = together ? inside[leader[gpu]] : m_node.path(leader[gpu], leader[peer]);
            const Path given = m_node.path(gpu, peer);
            if (given.kind == Path::Kind::Unknown)
                m_node.setPath(gpu, peer, alike);
            else if (together ? given != alike : given.isFast())
                return false;
        }
    }
    return knowsEveryGpuPath();
}

Read<Cluster> MatrixRows::finish(QStringView place)
{
    fault::RowsMissing missing;
    for (int device = 0; device < m_node.deviceCount(); ++device) {
        if (device >= m_node.gpuCount() && !m_read[device])
            m_caveats.insert(Caveat::NicRowsMissing);
        else if (!m_read[device])
            missing.rows.push_back(m_node.device(device).name);
    }
    if (!knowsEveryGpuPath() && !fillFromGroups())
        return missing.rows.empty() ? m_paste.refuse(place, fault::ColumnsLeftOut{})
                                    : m_paste.refuse(place, std::move(missing));
    if (!missing.rows.empty())
        m_caveats.insert(Caveat::GpuRowsAssumed);
    return Cluster{.node = m_node, .readingCaveats = m_caveats};
}

} // namespace shardwise::io
