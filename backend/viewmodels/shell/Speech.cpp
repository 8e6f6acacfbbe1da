#include "viewmodels/shell/Speech.h"

#include "text/Format.h"
#include "text/Spoken.h"

#include <QAccessible>
#include <QSysInfo>

namespace shardwise {

bool Speech::linesAreRead()
{
    return QT_VERSION >= QT_VERSION_CHECK(6, 8, 0) || QSysInfo::kernelType() != u"linux";
}

QString Speech::of(const QString& written)
{
    return text::spoken(written);
}

QString Speech::place(int index, int count)
{
    return tr("%1 of %2.").arg(text::number(index + 1), text::number(count));
}

void Speech::sendEvent([[maybe_unused]] QObject* source, [[maybe_unused]] const QString& words)
{
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
    QAccessibleAnnouncementEvent event(source, words);
    QAccessible::updateAccessibility(&event);
#endif
}

} // namespace shardwise
