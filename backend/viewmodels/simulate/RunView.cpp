#include "viewmodels/simulate/RunView.h"

#include "text/Format.h"

namespace shardwise {

QString RunView::stretchAt(int step) const
{
    for (const Stretch& stretch : stretches()) {
        if (step <= stretch.lastStep)
            return stretch.name;
    }
    return {};
}

QList<Stretch> RunView::passStretches(int onlyForward, int bothWays, int backward)
{
    QList<Stretch> all{{tr("Forward"), onlyForward}};
    if (bothWays > onlyForward)
        all << Stretch{tr("Forward and backward"), bothWays};
    return all << Stretch{tr("Backward"), backward};
}

QString RunView::stepTitle(int step) const
{
    if (step <= 0)
        return tr("The start");
    return step <= operations() ? operationTitle(step) : checkTitle();
}

QString RunView::sentence(int step) const
{
    if (step <= 0)
        return opening();
    return step <= operations() ? operationSentence(step) : check();
}

QString RunView::speech(int step, Preferences::Narration narration) const
{
    if (step <= 0)
        return tr("Back at the start.");
    if (step > operations())
        return tr("Done. %1").arg(check());
    QStringList sentences{tr("Step %1: %2.").arg(text::number(step), operationTitle(step))};
    if (narration >= Preferences::Explained)
        sentences << operationSentence(step);
    for (const QString& more :
         {operationNews(step), narration == Preferences::WithNumbers ? operationNumbers(step) : QString()}) {
        if (sentences.filter(more).isEmpty())
            sentences << more;
    }
    return text::paragraph(sentences);
}

} // namespace shardwise
