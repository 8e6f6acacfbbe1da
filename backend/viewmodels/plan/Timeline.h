#pragma once

#include "core/cost/Timetable.h"
#include "viewmodels/common/Lanes.h"

#include <QObject>
#include <QPointF>
#include <QVariantList>
#include <QtQml/qqmlregistration.h>
#include <memory>

namespace shardwise {

/// A layout's pipeline over time, with few enough micro-batches to draw.
struct Timeline {
    Q_GADGET
    QML_VALUE_TYPE(timeline)
    Q_PROPERTY(QString subtitle MEMBER subtitle CONSTANT)
    Q_PROPERTY(QString description MEMBER description CONSTANT)
    Q_PROPERTY(QStringList stageSpeech MEMBER stageSpeech CONSTANT)
    Q_PROPERTY(shardwise::Lanes lanes MEMBER lanes CONSTANT)
    Q_PROPERTY(QVariantList ticks MEMBER ticks CONSTANT)

public:
    /// Shared, since QML copies the whole value whenever it reads a part.
    std::shared_ptr<const Timetable> passes = std::make_shared<const Timetable>();
    Seconds end = 1; ///< After the passes come the replicas' traffic and the optimizer step.
    Lanes lanes;
    QString subtitle;
    QString description;
    QStringList stageSpeech;
    QVariantList ticks;

    /// How many passes each stage has in the figure.
    [[nodiscard]] Q_INVOKABLE int passCount() const;
    /// One of a stage's passes, with the bubble beside it.
    [[nodiscard]] Q_INVOKABLE QString describePass(int stage, int index) const;
    /// Where that pass starts and ends, as shares of the width.
    [[nodiscard]] Q_INVOKABLE QPointF spanOf(int stage, int index) const;

private:
    [[nodiscard]] const TimedPass* passAt(int stage, int index) const;
};

[[nodiscard]] Timeline timelineOf(const Estimate& estimate, const std::vector<Stage>& stages);

} // namespace shardwise
