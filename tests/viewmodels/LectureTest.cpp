#include "support/Suite.h"
#include "support/WholeSession.h"
#include "text/Language.h"

#include <QTest>

using namespace shardwise;

class LectureTest : public QObject {
    Q_OBJECT

    static Deck lecture() { return builtInLecture(test::screens()).deck; }

    static int indexOf(const QString& title)
    {
        const Deck deck = lecture();
        return static_cast<int>(std::ranges::find(deck.slides, title, &Slide::title) - deck.slides.begin());
    }

    static QString projected(const Slide& slide)
    {
        return QStringList{slide.title, slide.text, slide.point, slide.options.join(' '), slide.answer}.join(
            ' ');
    }

private slots:
    void initTestCase() { text::installLanguage(); }

    void itsMinutesAddUp()
    {
        const Deck deck = lecture();
        QCOMPARE(deck.minutesBefore(deck.size(), false), 75);
        QCOMPARE(deck.minutesBefore(deck.size(), true), 45);
    }

    void everySlideHasItsOwnWordsAndEverySectionAQuestion()
    {
        const Deck deck = lecture();
        QSet<QString> words{QString()};
        QSet<int> asking;
        for (int index = 0; index < deck.size(); ++index) {
            words << deck.slides[index].point << deck.slides[index].notes;
            if (deck.slides[index].kind == Slide::Kind::Question)
                asking << deck.sectionOf(index);
        }
        QCOMPARE(words.size(), 1 + (2 * deck.size()));
        // The last section is only the closing table.
        const int closing = deck.sectionOf(deck.size() - 1);
        QVERIFY(deck.sectionOf(deck.size() - 2) != closing);
        QCOMPARE((asking << closing).size(), deck.sectionStarts().size());
    }

    void noTermComesBeforeItsSection_data()
    {
        QTest::addColumn<int>("section");
        QTest::newRow("MLP") << 1;
        QTest::newRow("all-reduce") << 2;
        QTest::newRow("NVLink") << 2;
        QTest::newRow("replica") << 3;
        QTest::newRow("ZeRO") << 4;
        QTest::newRow("TP") << 5;
        QTest::newRow("micro-batch") << 6;
        QTest::newRow("expert") << 7;
    }

    void noTermComesBeforeItsSection()
    {
        QFETCH(const int, section);
        const Deck deck = lecture();
        const auto first = std::ranges::find_if(deck.slides, [](const Slide& slide) {
            return projected(slide).contains(QTest::currentDataTag());
        });
        QVERIFY(first != deck.slides.end());
        QCOMPARE(deck.sectionOf(static_cast<int>(first - deck.slides.begin())), section);
    }

    void itsWordsAgreeWithItsFigures_data()
    {
        QTest::addColumn<QString>("words");
        QTest::addColumn<QString>("figure");
        QTest::newRow("Why not train on one GPU?") << "1,051 GiB" << "1,051";

        QTest::newRow("Micro-batches shrink the bubble") << "43%" << "43%";
        QTest::newRow("Break it: leave out one all-reduce") << "drift apart" << "Layer 1 now differs";
        QTest::newRow("Our model on 2,048 GPUs") << "32 ways" << "TP 8 by PP 4";
    }

    void itsWordsAgreeWithItsFigures()
    {
        QFETCH(const QString, words);
        QFETCH(const QString, figure);
        test::WholeSession app;
        app.session.giveLecture();
        app.session.presenter()->goTo(indexOf(QTest::currentDataTag()));
        VERIFY_CONTAINS(projected(app.session.presenter()->stage()->slide()), words);
        QTRY_VERIFY(!app.session.director()->current().isBusy());
        VERIFY_CONTAINS(app.session.director()->current().summary(), figure);
    }

    void itsDaysAgreeWithPlan()
    {
        test::WholeSession app;
        app.session.giveLecture();
        app.session.presenter()->goTo(indexOf("Our model on 2,048 GPUs"));
        VERIFY_CONTAINS(app.session.presenter()->stage()->point(), "about 150");
        QTRY_VERIFY(!app.session.director()->current().isBusy());
        VERIFY_CONTAINS(app.session.plan()->training()->answer().figuresSpeech, "Time to finish: 147 days");
    }

    void anotherModelKeepsTheFigureAndThePlaceInTheLecture()
    {
        test::WholeSession app;
        Presenter& presenter = *app.session.presenter();
        app.session.giveLecture();
        presenter.goTo(1);
        presenter.setInputsShown(true);
        app.decide.setModel("7B");
        presenter.setInputsShown(false);
        QCOMPARE(presenter.stage()->frameName(), "Memory");
        presenter.next();
        QCOMPARE(presenter.index(), 2);
    }

    void itRunsBothWaysAndLeavesNothingToSave()
    {
        test::WholeSession app;
        Presenter& presenter = *app.session.presenter();
        app.session.giveLecture();
        const auto place = [&] { return std::pair(presenter.index(), presenter.stage()->frame()); };
        QList<std::pair<int, int>> forward;
        for (; !app.caption().contains("last slide"); presenter.next())
            forward << place();
        int frames = 0;
        for (const Slide& slide : lecture().slides)
            frames += slide.frames.value_or(slide.kind == Slide::Kind::Question ? 2 : 1);
        QCOMPARE(forward.size(), frames);
        for (; !forward.isEmpty(); presenter.back())
            QCOMPARE(place(), forward.takeLast());
        QVERIFY(!app.session.workspace()->modified());
        QVERIFY(app.save(app.folder.filePath("mine.shardwise")));
        QVERIFY(readWorkspace(app.folder.filePath("mine.shardwise"), test::screens())->deck == lecture());
    }

    void itKeepsItsPlace()
    {
        test::WholeSession app;
        Presenter& presenter = *app.session.presenter();
        const int ring = indexOf("Reduce-scatter: sums grow round a ring");
        app.session.giveLecture();
        presenter.goTo(ring);
        presenter.next();
        presenter.next();
        presenter.stop();
        QVERIFY(app.save(app.folder.filePath("mine.shardwise")));
        app.session.workspace()->go(1);

        QVERIFY(app.open(app.folder.filePath("mine.shardwise")));

        presenter.start(false);
        presenter.back();
        QCOMPARE(std::pair(presenter.index(), app.session.director()->step()), std::pair(ring, 1));
        QVERIFY(app.session.workspace()->add("Mine") && presenter.skip(1));
        QCOMPARE(presenter.stage()->heading(), lecture().slides[ring + 1].title);
    }
};

const test::Suite<LectureTest> lectureSuite;
#include "LectureTest.moc"
