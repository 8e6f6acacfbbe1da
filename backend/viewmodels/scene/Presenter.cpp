#include "viewmodels/scene/Presenter.h"

#include "text/Format.h"
#include "viewmodels/shell/Session.h"

namespace shardwise {

Presenter::Presenter(Session& session) : QObject(&session), m_session(session) {}

void Presenter::start(bool fromFirstBookmark)
{
    m_active = true;
    m_blank = m_inputsShown = false;
    m_heading.clear();
    emit activeChanged();
    const bool onLearn = m_session.director()->screen() == ScreenId::Learn;
    if ((fromFirstBookmark || onLearn) && !m_session.workspace()->bookmarks().isEmpty())
        m_session.workspace()->go(0);
    arrive();
    if (m_session.lesson()->active())
        show(Words, m_session.lesson()->speech());
    m_session.announcer()->append(
        tr("Space steps forward and Left back. I shows the inputs, B blanks and Esc leaves."));
}

void Presenter::stop()
{
    m_active = m_blank = m_inputsShown = false;
    emit activeChanged();
    emit changed();
    m_session.announcer()->announce(tr("The presentation is over."));
}

void Presenter::setBlank(bool blank)
{
    m_blank = blank;
    show(m_slide, blank ? tr("The screen is blank. Any key brings it back.") : tr("The slide is back."));
}

void Presenter::setInputsShown(bool shown)
{
    m_inputsShown = shown;
    if (!shown)
        arrive();
    show(m_slide, shown ? tr("The inputs. Esc goes back to the slide.") : m_session.director()->summary());
}

QList<Presenter::Stop> Presenter::stops() const
{
    const ScreenId screen = m_session.director()->screen();
    const int last = m_session.director()->lastStep();
    ClusterViewModel* cluster = m_session.cluster();
    QList<Stop> all;
    if (screen == ScreenId::Cluster && cluster->node()->gpuCount() > 0)
        all << Stop{Matrix} << Stop{Graph};
    if (screen == ScreenId::Cluster && !cluster->leaves().isEmpty())
        all << Stop{Network};
    for (int step = 0; step <= last; ++step)
        all << Stop{screen == ScreenId::Cluster ? Steps : screen == ScreenId::Tensor ? Pass : Cards, step};
    if (screen == ScreenId::Decide && last > 0)
        all << Stop{Verdict, last};
    if (screen == ScreenId::Cluster && !cluster->sizing()->layouts().isEmpty())
        all << Stop{Groups, last};
    return all;
}

Presenter::Stop Presenter::arrival() const
{
    static const QHash<QString, Slide> pointed{{QStringLiteral("questions"), Cards},
                                               {QStringLiteral("memory"), Cards},
                                               {QStringLiteral("matrix"), Matrix},
                                               {QStringLiteral("findings"), Graph},
                                               {QStringLiteral("sizing"), Steps}};
    const int step = m_session.director()->step();
    const int page = m_session.cluster()->page();
    const QString point = m_session.lesson()->point();
    const Slide ofPage = page == ClusterViewModel::NetworkPage  ? Network
                         : page == ClusterViewModel::GroupsPage ? Groups
                         : point.isEmpty()                      ? Matrix
                                                                : Graph;
    const QList<Stop> all = stops();
    for (const Slide slide : {pointed.value(point, Verdict), Verdict, ofPage, Cards, Pass, Steps}) {
        if (all.contains(Stop{slide, step}))
            return {slide, step};
    }
    return all.constFirst();
}

void Presenter::arrive()
{
    Director* director = m_session.director();
    if (director->screen() == ScreenId::Learn)
        director->setScreenIndex(Director::DecideScreen);
    // An open question would keep the pass from playing.
    m_session.tensor()->setMode(TensorViewModel::Explore);

    const Workspace* workspace = m_session.workspace();
    const Bookmark bookmark = workspace->bookmarks().value(workspace->current());
    Scene now = director->capture();
    now.view.step = bookmark.scene.view.step;
    m_heading = m_session.lesson()->active() ? m_session.lesson()->stepTitle()
                : now == bookmark.scene      ? bookmark.name
                                             : QString();
    m_first = arrival();
    show(m_first.slide);
}

void Presenter::show(Slide slide, const QString& sentence)
{
    m_slide = slide;
    emit changed();
    m_session.announcer()->announce(sentence);
}

void Presenter::moveTo(Stop stop)
{
    Director* director = m_session.director();
    const bool steps = stop.step != director->step();
    director->goToStep(stop.step);
    const QString sentence = stop.slide == Matrix    ? tr("The link matrix. %1").arg(director->summary())
                             : stop.slide == Graph   ? tr("The node as a graph. %1").arg(director->summary())
                             : stop.slide == Network ? tr("The network's switches.")
                             : stop.slide == Steps && stop.step == 0
                                 ? tr("Sizing %1.").arg(m_session.cluster()->title())
                                 : director->summary();
    // A step is narrated by its own screen.
    show(stop.slide, steps ? QString() : sentence);
}

void Presenter::next()
{
    if (m_session.lesson()->active()) {
        nextInLesson();
        return;
    }
    const QList<Stop> all = stops();
    const qsizetype here = all.indexOf(Stop{m_slide, m_session.director()->step()});
    if (here + 1 < all.size())
        moveTo(all[here + 1]);
    else
        skip(1);
}

void Presenter::nextInLesson()
{
    LessonPlayer* lesson = m_session.lesson();
    if (m_slide == Words) {
        arrive();
        m_session.announcer()->announce(m_session.director()->summary());
    } else if (m_slide == Question) {
        lesson->asker()->showAnswer();
        arrive();
    } else if (lesson->asks() && !lesson->asker()->isSettled()) {
        show(Question, lesson->asker()->prompt());
    } else {
        skip(1);
    }
}

void Presenter::back()
{
    LessonPlayer* lesson = m_session.lesson();
    if (lesson->active()) {
        if (m_slide == Question)
            arrive();
        else
            skip(m_slide == Words ? -1 : 0);
        return;
    }
    const QList<Stop> all = stops();
    const qsizetype here = all.indexOf(Stop{m_slide, m_session.director()->step()});
    const bool bookmarkBefore = m_session.workspace()->current() > 0;
    if (here > 0 && !(bookmarkBefore && !m_heading.isEmpty() && all[here] == m_first)) {
        moveTo(all[here - 1]);
        return;
    }
    skip(-1);
    // Back retraces the way forward, which left that bookmark from its last slide.
    if (bookmarkBefore)
        moveTo(stops().constLast());
}

void Presenter::skip(int offset)
{
    LessonPlayer* lesson = m_session.lesson();
    Workspace* workspace = m_session.workspace();
    const int target = (lesson->active() ? lesson->stepIndex() : workspace->current()) + offset;
    if (target < 0 || target >= (lesson->active() ? lesson->stepCount() : workspace->bookmarks().size())) {
        m_session.announcer()->announce(offset < 0 ? tr("This is the start.")
                                                   : tr("That was the last slide. Esc leaves."));
    } else if (lesson->active()) {
        lesson->goTo(target);
        m_heading = lesson->stepTitle();
        show(Words);
    } else {
        workspace->go(target);
        arrive();
    }
}

} // namespace shardwise
