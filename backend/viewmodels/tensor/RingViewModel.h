#pragma once

#include "core/tensor/Ring.h"
#include "viewmodels/tensor/TensorPass.h"

namespace shardwise {

/// A pass's all-reduce, opened up and stepped as a ring.
class RingViewModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(shardwise::TensorPass* pass READ pass WRITE setPass NOTIFY changed)
    Q_PROPERTY(shardwise::CellTable* buffers READ buffers CONSTANT)
    Q_PROPERTY(int step READ step NOTIFY changed)
    Q_PROPERTY(int stepCount READ stepCount NOTIFY changed)
    Q_PROPERTY(QString title READ title NOTIFY changed)
    Q_PROPERTY(QString sentence READ sentence NOTIFY changed)
    Q_PROPERTY(QStringList bytesSent READ bytesSent NOTIFY changed)

public:
    using QObject::QObject;

    [[nodiscard]] TensorPass* pass() const { return m_pass; }
    void setPass(TensorPass* pass);

    [[nodiscard]] CellTable* buffers() { return &m_buffers; }
    [[nodiscard]] int step() const { return m_step; }
    [[nodiscard]] int stepCount() const { return static_cast<int>(m_steps.size()) - 1; }
    [[nodiscard]] QString title() const;
    [[nodiscard]] QString sentence() const;
    /// By each GPU so far.
    [[nodiscard]] QStringList bytesSent() const;

    Q_INVOKABLE void move(int steps);

signals:
    void changed();

private:
    void load();
    void show();

    QPointer<TensorPass> m_pass;
    std::vector<RingStep> m_steps = ringAllReduce({{0}});
    int m_step = 0;
    CellTable m_buffers{this};
};

} // namespace shardwise
