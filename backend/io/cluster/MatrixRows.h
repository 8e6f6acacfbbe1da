#pragma once

#include "io/cluster/Paste.h"

namespace shardwise::io {

/// A link matrix as it is read, row by row. It checks each cell against its place and its mirror image.
class MatrixRows {
public:
    MatrixRows(const Paste& paste, NodeTopology node)
        : m_paste(paste), m_node(std::move(node)), m_read(m_node.deviceCount())
    {
    }

    [[nodiscard]] NodeTopology& node() { return m_node; }

    [[nodiscard]] Read<void> startRow(int device, QStringView label);
    [[nodiscard]] Read<void> setCell(int row, int column, Path path, QStringView word);

    /// Tutorials print a row or two. If those sort every GPU into separate groups, the rest are taken to be
    /// alike. `place` is where to report it if they do not.
    [[nodiscard]] Read<Cluster> finish(QStringView place);

private:
    [[nodiscard]] bool knowsEveryGpuPath() const;
    /// For each GPU, the first row that has it in its fast group. Nothing if groups overlap or leave a GPU
    /// out.
    [[nodiscard]] std::optional<std::vector<int>> groupLeaders() const;
    [[nodiscard]] bool fillFromGroups();

    const Paste& m_paste;
    NodeTopology m_node;
    std::vector<bool> m_read;
    std::set<Caveat> m_caveats;
};

// What can be wrong with a matrix of either vendor.
[[nodiscard]] QString unknownCell(QStringView row, QStringView cell);
[[nodiscard]] QString lopsidedRow(QStringView row, int cells, int columns);
[[nodiscard]] QString rowWithoutColumn(QStringView row);
[[nodiscard]] QString deviceTwice(QStringView name);
[[nodiscard]] QString columnsLeftOut();

} // namespace shardwise::io
