#include "viewmodels/scene/Presenter.h"

#include "text/Format.h"
#include "viewmodels/shell/Session.h"

using namespace Qt::StringLiterals;

namespace shardwise {
namespace {

Presenter::Slide arrivalOnPlan(const PlanView& view, const QString& point)
{
    if (point == u"plot" || (point.isEmpty() && view.scalingShown))
        return view.scalingShown ? Presenter::Scaling : Presenter::TradeOff;
    if (point == u"timeline" || (point.isEmpty() && view.ranksShown))
        return view.ranksShown ? Presenter::Ranks : Presenter::Pipeline;
    return point == u"ranking" || (point.isEmpty() && !view.layout) ? Presenter::Ranking : Presenter::Costs;
}

} // namespace

Presenter::Presenter(Session& session) : QObject(&session), m_session(session)
{
    connect(session.workspace(), &Workspace::opened, this, [this] {
        if (m_active)
            start(true);
    });
}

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
    if (screen == ScreenId::Plan)
        return {{Ranking}, {TradeOff}, {Costs}, {Pipeline}, {Ranks}, {Scaling}};
    const int last = m_session.director()->lastStep();
    ClusterViewModel* cluster = m_session.cluster();
    QList<Stop> all;
    if (screen == ScreenId::Cluster && cluster->node()->gpuCount() > 0)
        all << Stop{Matrix} << Stop{Graph};
    if (screen == ScreenId::Cluster && !cluster->leaves().isEmpty())
        all << Stop{Network};
    for (int step = 0; step <= last; ++step)
        all << Stop{screen == ScreenId::Cluster ? Steps : screen == ScreenId::Tensor ? Pass : Cards, step};
    // Among bookmarks it would come again after every pass.
    if (screen == ScreenId::Tensor
        && (m_session.lesson()->active() || m_session.workspace()->bookmarks().isEmpty()))
        all << Stop{Timing, last};
    if (screen == ScreenId::Decide && last > 0)
        all << Stop{Verdict, last};
    if (screen == ScreenId::Cluster && !cluster->sizing()->layouts().isEmpty())
        all << Stop{Groups, last};
    return all;
}

Presenter::Stop Presenter::arrival() const
{
    static const QHash<QString, Slide> pointed{{u"questions"_s, Cards}, {u"memory"_s, Cards},
                                               {u"timing"_s, Timing},   {u"matrix"_s, Matrix},
                                               {u"findings"_s, Graph},  {u"sizing"_s, Steps}};
    const int step = m_session.director()->step();
    const int page = m_session.cluster()->page();
    const QString point = m_session.lesson()->point();
    if (m_session.director()->screen() == ScreenId::Plan)
        return {arrivalOnPlan(m_session.plan()->view(), point)};
    const QList<Stop> all = stops();
    // The switches do not depend on how far the sizing has come.
    if (page == ClusterViewModel::NetworkPage && !pointed.contains(point) && all.contains(Stop{Network}))
        return {Network};

    const Slide ofPage = page == ClusterViewModel::GroupsPage ? Groups : point.isEmpty() ? Matrix : Graph;
    for (const Slide slide : {pointed.value(point, Verdict), Verdict, ofPage, Cards, Pass, Steps}) {
        if (all.contains(Stop{slide, step}))
            return {slide, step};
    }
    return all.constFirst();
}

bool Presenter::isQuizzing() const
{
    return m_session.director()->screen() == ScreenId::Tensor
           && m_session.tensor()->mode() != TensorViewModel::Explore;
}

void Presenter::arrive()
{
    Director* director = m_session.director();
    if (director->screen() == ScreenId::Learn)
        director->setScreenIndex(Director::DecideScreen);

    const Workspace* workspace = m_session.workspace();
    const Bookmark bookmark = workspace->bookmarks().value(workspace->current());
    Scene now = director->capture();
    now.view.step = bookmark.scene.view.step;
    m_heading = m_session.lesson()->active() ? m_session.lesson()->stepTitle()
                : now == bookmark.scene      ? bookmark.name
                                             : QString();
    m_asking = false;
    m_first = arrival();
    if (m_first.step != director->step()) {
        const QString said = m_session.announcer()->caption();
        director->goToStep(m_first.step);
        m_session.announcer()->announce(said);
    }
    show(m_first.slide);
    if (isQuizzing() && !m_session.tensor()->asker()->isSettled())
        pose(*m_session.tensor()->asker());
}

void Presenter::pose(const Asker& asker)
{
    m_asking = true;
    m_heading = asker.prompt();
    show(m_slide, asker.prompt());
    m_session.announcer()->append(
        text::paragraph({asker.given(), text::closed(asker.options().join(tr("; or ")))}));
}

void Presenter::show(Slide slide, const QString& sentence)
{
    m_slide = slide;
    emit changed();
    m_session.announcer()->announce(sentence);
}

QString Presenter::sentenceFor(Stop stop) const
{
    const PlanViewModel* plan = m_session.plan();
    QString summary = m_session.director()->summary();
    switch (stop.slide) {
    case Timing: return m_session.tensor()->scaling()->verdict();
    case Matrix: return tr("The link matrix. %1").arg(summary);
    case Graph: return tr("The node as a graph. %1").arg(summary);
    case Network: return tr("The network's switches.");
    case Steps: return stop.step == 0 ? tr("Sizing %1.").arg(m_session.cluster()->title()) : summary;
    case TradeOff: return tr("Step time against memory. %1").arg(plan->tradeOff().description);
    case Costs: return text::paragraph(plan->why());
    case Pipeline: return tr("The timeline. %1").arg(plan->detail().timeline.description);
    case Ranks: return tr("The ranks on the hardware. %1").arg(plan->detail().ranksDescription);
    case Scaling: return tr("Throughput against GPU count. %1").arg(plan->scaling().description);
    default: return summary;
    }
}

void Presenter::moveTo(Stop stop)
{
    Director* director = m_session.director();
    const bool steps = stop.step != director->step();
    director->goToStep(stop.step);
    // A step is narrated by its own screen.
    show(stop.slide, steps ? QString() : sentenceFor(stop));
}

void Presenter::next()
{
    if (m_session.lesson()->active()) {
        nextInLesson();
        return;
    }
    if (isQuizzing()) {
        TensorViewModel* tensor = m_session.tensor();
        if (tensor->asker()->isSettled())
            tensor->next();
        else
            tensor->asker()->showAnswer();
        arrive();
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
    const bool open = lesson->asks() && !lesson->asker()->isSettled();
    if (m_slide == Words) {
        arrive();
        // The screen's summary could give the answer away.
        m_session.announcer()->announce(open ? tr("Look at the figure. A question follows.")
                                             : m_session.director()->summary());
    } else if (m_asking) {
        lesson->asker()->showAnswer();
        arrive();
    } else if (open) {
        pose(*lesson->asker());
    } else {
        skip(1);
    }
}

void Presenter::backInLesson()
{
    LessonPlayer* lesson = m_session.lesson();
    const bool onWords = m_slide == Words;
    const bool answered = lesson->asks() && lesson->asker()->isSettled();
    if (onWords && lesson->stepIndex() == 0) {
        skip(-1);
        return;
    }
    // It starts a step afresh, and presses Next until the slide before this one.
    int presses = m_asking ? 1 : answered ? 2 : 0;
    skip(onWords ? -1 : 0);
    if (onWords)
        presses = lesson->asks() ? 3 : 1;
    for (; presses > 0; --presses)
        nextInLesson();
}

void Presenter::back()
{
    if (m_session.lesson()->active()) {
        backInLesson();
        return;
    }
    if (m_asking)
        return;
    const QList<Stop> all = stops();
    const qsizetype here = all.indexOf(Stop{m_slide, m_session.director()->step()});
    const bool bookmarkBefore = m_session.workspace()->current() > 0;
    const bool atBookmark = !m_heading.isEmpty() && all.value(here) == m_first;
    if (here > 0 && (!bookmarkBefore || !atBookmark)) {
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
        m_asking = false;
        show(Words);
    } else {
        workspace->go(target);
        arrive();
    }
}

} // namespace shardwise
