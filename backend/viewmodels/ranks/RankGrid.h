#pragma once

#include "core/cluster/Hardware.h"
#include "core/layout/Layout.h"

#include <QList>
#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace shardwise {

/// An axis of a layout, as the figure's legend explains it.
struct RankAxis {
    Q_GADGET
    QML_VALUE_TYPE(rankAxis)
    Q_PROPERTY(int hue MEMBER hue CONSTANT)
    Q_PROPERTY(QString name MEMBER name CONSTANT)
    Q_PROPERTY(QString meaning MEMBER meaning CONSTANT)
    Q_PROPERTY(QString place MEMBER place CONSTANT)

public:
    int hue = 0;
    QString name;
    QString meaning;
    QString place; ///< The ranks, nodes and link of the group that holds rank 0.
};

/// A layout's ranks on the hardware, with a row for each replica and a column for each stage. It stores
/// parallel degrees, so its size does not grow with the GPU count.
class RankGrid : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A view model provides it.")
    Q_PROPERTY(int gpus READ gpus NOTIFY changed)
    Q_PROPERTY(int boxSize READ boxSize NOTIFY changed)
    Q_PROPERTY(int pp READ pp NOTIFY changed)
    Q_PROPERTY(int dp READ dp NOTIFY changed)
    Q_PROPERTY(QList<shardwise::RankAxis> axes READ axes NOTIFY changed)
    Q_PROPERTY(QString description READ description NOTIFY changed)
    Q_PROPERTY(QString places READ places NOTIFY changed)

public:
    using QObject::QObject;

    void show(const Layout& layout, int layers, const Hardware& hardware);

    [[nodiscard]] int gpus() const { return m_layout.gpus(); }
    /// The number of GPUs in one stage of one replica.
    [[nodiscard]] int boxSize() const { return m_layout.tp() * m_layout.cp(); }
    [[nodiscard]] int pp() const { return m_layout.pp(); }
    [[nodiscard]] int dp() const { return m_layout.dp(); }
    /// Only the axes that the layout uses are listed.
    [[nodiscard]] QList<RankAxis> axes() const;
    [[nodiscard]] QString description() const;
    /// The `place` of every axis, in sentences.
    [[nodiscard]] QString places() const;

    [[nodiscard]] Q_INVOKABLE int firstRank(int replica, int stage) const
    {
        return m_layout.firstRank(replica, stage);
    }
    [[nodiscard]] Q_INVOKABLE QString layersOf(int stage) const;
    [[nodiscard]] Q_INVOKABLE QString describe(int replica, int stage) const;

signals:
    void changed();

private:
    Layout m_layout;
    int m_layers = 1;
    Hardware m_hardware;
};

} // namespace shardwise
