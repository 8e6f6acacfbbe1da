#pragma once

#include "core/decide/Decision.h"
#include "viewmodels/common/Segment.h"
#include "viewmodels/ranks/RankGrid.h"

#include <QList>
#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace shardwise {

/// The data for a verdict's figure. It stores parallel degrees, so its size does not grow with the GPU count.
class Diagram : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A view model provides it.")
    Q_PROPERTY(Kind kind READ kind NOTIFY changed)
    Q_PROPERTY(QString description READ description NOTIFY changed)
    Q_PROPERTY(int gpus READ gpus NOTIFY changed)
    Q_PROPERTY(int neededGpus READ neededGpus NOTIFY changed)
    Q_PROPERTY(shardwise::RankGrid* ranks READ ranks CONSTANT)
    Q_PROPERTY(int zero READ zero NOTIFY changed)
    Q_PROPERTY(QList<shardwise::Segment> held READ held NOTIFY changed)
    Q_PROPERTY(QList<shardwise::Segment> whole READ whole NOTIFY changed)
    Q_PROPERTY(double limitShare READ limitShare NOTIFY changed)
    Q_PROPERTY(QString limit READ limit NOTIFY changed)
    Q_PROPERTY(QString freeMemory READ freeMemory NOTIFY changed)
    Q_PROPERTY(QString reservedMemory READ reservedMemory NOTIFY changed)
    Q_PROPERTY(QString sum READ sum NOTIFY changed)

public:
    enum Kind { OneGpu, Replicas, Shards, Grid, Shortage };
    Q_ENUM(Kind)

    using QObject::QObject;

    void show(const Decision& decision);

    [[nodiscard]] Kind kind() const;
    [[nodiscard]] QString description() const;
    [[nodiscard]] int gpus() const { return m_decision.hardware.gpus; }
    /// In a shortage, the smallest GPU count that would fit. 0 if there is none.
    [[nodiscard]] int neededGpus() const;
    [[nodiscard]] RankGrid* ranks() { return &m_ranks; }
    [[nodiscard]] int zero() const { return static_cast<int>(fit().layout.zero()); }

    /// The model state as fractions of one GPU's memory. In a shortage, it is set against all GPUs' memory.
    [[nodiscard]] QList<Segment> held() const;
    /// Where the usable memory ends on the scale of `held`. `limit` gives that amount as text.
    [[nodiscard]] double limitShare() const;
    [[nodiscard]] QString limit() const;
    /// The unsharded model state, as fractions of its total.
    [[nodiscard]] QList<Segment> whole() const;
    [[nodiscard]] QString freeMemory() const;
    [[nodiscard]] QString reservedMemory() const;
    [[nodiscard]] QString sum() const;

    [[nodiscard]] Q_INVOKABLE QString describe(int gpu) const;

signals:
    void changed();

private:
    /// The layout that fits. In a shortage, it is the unsharded state on one GPU.
    [[nodiscard]] Fit fit() const;
    [[nodiscard]] Bytes usable() const;
    [[nodiscard]] Bytes fullLength() const;

    Decision m_decision;
    RankGrid m_ranks{this};
};

} // namespace shardwise
