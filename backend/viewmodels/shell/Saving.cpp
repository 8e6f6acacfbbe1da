#include "viewmodels/shell/Saving.h"

#include "io/TextFile.h"
#include "text/InputError.h"

#include <QFileInfo>

namespace shardwise {

bool saveAndSay(Announcer& announcer, const QString& path, const QByteArray& bytes)
{
    const Read<void> written = io::writeFile(path, bytes);
    if (written)
        announcer.announce(Announcer::tr("Saved %1.").arg(QFileInfo(path).fileName()));
    else
        announcer.complain(text::describe(written.error()));
    return written.has_value();
}

} // namespace shardwise
