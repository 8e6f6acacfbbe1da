#include "support/Samples.h"
#include "support/Suite.h"
#include "support/WholeSession.h"
#include "text/Language.h"

#include <QTest>

using namespace shardwise;

class PresenterTest : public QObject {
    Q_OBJECT

    /// "Cards2": the slide, and the step of its walk or pass.
    static QString slideOf(Session& session)
    {
        return session.presenter()->stage()->frameName() + QString::number(session.director()->step());
    }

private slots:
    void initTestCase() { text::installLanguage(); }

    void twoKeysGoThroughALectureAndBack()
    {
        test::WholeSession app;
        Presenter& presenter = *app.session.presenter();
        QVERIFY(app.open(test::fixture("workspace-1.shardwise")));
        presenter.start(true);
        QCOMPARE(presenter.stage()->heading(), "<b>Our own</b> model");

        QStringList forward{slideOf(app.session)};
        for (presenter.next(); !app.caption().contains("last slide"); presenter.next())
            forward << slideOf(app.session);
        QCOMPARE(forward.join(' '), "Verdict2 Pass2 Pass3 Pass4 Pass5 Groups5");

        QStringList back;
        for (presenter.back(); !app.caption().contains("the start."); presenter.back())
            back << slideOf(app.session);
        QCOMPARE(back.first(5).join(' '), "Pass5 Pass4 Pass3 Pass2 Verdict2");
    }

    void withoutBookmarksItStepsThroughTheScreen()
    {
        test::WholeSession app;
        app.session.cluster()->input()->choosePreset("DGX A100");
        app.session.director()->setScreen("cluster");
        app.session.presenter()->start(false);
        QStringList slides;
        for (; !app.caption().contains("last slide"); app.session.presenter()->next())
            slides << slideOf(app.session);
        QCOMPARE(slides.join(' '), "Matrix0 Graph0 Steps0 Steps1 Steps2 Steps3 Steps4 Steps5 Groups5");
    }

    void aLessonIsPresentedAsWordsFigureQuestionAnswerAndBack()
    {
        test::WholeSession app;
        Presenter& presenter = *app.session.presenter();
        const auto shown = [&] {
            const SlideStage& stage = *presenter.stage();
            if (stage.slide().kind == Slide::Kind::Figure)
                return QString("%1 on %2").arg(stage.frameName()).arg(app.decide.gpuCount());
            return QString(stage.revealed() ? "Answers" : stage.isQuestion() ? "Asks" : "Words");
        };
        QVERIFY(app.openLesson(test::fixture("lesson-1.json")));
        presenter.start(false);
        QStringList forward;
        for (; !app.caption().contains("last slide"); presenter.next())
            forward << shown();
        QCOMPARE(forward, (QStringList{"Words", "Verdict on 4", "Asks", "Answers", "Verdict on 8"}));
        for (; !forward.isEmpty(); presenter.back())
            QCOMPARE(shown(), forward.takeLast());
    }

    void aChallengeGoesOnInAPresentation()
    {
        test::WholeSession app;
        TensorViewModel& tensor = *app.session.tensor();
        app.session.director()->setScreen("tensor");
        tensor.setMode(TensorViewModel::Challenge);
        app.session.presenter()->start(false);
        QCOMPARE(app.session.presenter()->stage()->heading(), tensor.quiz()->asker()->prompt());
        app.session.presenter()->next();
        app.session.presenter()->next();
        app.session.presenter()->stop();
        QCOMPARE(tensor.heading(), "Question 2 of 5");
    }

    void aBookmarkOfTheNetworkShowsIt()
    {
        test::WholeSession app;
        app.session.cluster()->input()->choosePreset("32 DGX H100");
        app.session.cluster()->setPage(static_cast<int>(ClusterState::Page::Network));
        app.session.director()->setScreen("cluster");
        app.session.director()->goToStep(Scene::lastStep);
        app.session.workspace()->add("Switches");
        app.session.presenter()->start(true);
        QCOMPARE(slideOf(app.session), "Network0");
    }

    void aNewSlideIsJustItsStep()
    {
        test::WholeSession app;
        app.session.director()->setScreen("tensor");
        app.session.director()->goToStep(2);
        app.session.workspace()->add("Mine");
        app.session.presenter()->start(true);
        app.session.presenter()->next();
        VERIFY_CONTAINS(app.caption(), "last slide");
        QCOMPARE(slideOf(app.session), "Pass2");
    }

    void aQuestionKeepsItsAnswerAndItsPointBack()
    {
        test::WholeSession app;
        Presenter& presenter = *app.session.presenter();
        QVERIFY(app.open(test::fixture("workspace-6.shardwise")));
        presenter.start(true);
        presenter.goTo(2);
        VERIFY_CONTAINS(app.caption(), "Which is larger? A: The weights. B: The optimizer state.");
        QVERIFY(!app.caption().contains("six times") && presenter.stage()->point().isEmpty());
        presenter.next();
        QCOMPARE(app.caption(),
                 "The answer. B: The optimizer state. It has 12 bytes. That is six times as much.");
        presenter.back();
        QVERIFY(!presenter.stage()->revealed());
    }

    void aFigureIsChangedAndBroughtBack()
    {
        test::WholeSession app;
        Presenter& presenter = *app.session.presenter();
        QVERIFY(app.open(test::fixture("workspace-6.shardwise")));
        const Deck before = app.session.workspace()->deck();
        presenter.startAt(1);
        presenter.setInputsShown(true);
        app.decide.setModel("13B");
        presenter.setInputsShown(false);
        // The point was written for the other model.
        QCOMPARE(presenter.stage()->point(), "");
        QCOMPARE(presenter.stage()->frameName(), before.slides[1].figure);
        presenter.goTo(presenter.index());
        QCOMPARE(app.decide.model(), "70B");
        QCOMPARE(presenter.stage()->point(), before.slides[1].point);
        QVERIFY(app.session.workspace()->deck() == before);
    }

    void theClockFollowsThePlan()
    {
        test::WholeSession app;
        Presenter& presenter = *app.session.presenter();
        QVERIFY(app.open(test::fixture("workspace-6.shardwise")));
        presenter.startAt(2);
        QCOMPARE(presenter.clock()->total(), "of 9 minutes");
        QCOMPARE(presenter.clock()->paceAt(2), "3 minutes ahead");
        QCOMPARE(presenter.clock()->paceAt(6), "On time");
        QCOMPARE(presenter.clock()->paceAt(11), "2 minutes behind");
        presenter.setShortPath(true);
        QCOMPARE(presenter.clock()->total(), "of 6 minutes");
        QVERIFY(presenter.skip(-1));
        QCOMPARE(presenter.index(), 0);
    }
};

const test::Suite<PresenterTest> presenterSuite;
#include "PresenterTest.moc"
