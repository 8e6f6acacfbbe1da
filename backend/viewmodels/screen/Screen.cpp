#include "viewmodels/screen/Screen.h"

namespace shardwise {

Slide Screen::slideFor(const QString& /*part*/, int step) const
{
    return firstSlideOf({slides().constFirst().name}, step);
}

Slide Screen::firstSlideOf(const QStringList& names, int step) const
{
    const QList<Slide> all = slides();
    for (const QString& name : names) {
        if (const qsizetype index = all.indexOf(Slide{.name = name, .step = step}); index >= 0)
            return all[index];
    }
    return all.constFirst();
}

} // namespace shardwise
