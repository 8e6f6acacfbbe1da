#include "support/Samples.h"
#include "support/WholeSession.h"
#include "text/Language.h"

#include <QTest>

using namespace shardwise;

class PresenterTest : public QObject {
    Q_OBJECT

    /// "Cards2": the slide, and the step of its walk or pass.
    static QString slideOf(Session& session)
    {
        return session.presenter()->slideName() + QString::number(session.director()->step());
    }

private slots:
    void initTestCase() { text::installLanguage(); }

    void twoKeysGoThroughALectureAndBack()
    {
        test::WholeSession app;
        Presenter& presenter = *app.session.presenter();
        QVERIFY(app.open(test::fixture("workspace-1.shardwise")));
        presenter.start(true);
        QCOMPARE(presenter.heading(), "<b>Our own</b> model");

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
            return slideOf(app.session) + presenter.heading() + QString::number(app.decide.gpuCount());
        };
        QVERIFY(app.openLesson(test::fixture("lesson-1.json")));
        presenter.start(false);
        QStringList forward;
        for (; !app.caption().contains("last slide"); presenter.next())
            forward << shown();
        QCOMPARE(forward, (QStringList{"Words3Four GPUs4", "Verdict3Four GPUs4", "Verdict3And with 8 GPUs?4",
                                       "Verdict3Four GPUs8"}));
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
        QCOMPARE(app.session.presenter()->heading(), tensor.quiz()->asker()->prompt());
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
};

QTEST_GUILESS_MAIN(PresenterTest)
#include "PresenterTest.moc"
