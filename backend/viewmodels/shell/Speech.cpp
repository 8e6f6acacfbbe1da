#include "viewmodels/shell/Speech.h"

#include "text/Format.h"
#include "text/Spoken.h"

#include <QAccessible>
#include <QSysInfo>

#include <algorithm>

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

void Speech::reportEdit(QObject* box, const QString& before, const QString& after)
{
    if (!QAccessible::isActive())
        return;
    const auto start = std::ranges::mismatch(before, after).in1 - before.begin();
    QStringView removed = QStringView(before).sliced(start);
    QStringView inserted = QStringView(after).sliced(start);
    while (!removed.isEmpty() && inserted.endsWith(removed.back())) {
        removed.chop(1);
        inserted.chop(1);
    }
    if (QAccessibleTextRemoveEvent event(box, static_cast<int>(start), removed.toString());
        !removed.isEmpty())
        QAccessible::updateAccessibility(&event);
    if (QAccessibleTextInsertEvent event(box, static_cast<int>(start), inserted.toString());
        !inserted.isEmpty())
        QAccessible::updateAccessibility(&event);
}

void Speech::sendEvent([[maybe_unused]] QObject* source, [[maybe_unused]] const QString& words)
{
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
    QAccessibleAnnouncementEvent event(source, words);
    QAccessible::updateAccessibility(&event);
#endif
}

} // namespace shardwise
