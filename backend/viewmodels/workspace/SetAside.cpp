#include "viewmodels/workspace/SetAside.h"

#include "scenes/cluster/ClusterState.h"
#include "text/Format.h"
#include "viewmodels/learn/LessonPlayer.h"
#include "viewmodels/shell/Announcer.h"
#include "viewmodels/workspace/Recovery.h"

#include <QLocale>

namespace shardwise {

SetAside::SetAside(Director& director, Work& work, LessonPlayer& lesson, Recovery& recovery,
                   Announcer& announcer, QObject* parent)
    : KeptList(parent),
      m_director(director),
      m_work(work),
      m_lesson(lesson),
      m_recovery(recovery),
      m_announcer(announcer)
{
    connect(this, &KeptList::discarded, &announcer,
            [&announcer](const QString& name) { announcer.announce(tr("Discarded %1.").arg(name)); });
}

KeptList::Entry SetAside::entryOf(const Scene& scene)
{
    const Screen& screen = m_director.screenOf(scene);
    const QString title = screen.titleOf(scene);
    const bool pasted = scene.scenario.inputs != io::ClusterInputs() || scene.states.of<ClusterState>().draft;
    const bool planned = scene.scenario.plan != PlanInputs{.textbook = scene.scenario.plan.textbook};
    return {.name = title.isEmpty() ? scene.scenario.title() : title,
            .facts = text::paragraph({text::closed(screen.name()), pasted ? tr("With a cluster.") : QString(),
                                      planned ? tr("With a job.") : QString()}),
            .open =
                [this, scene] {
                    m_work.bringBack(scene);
                    m_lesson.close();
                    m_announcer.announce(text::paragraph({tr("Your work is back."), m_director.arrival()}));
                },
            .discard = [this, scene] { m_work.discard(scene); }};
}

QList<KeptList::Entry> SetAside::entries()
{
    QList<Entry> all;
    for (const Scene& scene : m_work.waiting())
        all << entryOf(scene);
    for (const KeptCopy& copy : m_recovery.others()) {
        // Lock the copy only when an action runs, so that showing the list does not block other windows.
        const auto with = [this, path = copy.path()](const std::function<void(KeptCopy)>& action) {
            return [this, path, action] {
                if (std::optional<KeptCopy> claimed = KeptCopy::claim(path))
                    action(std::move(*claimed));
                else
                    m_announcer.complain(tr("Another window has taken that work."));
            };
        };
        const KeptCopy::Note note = copy.note();
        const QString name = note.origin.path.isEmpty() ? note.title : QFileInfo(note.origin.path).fileName();
        all << Entry{.name = name.isEmpty() ? tr("Untitled") : name,
                     .facts = tr("An unsaved workspace, last changed on %1.")
                                  .arg(QLocale().toString(copy.time(), QLocale::ShortFormat)),
                     .open = with([this](KeptCopy claimed) { m_recovery.bringBack(std::move(claimed)); }),
                     .discard = with([](KeptCopy claimed) { claimed.remove(); })};
    }
    return all;
}

} // namespace shardwise
