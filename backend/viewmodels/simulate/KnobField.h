#pragma once

#include "core/simulate/Experiment.h"

#include <QObject>
#include <QVariantList>
#include <QtQml/qqmlregistration.h>

namespace shardwise {

/// One setting of an experiment, for its control.
struct KnobField {
    Q_GADGET
    QML_VALUE_TYPE(knobField)
    Q_PROPERTY(int knob MEMBER knob CONSTANT)
    Q_PROPERTY(QString name MEMBER name CONSTANT)
    Q_PROPERTY(QString hint MEMBER hint CONSTANT)
    Q_PROPERTY(QStringList choices MEMBER choices CONSTANT)
    Q_PROPERTY(bool titled MEMBER titled CONSTANT)
    Q_PROPERTY(bool isFlag MEMBER isFlag CONSTANT)
    Q_PROPERTY(int value MEMBER value CONSTANT)

public:
    int knob = 0;
    QString name;
    QString hint;
    QStringList choices; ///< None for a count or a flag.
    bool titled = true;  ///< False where the choices say what they are.
    bool isFlag = false;
    int value = 0;
};

[[nodiscard]] QVariantList knobFieldsOf(const sim::Experiment& experiment, bool tucked);

} // namespace shardwise
