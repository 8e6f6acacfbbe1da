#include "viewmodels/walk/WalkCards.h"

#include "text/Format.h"

namespace shardwise {

WalkCards::WalkCards(const Walk& walk, const WalkStepper& stepper, QObject* parent)
    : QAbstractListModel(parent), m_walk(walk), m_stepper(stepper)
{
    connect(&stepper, &WalkStepper::moved, this, &WalkCards::refresh);
}

int WalkCards::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : m_walk.questionCount();
}

WalkCards::Status WalkCards::statusOf(int row, const WalkStep& step) const
{
    if (row == m_stepper.activeQuestion())
        return Checking;
    const bool passed = row < m_stepper.answeredCount();
    if (passed && step.answer)
        return *step.answer ? Yes : No;
    return passed || m_stepper.phase() == WalkStepper::Result ? Skipped : Waiting;
}

QVariant WalkCards::data(const QModelIndex& index, int role) const
{
    if (!checkIndex(index, CheckIndexOption::IndexIsValid))
        return {};

    WalkStep step = m_walk.step(index.row());
    const Status status = statusOf(index.row(), step);
    if (status == Waiting || status == Checking) {
        step = {.words = {.title = step.words.title,
                          .arithmetic = step.words.purpose,
                          .answer =
                              text::paragraph({text::closed(step.words.purpose),
                                               status == Waiting ? tr("Not asked yet.") : tr("Checking.")})}};
    }

    switch (role) {
    case StatusRole: return status;
    case TitleRole: return step.words.title;
    case DetailRole: return step.words.arithmetic;
    case NeedRole: return step.words.need;
    case ComparisonRole: return step.words.comparison;
    case LimitRole: return step.words.limit;
    case RemarkRole: return step.words.remark;
    case SegmentsRole: return QVariant::fromValue(step.segments);
    case LimitShareRole: return step.limitShare;
    case SpeechRole:
        return text::paragraph(
            {text::numberedQuestion(index.row(), rowCount(), step.words.title), step.words.answer});
    default: return {};
    }
}

QHash<int, QByteArray> WalkCards::roleNames() const
{
    return {{StatusRole, "status"}, {TitleRole, "title"},           {DetailRole, "detail"},
            {NeedRole, "need"},     {ComparisonRole, "comparison"}, {LimitRole, "limit"},
            {RemarkRole, "remark"}, {SegmentsRole, "segments"},     {LimitShareRole, "limitShare"},
            {SpeechRole, "speech"}};
}

} // namespace shardwise
