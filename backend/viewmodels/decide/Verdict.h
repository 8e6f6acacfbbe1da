#pragma once

#include "core/decide/Decision.h"
#include "viewmodels/common/Segment.h"

#include <QList>
#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace shardwise {

/// The words and figures of the result card. Memory is in GiB, without the unit.
struct Verdict {
    Q_GADGET
    QML_VALUE_TYPE(verdict)
    Q_PROPERTY(bool fits MEMBER fits CONSTANT)
    Q_PROPERTY(bool runs MEMBER runs CONSTANT)
    Q_PROPERTY(QString headline MEMBER headline CONSTANT)
    Q_PROPERTY(QList<shardwise::Segment> axes MEMBER axes CONSTANT)
    Q_PROPERTY(QString explanation MEMBER explanation CONSTANT)
    Q_PROPERTY(QStringList cautions MEMBER cautions CONSTANT)
    Q_PROPERTY(QString totalMemory MEMBER totalMemory CONSTANT)
    Q_PROPERTY(QString memoryPerGpu MEMBER memoryPerGpu CONSTANT)
    Q_PROPERTY(QString overhead MEMBER overhead CONSTANT)
    Q_PROPERTY(QList<shardwise::Segment> overheadParts MEMBER overheadParts CONSTANT)
    Q_PROPERTY(QString compute MEMBER compute CONSTANT)
    Q_PROPERTY(QString assumptions MEMBER assumptions CONSTANT)
    Q_PROPERTY(QString pooledMemory MEMBER pooledMemory CONSTANT)
    Q_PROPERTY(QList<int> fittingCounts MEMBER fittingCounts CONSTANT)
    Q_PROPERTY(QString speech MEMBER speech CONSTANT)
    Q_PROPERTY(QString figuresSpeech MEMBER figuresSpeech CONSTANT)

public:
    [[nodiscard]] static Verdict of(const Decision& decision);

    bool fits = false; ///< The rule of thumb found a layout that fits.
    bool runs = false; ///< The cost model agrees that it runs.
    QString headline;
    QList<Segment> axes; ///< A segment for each axis in use, then for ZeRO and for recompute.
    QString explanation;
    QStringList cautions;
    QString totalMemory;
    QString memoryPerGpu;
    QString overhead;
    QList<Segment> overheadParts; ///< Each is a fraction of the step time.
    QString compute;              ///< The percentage of the step that is not overhead.
    QString assumptions;
    QString pooledMemory;     ///< The usable memory of all GPUs together.
    QList<int> fittingCounts; ///< If nothing fits, the nearest GPU counts that would.
    QString speech;
    QString figuresSpeech;
};

} // namespace shardwise
