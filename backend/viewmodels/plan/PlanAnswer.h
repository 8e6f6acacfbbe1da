#pragma once

#include "core/cost/CostModel.h"
#include "core/plan/PlanInputs.h"
#include "text/plan/AnswerText.h"

#include <QList>
#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace shardwise {

struct AnswerFigure {
    Q_GADGET
    QML_VALUE_TYPE(answerFigure)
    Q_PROPERTY(QString label MEMBER label CONSTANT)
    Q_PROPERTY(QString value MEMBER value CONSTANT)
    Q_PROPERTY(QString unit MEMBER unit CONSTANT)
    Q_PROPERTY(QString remark MEMBER remark CONSTANT)

public:
    QString label;
    QString value;
    QString unit;
    QString remark;
};

/// The open layout in words and a few large figures.
struct PlanAnswer {
    Q_GADGET
    QML_VALUE_TYPE(planAnswer)
    Q_PROPERTY(QString headline MEMBER headline CONSTANT)
    Q_PROPERTY(QStringList options MEMBER options CONSTANT)
    Q_PROPERTY(QString savings MEMBER savings CONSTANT)
    Q_PROPERTY(QList<shardwise::AnswerFigure> figures MEMBER figures CONSTANT)
    Q_PROPERTY(QString figuresSpeech MEMBER figuresSpeech CONSTANT)
    Q_PROPERTY(QString checked MEMBER checked CONSTANT)
    Q_PROPERTY(QString unchecked MEMBER unchecked CONSTANT)

public:
    QString headline;
    QStringList options;
    QString savings; ///< A sentence on the options that are not part of the layout.
    QList<AnswerFigure> figures;
    QString figuresSpeech;
    QString outcome;
    QString checked;
    QString unchecked; ///< Names the features of this layout that no measured run covers.

    void setFigures(const QList<text::KeyFigure>& keyFigures);
};

[[nodiscard]] PlanAnswer answerOf(const CostModel& costs, const Estimate& estimate, const Budget& budget);

} // namespace shardwise
