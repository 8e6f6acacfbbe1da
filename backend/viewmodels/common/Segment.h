#pragma once

#include "core/cost/ModelState.h"

#include <QList>
#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace shardwise {

/// What a colour stands for. The theme picks the colour.
namespace Hue {
Q_NAMESPACE
QML_ELEMENT

enum Meaning {
    Weights,
    Gradients,
    Optimizer,
    Tp,
    Pp,
    Dp,
    Zero,
    Compute,
    Cp,
    Ep,
    Sends,
    Activations,
    Logits,
    Headroom
};
Q_ENUM_NS(Meaning)

} // namespace Hue

/// A labelled part of a whole: a piece of a stacked bar, a line of its legend, or a chip.
struct Segment {
    Q_GADGET
    QML_VALUE_TYPE(segment)
    Q_PROPERTY(int hue MEMBER hue CONSTANT)
    Q_PROPERTY(QString label MEMBER label CONSTANT)
    Q_PROPERTY(QString amount MEMBER amount CONSTANT)
    Q_PROPERTY(double share MEMBER share CONSTANT)

public:
    int hue = Hue::Compute;
    QString label;
    QString amount;   ///< In GiB without the unit, or a percentage.
    double share = 0; ///< A fraction of the bar's full length.
};

/// Weights, gradients and optimizer state, on a bar that is `fullLength` long.
[[nodiscard]] QList<Segment> segmentsOf(const ModelState& state, Bytes fullLength);

} // namespace shardwise
