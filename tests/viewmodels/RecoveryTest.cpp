#include "support/Suite.h"
#include "support/WholeSession.h"
#include "text/Language.h"
#include "viewmodels/common/Listing.h"

#include <QDirIterator>

using namespace shardwise;

namespace {

constexpr auto paste = "SwitchName=mine Nodes=n[1-4]";

/// One run of the program.
struct Run : test::WholeSession {
    explicit Run(const QTemporaryDir& home) : WholeSession(QDir(home.path())) {}

    void setBatch(int batch)
    {
        PlanInputs inputs = scenario.state().plan;
        inputs.globalBatch = batch;
        scenario.setPlan(inputs);
    }

    [[nodiscard]] std::optional<int> batch() const { return scenario.state().plan.globalBatch; }

    QStringList setAside()
    {
        session.setAside()->refresh();
        QStringList rows;
        for (const auto& row : session.setAside()->rows())
            rows << row.name + ": " + row.facts;
        return rows;
    }

    Workspace& workspace = *session.workspace();
    Scenario& scenario = *session.scenario();
    ClusterInput& input = *session.cluster()->input();
};

QStringList copiesIn(const QTemporaryDir& home)
{
    QStringList paths;
    for (QDirIterator file(home.path(), {"unsaved.shardwise"}, QDir::Files, QDirIterator::Subdirectories);
         file.hasNext();)
        paths << file.next();
    return paths;
}

} // namespace

class RecoveryTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { text::installLanguage("en"); }

    void aPasteAndAConfigWithoutAWorkspaceAreThereAfterAQuit()
    {
        const QTemporaryDir home;
        {
            Run run(home);
            const QString config =
                test::writeFile(run.folder, "mine.json", test::readFile(test::fixture("toy-llama.json")));
            QVERIFY(run.scenario.chooseModel(config));
            // It quits before the paste is even read.
            run.input.setText(paste);
            QVERIFY(!run.workspace.modified());
        }
        const Run next(home);
        QCOMPARE(next.scenario.model()->parameters, 251'328);
        QCOMPARE(next.scenario.cluster().nodeCount(), 4);
        QVERIFY(!next.workspace.modified());
        QCOMPARE(Run(home).input.text(), "");
    }

    void aRefusedPasteStaysToBeCorrected()
    {
        const QTemporaryDir home;
        Run(home).input.setText("SwitchName=mine Nodes=n[1-");
        const Run next(home);
        QCOMPARE(next.input.text(), "SwitchName=mine Nodes=n[1-");
        VERIFY_CONTAINS(next.input.problem(), "is not a host list");
    }

    void aCopyGoesOnceItsWorkIsSavedOrDiscarded()
    {
        const QTemporaryDir home;
        {
            Run run(home);
            run.decide.setModel("70B");
            QTRY_COMPARE(copiesIn(home).size(), 1);
            QVERIFY(run.save(home.filePath("talk.shardwise")));
            QTRY_COMPARE(copiesIn(home), QStringList());
            run.decide.setModel("13B");
            QTRY_COMPARE(copiesIn(home).size(), 1);
            run.workspace.setDiscarded(true);
        }
        QCOMPARE(copiesIn(home), QStringList());
    }

    void workComesBackUnsavedAndStillBelongsToItsFile()
    {
        const QTemporaryDir home;
        const QString path = home.filePath("talk.shardwise");
        WorkspaceFile made;
        {
            Run run(home);
            QVERIFY(run.save(path));
            run.pass.setRows(5);
            run.workspace.add("Mine");
            made = run.workspace.contents();
        }
        Run next(home);
        QVERIFY(next.workspace.contents() == made && next.workspace.modified());
        QVERIFY(next.save());
        QVERIFY(readWorkspace(path, test::screens()) == made);
    }

    void changesToAFileThatHasSinceBeenReplacedAreOnlyMentioned()
    {
        const QTemporaryDir home;
        const QString path = home.filePath("talk.shardwise");
        {
            Run run(home);
            QVERIFY(run.save(path) && run.workspace.add("Mine"));
        }
        QVERIFY(writeWorkspace({usualScene(), {.slides = {{.title = "Theirs", .scene = usualScene()}}}}, path,
                               test::screens()));
        test::WholeSession next;
        next.session.recovery()->keepIn(home.filePath("recovery"));
        next.session.recovery()->goOn(Origin::of(path));
        QVERIFY(next.settled() && !next.session.recovery()->wentOn());
        VERIFY_CONTAINS(next.session.recovery()->greeting(), "set aside");
    }

    void aBookmarkLeavesTheStarTheCopyAndTheOwnJob()
    {
        const QTemporaryDir home;
        const QString path = home.filePath("talk.shardwise");
        Run run(home);
        QVERIFY(run.workspace.add("First") && run.save(path));
        run.setBatch(96);
        run.workspace.go(0);
        QVERIFY(!run.batch() && run.workspace.modified() && run.session.recovery()->keepNow());
        QCOMPARE(readWorkspace(copiesIn(home).value(0), test::screens())->scene.scenario.plan.globalBatch,
                 96);

        QVERIFY(run.save() && !run.workspace.modified());
        QCOMPARE(run.setAside(), QStringList{"7B on 8 × A100-80GB: Decide. With a job."});
        QVERIFY(run.open(path));
        QCOMPARE(run.batch(), 96);
    }

    void aChangedBookmarkIsSetAsideAndComesBack()
    {
        const QTemporaryDir home;
        Run run(home);
        QVERIFY(run.workspace.add("First"));
        run.setBatch(96);
        run.workspace.go(0);
        run.decide.setModel("70B");
        run.workspace.go(0);
        QCOMPARE(run.setAside(),
                 (QStringList{"7B on 8 × A100-80GB: Decide. With a job.", "70B on 8 × A100-80GB: Decide."}));
        run.session.setAside()->open(1);
        QCOMPARE(run.decide.model(), "70B");
        QCOMPARE(run.setAside().size(), 1);
        run.session.setAside()->discard(0);
        QCOMPARE(run.workspace.contents().setAside.size(), 0);
    }

    void aSaveDuringALessonHasTheScreenAndTheOwnWork()
    {
        const QTemporaryDir home;
        Run run(home);
        run.setBatch(96);
        run.session.learn()->startLesson(6);
        run.input.setText(paste);
        QVERIFY(run.save(home.filePath("talk.shardwise")));
        const WorkspaceFile saved = *readWorkspace(home.filePath("talk.shardwise"), test::screens());
        QVERIFY(saved.scene == run.session.director()->capture());
        QCOMPARE(saved.setAside.value(0).scenario.plan.globalBatch, 96);

        run.session.lesson()->leave();
        QVERIFY(run.batch() == 96 && !run.workspace.modified());
    }

    void openingAWorkspaceSetsAsideWhatWasThere()
    {
        const QTemporaryDir home;
        {
            Run run(home);
            run.input.setText(paste);
            QVERIFY(run.open(test::fixture("workspace-1.shardwise")));
        }
        Run next(home);
        QCOMPARE(next.input.text(), "");
        VERIFY_CONTAINS(next.setAside().value(0), "An unsaved workspace");
        next.session.setAside()->open(0);
        QVERIFY(next.settled());
        QCOMPARE(next.input.text(), paste);
        QCOMPARE(next.setAside(), QStringList());
    }

    void aCopyOfAnEarlierReleaseOpensWhole()
    {
        const QTemporaryDir home;
        test::writeFile(home, "recovery/run/unsaved.shardwise",
                        test::readFile(test::fixture("workspace-3.shardwise")));
        test::writeFile(home, "recovery/run/origin.conf",
                        "[General]\ndigest=@ByteArray(abc)\npath=/talks/week1.shardwise\n");
        const Run run(home);
        QVERIFY(run.workspace.deck().slides
                == readWorkspace(test::fixture("workspace-3.shardwise"), test::screens())->deck.slides);
        QVERIFY(run.workspace.fileName() == "week1.shardwise" && run.workspace.modified());
    }

    void aCopyThatCannotBeReadIsTriedOnceAndStays()
    {
        const QTemporaryDir home;
        test::writeFile(home, "recovery/run/unsaved.shardwise",
                        R"({"format": "shardwise-workspace", "version": 99})");
        QVERIFY(!Run(home).settled());
        Run next(home);
        QVERIFY(next.settled());
        QCOMPARE(next.setAside().size(), 1);
        next.session.setAside()->discard(0);
        QCOMPARE(copiesIn(home), QStringList());
    }

    void workThatCannotBeKeptIsSaidToBeAtRisk()
    {
        const QTemporaryDir home;
        test::writeFile(home, "recovery", "A file is in the folder's place.");
        Run run(home);
        QVERIFY(run.session.recovery()->keepNow());
        run.setBatch(96);
        QVERIFY(!run.session.recovery()->keepNow());
        VERIFY_CONTAINS(run.session.announcer()->problem(), "cannot be kept for the next start");
    }
};

const test::Suite<RecoveryTest> recoverySuite;
#include "RecoveryTest.moc"
