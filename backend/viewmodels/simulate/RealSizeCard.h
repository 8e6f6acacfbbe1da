#pragma once

#include "io/topics/Topic.h"
#include "scenes/ScenarioState.h"
#include "viewmodels/common/Segment.h"

#include <QList>
#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace shardwise {

/// An experiment's traffic for the scenario's model and GPUs.
struct RealSize {
    Q_GADGET
    QML_VALUE_TYPE(realSize)
    Q_PROPERTY(QString subject MEMBER subject CONSTANT)
    Q_PROPERTY(QList<shardwise::Segment> routes MEMBER routes CONSTANT)
    Q_PROPERTY(QString lesson MEMBER lesson CONSTANT)
    Q_PROPERTY(QString speech MEMBER speech CONSTANT)

public:
    QString subject;
    QList<Segment> routes;
    QString lesson;
    QString speech;
};

[[nodiscard]] RealSize realSizeOf(const io::Experiment& experiment, const ScenarioState& scenario);

} // namespace shardwise
