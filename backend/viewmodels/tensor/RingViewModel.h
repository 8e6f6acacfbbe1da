#pragma once

#include "core/tensor/AllReduceSteps.h"
#include "viewmodels/common/Playback.h"
#include "viewmodels/tensor/CellTable.h"

namespace shardwise {

/// Steps through a pass's all-reduce as a ring algorithm.
class RingViewModel : public shardwise::Playback {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A TensorPass provides it.")
    Q_PROPERTY(bool isOpen READ isOpen NOTIFY openChanged)
    Q_PROPERTY(shardwise::CellTable* buffers READ buffers CONSTANT)
    Q_PROPERTY(QString title READ title NOTIFY refreshed)
    Q_PROPERTY(QString sentence READ sentence NOTIFY refreshed)
    Q_PROPERTY(QString summary READ summary NOTIFY refreshed)
    Q_PROPERTY(QStringList bytesSent READ bytesSent NOTIFY refreshed)

public:
    explicit RingViewModel(QObject* parent);

    [[nodiscard]] bool isOpen() const { return m_open; }
    void open(const std::vector<Numbers>& partials);
    Q_INVOKABLE void close();

    [[nodiscard]] CellTable* buffers() { return &m_buffers; }
    [[nodiscard]] QString title() const;
    [[nodiscard]] QString sentence() const;
    [[nodiscard]] QString summary() const { return tr("%1. %2").arg(title(), sentence()); }
    /// The bytes that each GPU has sent so far.
    [[nodiscard]] QStringList bytesSent() const;
    void refresh();

signals:
    void openChanged();
    void refreshed();
    void said(const QString& sentence);

private:
    std::vector<AllReduceStep> m_steps = ringAllReduce({{0}});
    CellTable m_buffers{this};
    bool m_open = false;
};

} // namespace shardwise
