#pragma once

#include "core/cluster/Hardware.h"
#include "core/cluster/NodeTree.h"
#include "viewmodels/common/Listing.h"

#include <QList>
#include <QObject>
#include <QPoint>
#include <QtQml/qqmlregistration.h>

namespace shardwise {

/// A box in the node's graph. Its horizontal position is a fraction of the width, and its kind gives its row.
struct NodeBox {
    Q_GADGET
    QML_VALUE_TYPE(nodeBox)
    Q_PROPERTY(int kind MEMBER kind CONSTANT)
    Q_PROPERTY(QString label MEMBER label CONSTANT)
    Q_PROPERTY(QString speech MEMBER speech CONSTANT)
    Q_PROPERTY(double center MEMBER center CONSTANT)
    Q_PROPERTY(double span MEMBER span CONSTANT)
    Q_PROPERTY(int above MEMBER above CONSTANT)
    Q_PROPERTY(bool fast MEMBER fast CONSTANT)

public:
    int kind = 0;
    QString label;
    QString speech;
    double center = 0;
    double span = 0; ///< The fraction of the width that the box may take.
    int above = -1;  ///< The index of its parent in the PCIe tree, or -1.
    bool fast = false;
};

/// A node's topology as a link matrix and as a graph. Each cell of the matrix maps to a path in the graph.
class NodeMap : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A view model provides it.")
    Q_PROPERTY(int gpuCount READ gpuCount NOTIFY changed)
    Q_PROPERTY(QStringList deviceNames READ deviceNames NOTIFY changed)
    Q_PROPERTY(QString size READ size NOTIFY changed)
    Q_PROPERTY(QList<shardwise::Listing> cells READ cells NOTIFY changed)
    Q_PROPERTY(QList<shardwise::Listing> legend READ legend NOTIFY changed)
    Q_PROPERTY(QList<shardwise::NodeBox> boxes READ boxes NOTIFY changed)
    Q_PROPERTY(QList<QPoint> fastLinks READ fastLinks NOTIFY changed)

public:
    enum Kind { Gpu, NvSwitch, PcieSwitch, SwitchNics, Cpu, CpuNics };
    Q_ENUM(Kind)
    enum Speed { NoPath, Fast, Near, Middling, Slow };
    Q_ENUM(Speed)

    static constexpr int mostGpusShown = 16;
    static constexpr int mostNicsShown = 16;

    using QObject::QObject;

    /// Without a GPU type, a cell describes only its link code, so an exercise leaves the rest to the
    /// student.
    void show(const std::optional<NodeTopology>& node, const std::optional<GpuType>& gpu);

    [[nodiscard]] int gpuCount() const { return m_node.gpuCount(); }
    [[nodiscard]] QStringList deviceNames() const;
    /// For example "8 GPUs, 4 NICs". It also says if only the first devices are shown.
    [[nodiscard]] QString size() const;

    /// There is a row for each device and a column for each GPU. A cell has a name and a sentence.
    [[nodiscard]] QList<Listing> cells() const;
    /// One entry for each link type that occurs in the matrix.
    [[nodiscard]] QList<Listing> legend() const;
    [[nodiscard]] Q_INVOKABLE static int speedOf(const QString& cellName);

    /// The GPUs come first, in their own order.
    [[nodiscard]] QList<NodeBox> boxes() const { return m_boxes; }
    /// The x and y of each point are the two boxes that a link joins.
    [[nodiscard]] QList<QPoint> fastLinks() const { return m_fastLinks; }
    /// The boxes that a cell's path passes, in order.
    [[nodiscard]] Q_INVOKABLE QList<int> route(int cell) const;

signals:
    void changed();

private:
    int addBox(Kind kind, const QString& label, double from, double to);
    void addNics(const std::vector<int>& nics, Kind kind, double center, int above);
    void placeGpus(const GpuSet& gpus, double& slot, int above);
    void addSocket(const Socket& socket, const QString& name, double& slot);
    void addFastLinks();
    void describeGpus();

    NodeTopology m_node{{}, {}};
    int m_allGpus = 0;
    int m_allNics = 0;
    std::optional<GpuType> m_gpu;
    QList<NodeBox> m_boxes;
    QList<int> m_boxOfDevice;
    QList<int> m_nvSwitchOfGpu;
    QList<QPoint> m_fastLinks;
};

} // namespace shardwise
