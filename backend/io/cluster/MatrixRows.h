#pragma once

#include "io/cluster/Paste.h"

namespace shardwise::io {

/// Builds a link matrix row by row, and checks each cell against the diagonal and its transpose.
class MatrixRows {
public:
    MatrixRows(const Paste& paste, NodeTopology node)
        : m_paste(paste), m_node(std::move(node)), m_read(m_node.deviceCount())
    {
    }

    [[nodiscard]] NodeTopology& node() { return m_node; }

    [[nodiscard]] Read<void> startRow(int device, QStringView label);
    [[nodiscard]] Read<void> setCell(int row, int column, Path path, QStringView word);

    /// Tutorials print only a row or two. If those partition the GPUs into fast groups, the missing rows are
    /// assumed to be alike. Otherwise the error is reported at `place`.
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

// Error messages shared by the NVIDIA and AMD matrix readers.
[[nodiscard]] QString unknownCell(QStringView row, QStringView cell);
[[nodiscard]] QString lopsidedRow(QStringView row, int cells, int columns);
[[nodiscard]] QString rowWithoutColumn(QStringView row);
[[nodiscard]] QString deviceTwice(QStringView name);
[[nodiscard]] QString columnsLeftOut();

} // namespace shardwise::io
