#include "viewmodels/shell/Speech.h"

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

void Speech::sendEvent([[maybe_unused]] QObject* source, [[maybe_unused]] const QString& words)
{
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
    QAccessibleAnnouncementEvent event(source, words);
    QAccessible::updateAccessibility(&event);
#endif
}

} // namespace shardwise
