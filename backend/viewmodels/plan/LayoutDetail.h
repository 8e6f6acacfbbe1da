#pragma once

#include "viewmodels/common/Segment.h"
#include "viewmodels/plan/Timeline.h"

namespace shardwise {

struct StageBar {
    Q_GADGET
    QML_VALUE_TYPE(stageBar)
    Q_PROPERTY(int stage MEMBER stage CONSTANT)
    Q_PROPERTY(QString label MEMBER label CONSTANT)
    Q_PROPERTY(QString total MEMBER total CONSTANT)
    Q_PROPERTY(double share MEMBER share CONSTANT)
    Q_PROPERTY(QList<shardwise::Segment> parts MEMBER parts CONSTANT)
    Q_PROPERTY(QString speech MEMBER speech CONSTANT)

public:
    int stage = 0;
    QString label;
    QString total;
    double share = 0;
    QList<Segment> parts; ///< A segment for every part, even an empty one.
    QString speech;
};

/// Everything that the screen shows of the layout that is open.
struct LayoutDetail {
    Q_GADGET
    QML_VALUE_TYPE(layoutDetail)
    Q_PROPERTY(QString name MEMBER name CONSTANT)
    Q_PROPERTY(QList<shardwise::Segment> axes MEMBER axes CONSTANT)
    Q_PROPERTY(QString options MEMBER options CONSTANT)
    Q_PROPERTY(QString microBatch MEMBER microBatch CONSTANT)
    Q_PROPERTY(QString verdict MEMBER verdict CONSTANT)
    Q_PROPERTY(bool fits MEMBER fits CONSTANT)
    Q_PROPERTY(bool tight MEMBER tight CONSTANT)
    Q_PROPERTY(QString utilisation MEMBER utilisation CONSTANT)
    Q_PROPERTY(QList<shardwise::StageBar> stages MEMBER stages CONSTANT)
    Q_PROPERTY(int fullestStage MEMBER fullestStage CONSTANT)
    Q_PROPERTY(shardwise::StageBar fullest READ readFullest CONSTANT)
    Q_PROPERTY(QString memory MEMBER memory CONSTANT)
    Q_PROPERTY(QStringList partRemarks MEMBER partRemarks CONSTANT)
    Q_PROPERTY(QString spare MEMBER spare CONSTANT)
    Q_PROPERTY(QString capacity MEMBER capacity CONSTANT)
    Q_PROPERTY(double capacityShare MEMBER capacityShare CONSTANT)
    Q_PROPERTY(QString step MEMBER step CONSTANT)
    Q_PROPERTY(QList<shardwise::Segment> stepParts MEMBER stepParts CONSTANT)
    Q_PROPERTY(shardwise::Timeline timeline READ readTimeline CONSTANT)

public:
    QString name; ///< Empty while no layout is open.
    QList<Segment> axes;
    QString options;
    QString microBatch; ///< For example "4 sequences of 16,384 tokens at a time".
    QString verdict;
    bool fits = true;
    bool tight = false;
    QString utilisation;
    QList<StageBar> stages; ///< A long pipeline lists only its ends, its fullest stage and a few between.
    int fullestStage = 0;
    StageBar fullest;
    QString memory;
    QStringList partRemarks; ///< What each part of the memory is.
    QString spare;           ///< Free memory in GiB. Empty if the layout does not fit.
    QString capacity;
    double capacityShare = 0;
    QString step;
    QList<Segment> stepParts; ///< Parts that take no time are left out.
    Timeline timeline;

    [[nodiscard]] const StageBar& readFullest() const { return fullest; }
    [[nodiscard]] const Timeline& readTimeline() const { return timeline; }
};

[[nodiscard]] QList<Segment> axesAboveOne(const QList<std::pair<Hue::Meaning, int>>& degrees);
/// A segment for each parallel axis that the layout uses, and one for ZeRO.
[[nodiscard]] QList<Segment> axesOf(const Layout& layout);

[[nodiscard]] LayoutDetail detailOf(const CostModel& costs, const Estimate& estimate);

} // namespace shardwise
