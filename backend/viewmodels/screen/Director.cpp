#include "viewmodels/screen/Director.h"

#include "text/Format.h"
#include "viewmodels/common/Playback.h"
#include "viewmodels/scenario/Scenario.h"
#include "viewmodels/shell/Announcer.h"

#include <QScopedValueRollback>

namespace shardwise {

Director::Director(Scenario& scenario, Undoable& scenarioUndo, Announcer& announcer, QObject* parent)
    : QObject(parent), m_scenario(scenario), m_scenarioUndo(scenarioUndo), m_announcer(announcer)
{
    connect(&scenario, &Scenario::changed, this, &Director::contentChanged);
    // What a student changes during a lesson is answered aloud, as at any other time.
    connect(&scenario, &Scenario::changed, this, [this] { setQuiet(m_borrowed && m_showing); });
}

void Director::add(const ScreenEntry& entry, const ScreenContext& context)
{
    Screen* screen = entry.make(context);
    screen->setParent(this);
    connect(screen, &Screen::stateChanged, this, &Director::contentChanged);
    m_formats << entry.format;
    m_screens << screen;
}

QVariantList Director::viewModels() const
{
    QVariantList list;
    for (Screen* screen : m_screens)
        list << QVariant::fromValue(static_cast<QObject*>(screen));
    return list;
}

QStringList Director::keys() const
{
    return keysOf(m_formats);
}

void Director::setScreen(const QString& key)
{
    const int index = static_cast<int>(keys().indexOf(key));
    if (index < 0 || index == m_index)
        return;
    if (m_index >= 0)
        current().setShown(false);
    m_index = index;
    current().setShown(true);
    emit screenChanged();
}

int Director::step() const
{
    const Playback* playback = current().playback();
    return playback != nullptr ? playback->step() : 0;
}

void Director::goToStep(int step) const
{
    if (Playback* playback = current().playback())
        playback->goToStep(step);
}

Scene Director::capture() const
{
    // Store the last step as a marker, so that it is still the end if a later release adds steps.
    const bool atEnd = step() > 0 && step() == current().playback()->lastStep();
    Scene scene{.scenario = m_scenario.state(), .screen = key(), .step = atEnd ? Scene::lastStep : step()};
    for (const Screen* screen : m_screens)
        screen->capture(scene);
    return scene;
}

void Director::show(const Scene& scene)
{
    if (m_index >= 0 && (scene.screen != key() || scene.scenario.inputs != m_scenario.state().inputs))
        m_announcer.expectFlood();
    const QScopedValueRollback showing(m_showing, true);
    setQuiet(m_borrowed);
    m_scenario.restore(scene.scenario);
    for (Screen* screen : std::as_const(m_screens))
        screen->restore(scene);
    setScreen(scene.screen);
    goToStep(scene.step);
}

bool Director::isPending() const
{
    return std::ranges::any_of(m_screens, &Screen::isPending);
}

QString Director::title() const
{
    const QString subject = current().titleOf(capture());
    // The first screen is the default, so its name is left out of the title.
    if (subject.isEmpty() || m_index == 0)
        return subject.isEmpty() ? current().name() : subject;
    return tr("%1: %2").arg(current().name(), subject);
}

QString Director::arrival() const
{
    return text::paragraph({text::closed(current().name()), current().brief()});
}

QUrl Director::figureAround(const QStringList& itemNames) const
{
    if (current().frames().isEmpty())
        return {};
    const QList<ScreenPart> parts = m_formats[m_index].parts();
    const auto name = std::ranges::find_first_of(itemNames, parts, {}, {}, &ScreenPart::item);
    const QString part =
        name == itemNames.end() ? QString() : std::ranges::find(parts, *name, &ScreenPart::item)->key;
    return current().sourceOf(current().frameFor(part, step()).name);
}

Undoable& Director::undoable() const
{
    return current().undoable() != nullptr ? *current().undoable() : m_scenarioUndo;
}

void Director::setBorrowed(bool borrowed)
{
    m_borrowed = borrowed;
    setQuiet(borrowed);
    m_scenarioUndo.setOnHold(borrowed);
    for (Screen* screen : std::as_const(m_screens)) {
        if (Undoable* own = screen->undoable())
            own->setOnHold(borrowed);
    }
}

void Director::setQuiet(bool quiet)
{
    for (Screen* screen : std::as_const(m_screens))
        screen->setQuiet(quiet);
}

void Director::forgetHistory()
{
    m_scenarioUndo.forgetHistory();
    for (Screen* screen : std::as_const(m_screens)) {
        if (Undoable* own = screen->undoable())
            own->forgetHistory();
    }
}

void Director::retranslate()
{
    for (Screen* screen : std::as_const(m_screens)) {
        screen->retranslate();
        emit screen->retranslated();
    }
}

} // namespace shardwise
