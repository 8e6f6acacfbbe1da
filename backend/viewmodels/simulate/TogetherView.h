#pragma once

#include "io/topics/TogetherTopic.h"
#include "viewmodels/simulate/TrainingView.h"

namespace shardwise {

/// The transfers of one axis that a GPU takes part in.
struct Tally {
    Q_GADGET
    QML_VALUE_TYPE(tally)
    Q_PROPERTY(QString axis MEMBER axis CONSTANT)
    Q_PROPERTY(QString kinds MEMBER kinds CONSTANT)
    Q_PROPERTY(int hue MEMBER hue CONSTANT)
    Q_PROPERTY(int done MEMBER done CONSTANT)
    Q_PROPERTY(int total MEMBER total CONSTANT)

public:
    QString axis;
    QString kinds;
    int hue = 0;
    int done = 0;
    int total = 0;
};

/// DP × TP × PP, with a pair of layers on each stage.
class TogetherView : public shardwise::TrainingView {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A SimulateViewModel provides it.")
    Q_PROPERTY(int dp READ dp CONSTANT)
    Q_PROPERTY(int tp READ tp CONSTANT)
    Q_PROPERTY(int pp READ pp CONSTANT)

public:
    TogetherView(const io::Experiment& experiment, int seed, QObject* parent)
        : TrainingView(experiment, experiment.as<io::TogetherSettings>().setup(seed), parent)
    {
    }

    [[nodiscard]] QUrl figure() const override { return QUrl(QStringLiteral("TogetherFigure.qml")); }

    [[nodiscard]] int dp() const { return setup().dp; }
    [[nodiscard]] int tp() const { return setup().tp; }
    [[nodiscard]] int pp() const { return setup().pp; }
    [[nodiscard]] Q_INVOKABLE int rankOf(int replica, int stage, int shard) const
    {
        return setup().rankOf(replica, stage, shard);
    }
    /// The last step up to this one in which that stage did anything.
    [[nodiscard]] Q_INVOKABLE int latestStepOf(int stage, int step) const;
    [[nodiscard]] Q_INVOKABLE QString groups(int gpu) const;
    [[nodiscard]] Q_INVOKABLE QList<shardwise::Tally> tallies(int gpu, int step) const;

    /// Two columns: the activations or errors that this GPU reads in the step, and those that it writes.
    [[nodiscard]] Q_INVOKABLE shardwise::Tile flow(int gpu, int step) const;
    [[nodiscard]] Q_INVOKABLE QString flowCell(int gpu, int row, int column, int step) const;

private:
    [[nodiscard]] const sim::Block* flowing(int gpu, int column, int step) const;
};

} // namespace shardwise
