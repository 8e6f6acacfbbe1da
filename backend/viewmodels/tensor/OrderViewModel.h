#pragma once

#include "viewmodels/tensor/TensorPass.h"

namespace shardwise {

/// An MLP pair with its first layer split the other way, with and without a collective before the ReLU. It
/// shows the pass as it was when `setPass` was called.
class OrderViewModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(shardwise::TensorPass* pass READ pass WRITE setPass NOTIFY changed)
    Q_PROPERTY(shardwise::CellTable* partials READ partials CONSTANT)
    Q_PROPERTY(shardwise::CellTable* sumThenRelu READ sumThenRelu CONSTANT)
    Q_PROPERTY(shardwise::CellTable* reluThenSum READ reluThenSum CONSTANT)
    Q_PROPERTY(QString sentence READ sentence NOTIFY changed)

public:
    using QObject::QObject;

    [[nodiscard]] TensorPass* pass() const { return m_pass; }
    void setPass(TensorPass* pass);

    [[nodiscard]] CellTable* partials() { return &m_partials; }
    [[nodiscard]] CellTable* sumThenRelu() { return &m_sumThenRelu; }
    [[nodiscard]] CellTable* reluThenSum() { return &m_reluThenSum; }
    [[nodiscard]] QString sentence() const;

signals:
    void changed();

private:
    QPointer<TensorPass> m_pass;
    ColumnsFirst m_run;
    CellTable m_partials{this};
    CellTable m_sumThenRelu{this};
    CellTable m_reluThenSum{this};
};

} // namespace shardwise
