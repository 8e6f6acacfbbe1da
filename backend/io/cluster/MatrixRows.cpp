#include "io/cluster/MatrixRows.h"

#include "text/Format.h"
#include "text/Tr.h"
#include "text/cluster/ClusterText.h"

#include <algorithm>
#include <utility>

namespace shardwise::io {

Read<void> MatrixRows::startRow(int device, QStringView label)
{
    if (m_read[device])
        return m_paste.refuse(label, deviceTwice(label));
    m_read[device] = true;
    return {};
}

Read<void> MatrixRows::setCell(int row, int column, Path path, QStringView word)
{
    const auto nameOf = [this](int device) { return text::excerpt(m_node.device(device).name); };
    if (row == column && path.kind != Path::Kind::Self)
        return m_paste.refuse(word,
                              Tr::tr("row %1 does not mark itself in its own column. Paste the matrix whole.")
                                  .arg(nameOf(row)));
    if (row != column && path.kind == Path::Kind::Self)
        return m_paste.refuse(word, Tr::tr("row %1 marks itself in the column of %2, so the rows and columns "
                                           "do not match. Paste the matrix whole.")
                                        .arg(nameOf(row), nameOf(column)));

    const Path mirror = m_node.path(column, row);
    if (mirror.kind == Path::Kind::Unknown || mirror == path) {
        m_node.setPath(row, column, path);
    } else if (std::max(row, column) >= m_node.gpuCount()) {
        m_caveats.insert(Caveat::NicCellsDisagree);
    } else {
        return m_paste.refuse(
            word, Tr::tr("%1 to %2 is %3, but %2 to %1 is %4. A path is the same both ways.")
                      .arg(nameOf(row), nameOf(column), text::excerpt(word), text::pathName(mirror)));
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
    QStringList missing;
    for (int device = 0; device < m_node.deviceCount(); ++device) {
        if (device >= m_node.gpuCount() && !m_read[device])
            m_caveats.insert(Caveat::NicRowsMissing);
        else if (!m_read[device])
            missing << text::excerpt(m_node.device(device).name);
    }
    if (!knowsEveryGpuPath() && !fillFromGroups())
        return m_paste.refuse(
            place,
            missing.isEmpty()
                ? columnsLeftOut()
                : Tr::tr("rows are missing, and those given do not settle them: %1. Paste the matrix whole.")
                      .arg(text::shortListOf(missing)));
    if (!missing.isEmpty())
        m_caveats.insert(Caveat::GpuRowsAssumed);
    return Cluster{.node = m_node, .readingCaveats = m_caveats};
}

QString unknownCell(QStringView row, QStringView cell)
{
    return Tr::tr("row %1 has the cell \"%2\", which is no kind of link.")
        .arg(text::excerpt(row), text::excerpt(cell));
}

QString lopsidedRow(QStringView row, int cells, int columns)
{
    return Tr::tr("row %1 has %Ln cell(s), but the columns number %2. Paste the matrix whole.", nullptr,
                  cells)
        .arg(text::excerpt(row), text::number(columns));
}

QString rowWithoutColumn(QStringView row)
{
    return Tr::tr("row %1 has no column in the header. Paste the matrix whole.").arg(text::excerpt(row));
}

QString deviceTwice(QStringView name)
{
    return Tr::tr("%1 stands twice in the matrix.").arg(text::excerpt(name));
}

QString columnsLeftOut()
{
    return Tr::tr("some of the matrix's columns are left out. Paste it whole.");
}

} // namespace shardwise::io
