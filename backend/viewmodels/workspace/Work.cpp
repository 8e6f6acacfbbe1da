#include "viewmodels/workspace/Work.h"

#include "viewmodels/screen/Director.h"

namespace shardwise {

void Work::load(const WorkspaceFile& file)
{
    m_deck = file.deck;
    m_aside = file.setAside;
    m_loan.reset();
    m_director.show(file.scene);
    emit changed();
}

bool Work::isSame(const Scene& one, const Scene& other) const
{
    return sameWork(one, other, m_director.formats());
}

bool Work::isAmong(const Scene& scene, const QList<Scene>& scenes) const
{
    return std::ranges::any_of(scenes, [&](const Scene& other) { return isSame(scene, other); });
}

void Work::removeFrom(QList<Scene>& scenes, const Scene& scene) const
{
    scenes.removeIf([&](const Scene& other) { return isSame(scene, other); });
}

bool Work::isWork(const Scene& scene) const
{
    static const Scene usual = usualScene();
    const auto matches = [&](const Scene& other) { return isSame(scene, other); };
    return !matches(usual) && std::ranges::none_of(m_deck.slides, matches, &Slide::scene);
}

std::optional<Scene> Work::changedLoan() const
{
    if (!m_loan)
        return std::nullopt;
    const Scene shown = m_director.capture();
    return !isSame(shown, m_loan->lent) && isWork(shown) ? std::optional(shown) : std::nullopt;
}

QList<Scene> Work::waiting() const
{
    QList<Scene> all = m_aside;
    if (m_loan && isWork(m_loan->own)) {
        removeFrom(all, m_loan->own);
        all.prepend(m_loan->own);
    }
    return all;
}

QList<Scene> Work::scenes() const
{
    QList<Scene> all = waiting();
    if (const auto shown = m_loan ? changedLoan() : m_director.capture(); shown && isWork(*shown))
        all.prepend(*shown);
    return all;
}

WorkspaceFile Work::fileOf(const Scene& front, const QList<Scene>& others) const
{
    QList<Scene> aside = others;
    removeFrom(aside, front);
    return {.scene = front, .deck = m_deck, .setAside = aside.mid(0, WorkspaceFile::mostSetAside)};
}

WorkspaceFile Work::contents() const
{
    const bool opensOnOwn =
        m_loan && (m_loan->borrower == Borrower::Lesson || (isWork(m_loan->own) && !changedLoan()));
    return fileOf(opensOnOwn ? m_loan->own : m_director.capture(), scenes());
}

WorkspaceFile Work::contentsToSave()
{
    if (!m_loan || m_loan->borrower != Borrower::Lesson)
        return contents();
    setAside(m_director.capture());
    return fileOf(m_director.capture(), scenes());
}

void Work::setAside(const Scene& scene)
{
    removeFrom(m_aside, scene);
    m_aside.prepend(scene);
    m_aside.resize(std::min<qsizetype>(m_aside.size(), WorkspaceFile::mostSetAside));
}

bool Work::lend(const Scene& scene, Borrower borrower)
{
    Scene own = m_loan ? m_loan->own : m_director.capture();
    std::optional<Scene> displaced = changedLoan();
    // If the user had no work of their own, the edited slide scene becomes their own scene.
    if (displaced && m_loan->borrower == Borrower::Slide && !isWork(own))
        own = *std::exchange(displaced, std::nullopt);
    if (displaced)
        setAside(*displaced);
    const bool ownGoes = !m_loan && isWork(own);

    m_loan = Loan{.borrower = borrower, .own = own};
    m_director.show(scene);
    m_loan->lent = m_director.capture();
    emit changed();
    return displaced || ownGoes;
}

void Work::giveBack()
{
    if (m_loan)
        bringBack(Scene(m_loan->own));
}

void Work::bringBack(const Scene& scene)
{
    m_aside = fileOf(scene, scenes()).setAside;
    m_loan.reset();
    m_director.show(scene);
    emit changed();
}

void Work::discard(const Scene& scene)
{
    removeFrom(m_aside, scene);
    if (m_loan && isSame(scene, m_loan->own))
        m_loan->own = usualScene();
    emit changed();
}

} // namespace shardwise
