#pragma once

#include "core/cost/Timetable.h"
#include "viewmodels/common/Lanes.h"
#include "viewmodels/plan/PlotAxis.h"

#include <QList>
#include <QObject>
#include <QPointF>
#include <QtQml/qqmlregistration.h>
#include <memory>

namespace shardwise {

/// A layout's pipeline schedule: the whole step to scale, and as many passes as can be drawn legibly.
struct Timeline {
    Q_GADGET
    QML_VALUE_TYPE(timeline)
    Q_PROPERTY(QString subtitle MEMBER subtitle CONSTANT)
    Q_PROPERTY(QString description MEMBER description CONSTANT)
    Q_PROPERTY(QStringList stageSpeech MEMBER stageSpeech CONSTANT)
    Q_PROPERTY(shardwise::Lanes lanes MEMBER lanes CONSTANT)
    Q_PROPERTY(shardwise::Lanes wholeStep MEMBER wholeStep CONSTANT)
    Q_PROPERTY(QString wholeCaption MEMBER wholeCaption CONSTANT)
    Q_PROPERTY(QString passesCaption MEMBER passesCaption CONSTANT)
    Q_PROPERTY(double drawnShare MEMBER drawnShare CONSTANT)
    Q_PROPERTY(QList<shardwise::Tick> ticks MEMBER ticks CONSTANT)

public:
    /// Shared, since QML copies the whole value whenever it reads a part.
    std::shared_ptr<const Timetable> passes = std::make_shared<const Timetable>();
    Seconds end = 1;       ///< The time at which the drawn passes end.
    double drawnShare = 1; ///< The fraction of the step, from its start, that the drawn passes cover.
    bool chunked = false;
    Lanes wholeStep;
    QString wholeCaption;
    QString passesCaption;
    Lanes lanes;
    QString subtitle;
    QString description;
    QStringList stageSpeech;
    QList<Tick> ticks;

    /// How many of a stage's passes are drawn.
    [[nodiscard]] Q_INVOKABLE int passCount(int stage) const;
    /// Describes one of a stage's passes and the bubble next to it.
    [[nodiscard]] Q_INVOKABLE QString describePass(int stage, int index) const;
    /// Where that pass starts and ends, as shares of the width.
    [[nodiscard]] Q_INVOKABLE QPointF spanOf(int stage, int index) const;

private:
    [[nodiscard]] const TimedPass* passAt(int stage, int index) const;
};

[[nodiscard]] Timeline timelineOf(const Estimate& estimate, const std::vector<Stage>& stages);

} // namespace shardwise
