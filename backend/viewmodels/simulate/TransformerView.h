#pragma once

#include "viewmodels/simulate/LayerLooks.h"
#include "viewmodels/simulate/RunView.h"

namespace shardwise {

/// An amount that one GPU has of a layer, beside what a single GPU would have.
struct LayerTotal {
    Q_GADGET
    QML_VALUE_TYPE(layerTotal)
    Q_PROPERTY(QString name MEMBER name CONSTANT)
    Q_PROPERTY(QString amount MEMBER amount CONSTANT)
    Q_PROPERTY(QString remark MEMBER remark CONSTANT)

public:
    QString name;
    QString amount;
    QString remark;
};

class TransformerView : public shardwise::RunView {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A SimulateViewModel provides it.")
    Q_PROPERTY(QList<shardwise::LayerBand> bands READ bands CONSTANT)
    Q_PROPERTY(shardwise::LayerFlow stream READ stream CONSTANT)
    Q_PROPERTY(shardwise::SlicePicture tokens READ tokens CONSTANT)
    Q_PROPERTY(int layers READ layers CONSTANT)
    Q_PROPERTY(bool sharded READ sharded CONSTANT)
    Q_PROPERTY(bool adapted READ adapted CONSTANT)
    Q_PROPERTY(QList<shardwise::LayerTotal> totals READ totals CONSTANT)

public:
    TransformerView(const io::Experiment& experiment, int seed, QObject* parent);

    [[nodiscard]] QUrl figure() const override { return QUrl(QStringLiteral("TransformerFigure.qml")); }
    [[nodiscard]] QUrl sideCard() const override { return QUrl(QStringLiteral("LayerCard.qml")); }
    [[nodiscard]] QList<Stretch> stretches() const override;
    [[nodiscard]] QString slideTitle(int step) const override;
    [[nodiscard]] QList<Segment> keyFigures(int step) const override;
    [[nodiscard]] QString holdings(int gpu, int step, bool foresight) const override;
    [[nodiscard]] QString verdict() const override;
    [[nodiscard]] QString classesCode() const override;
    [[nodiscard]] text::RunQuestion runQuestion(int turn, SeededRandom& random) const override;

    [[nodiscard]] QList<LayerBand> bands() const { return bandsOf(m_layer); }
    [[nodiscard]] LayerFlow stream() const { return streamFlowOf(m_layer); }
    [[nodiscard]] SlicePicture tokens() const { return tokenStripOf(m_layer); }
    /// How many of the model's layers are of this kind.
    [[nodiscard]] int layers() const { return m_layer.costs().model().shape.layersOfKind(m_layer.kind()); }
    [[nodiscard]] int forwardSteps() const { return m_layer.forwardMoves(); }
    /// Whether ZeRO-3 has replicas to shard over.
    [[nodiscard]] bool sharded() const { return m_layer.moves().front().node < 0; }
    [[nodiscard]] bool adapted() const { return m_layer.costs().job().technique.adapts(); }
    [[nodiscard]] QList<LayerTotal> totals() const;

    [[nodiscard]] Q_INVOKABLE bool isBackward(int step) const
    {
        return step > forwardSteps() && step < lastStep();
    }
    /// Recompute is part of the backward pass, but runs forward.
    [[nodiscard]] Q_INVOKABLE bool flowsBack(int step) const
    {
        return isBackward(step) && moveAt(step)->name != "recompute";
    }
    /// The same operation in the other pass.
    [[nodiscard]] Q_INVOKABLE int counterpartOf(int step) const;
    /// The band that a slide shows.
    [[nodiscard]] Q_INVOKABLE int bandAt(int step) const;
    [[nodiscard]] Q_INVOKABLE bool isAtWork(int node, int step) const;
    /// ZeRO-3's collective, if it is the step's.
    [[nodiscard]] Q_INVOKABLE QString weightTraffic(int step) const;
    [[nodiscard]] Q_INVOKABLE QString speechOf(int node, bool backward) const;

    /// What limits the step, or outside the steps the forward pass: a heading, the bars, and the same in
    /// words.
    [[nodiscard]] Q_INVOKABLE QString limitTitle(int step) const;
    [[nodiscard]] Q_INVOKABLE QList<shardwise::Segment> limits(int step) const;
    [[nodiscard]] Q_INVOKABLE QString limitSpeech(int step) const;

private:
    [[nodiscard]] int operations() const override { return static_cast<int>(m_layer.moves().size()); }
    [[nodiscard]] QString operationTitle(int step) const override;
    [[nodiscard]] QString operationSentence(int step) const override;
    [[nodiscard]] QString operationNews(int step) const override;
    [[nodiscard]] QString operationNumbers(int step) const override;
    [[nodiscard]] QString opening() const override;
    [[nodiscard]] QString check() const override;

    /// Null at the start and at the check.
    [[nodiscard]] const sim::LayerDiagram::Move* moveAt(int step) const
    {
        return step >= 1 && step <= operations() ? &m_layer.moves()[step - 1] : nullptr;
    }

    sim::LayerDiagram m_layer;
};

} // namespace shardwise
