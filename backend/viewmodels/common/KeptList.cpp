#include "viewmodels/common/KeptList.h"

namespace shardwise {

QList<Listing> KeptList::rows() const
{
    QList<Listing> list;
    for (const Entry& entry : m_entries)
        list << Listing{.name = entry.name, .facts = entry.facts};
    return list;
}

void KeptList::refresh()
{
    m_entries = entries();
    emit changed();
}

void KeptList::open(int row)
{
    if (const Entry entry = m_entries.value(row); entry.open)
        entry.open();
}

void KeptList::discard(int row)
{
    const Entry entry = m_entries.value(row);
    if (!entry.discard)
        return;
    entry.discard();
    refresh();
    emit discarded(entry.name);
}

} // namespace shardwise
