#include "core/tensor/ShardedPass.h"
#include "io/model/ModelSource.h"
#include "support/Pastes.h"
#include "support/Samples.h"
#include "support/Suite.h"
#include "support/WholeSession.h"
#include "text/Language.h"

#include <QMetaEnum>
#include <QTest>

#include <csignal>

#ifdef Q_OS_UNIX
#include <QSignalSpy>
#include <sys/resource.h>
#endif

using namespace shardwise;

class WorkspaceTest : public QObject {
    Q_OBJECT

    static QString kept() { return test::fixture("workspace-1.shardwise"); }

private slots:
    void initTestCase() { text::installLanguage(); }

    void aVersion1FileOpensWhole()
    {
        test::WholeSession app;
        Workspace& workspace = *app.session.workspace();
        const Scenario& scenario = *app.session.scenario();
        QVERIFY(app.open(kept()));
        QCOMPARE(app.decide.title(), "70B on 256 × H100-80GB");

        workspace.go(0);
        QCOMPARE(scenario.model()->parameters, 11'514'368);
        QCOMPARE(scenario.gpu()->memory, 12.5 * gibibyte);
        QCOMPARE(app.decide.stepper()->phase(), WalkStepper::Result);

        workspace.go(1);
        QCOMPARE(app.pass.numbers()[Operand::W].at(1, 2), -9);
        QCOMPARE(app.pass.activeGpu(), 1);

        workspace.go(2);
        QCOMPARE(scenario.hardware()->interconnect.nodeNetworkBandwidth, 100.5 * gigabit);
        QCOMPARE(scenario.cluster().gpuList->count, 2);
        QVERIFY(app.session.cluster()->input()->text().contains("NV4"));
        QVERIFY(app.session.cluster()->sizing()->forTraining());
    }

    void aPasteThatOnlyAnEarlierReleaseTookOpensInTheBoxWithItsCause()
    {
        test::WholeSession app;
        const QByteArray row =
            "8589934592 2147483648 float sum -1 187.9 45714.29 80000.00 0 187.9 45714.29 80000.00 0";
        QVERIFY(app.open(test::writeFile(
            app.folder, "old.shardwise",
            R"({"format": "shardwise-workspace", "version": 3, "scene": {"cluster": 0}, "clusters": [{"paste": [")"
                + row + R"("]}]})")));
        const ClusterInput& input = *app.session.cluster()->input();
        QTRY_VERIFY(!input.busy());
        QCOMPARE(input.text(), row);
        VERIFY_CONTAINS(input.problem(), "no link could reach");
        QVERIFY(!app.session.workspace()->modified());
    }

    void aConfigStoredBeforeItsFamilyWasKnownStillOpens()
    {
        test::WholeSession app;
        QVERIFY(app.open(test::writeFile(app.folder, "old.shardwise", R"({"format": "shardwise-workspace",
            "version": 3, "scene": {"model": {"name": "mine", "config": {"model_type": "seed_oss",
            "hidden_size": 512, "num_hidden_layers": 2, "num_attention_heads": 8, "vocab_size": 1000}}}})")));
        const Model model = *app.session.scenario()->model();
        QCOMPARE(model.origin, Model::Origin::UnknownFamily);
        QCOMPARE(model.shape.mlpWidth, 2048);
        QVERIFY(app.save() && app.open(app.folder.filePath("old.shardwise")));
        QVERIFY(*app.session.scenario()->model() == model);
    }

    void savingAndOpeningChangesNothing()
    {
        const QTemporaryDir folder;
        const WorkspaceFile original = *readWorkspace(kept(), test::screens());
        QVERIFY(writeWorkspace(original, folder.filePath("copy"), test::screens()));
        QVERIFY(readWorkspace(folder.filePath("copy"), test::screens()) == original);
    }

    void importsTravelInsideTheFileAndPathsDoNot()
    {
        const QTemporaryDir elsewhere;
        const QString file = elsewhere.filePath("talk.shardwise");
        ScenarioState saved;
        {
            test::WholeSession app;
            const QString config = test::writeFile(app.folder, "mine/config.json",
                                                   test::readFile(test::fixture("toy-llama.json")));
            QVERIFY(app.session.scenario()->chooseModel(config));
            ClusterInput& input = *app.session.cluster()->input();
            input.openFiles(
                {test::writeFile(app.folder, "topo.txt", test::printMatrix(test::islands(8, 4)).toUtf8())});
            QTRY_VERIFY(!input.busy());
            QVERIFY(app.session.workspace()->add("One") && app.session.workspace()->add("Two"));
            QVERIFY(app.save(file));
            QVERIFY(!test::readFile(file).contains(app.folder.path().toUtf8()));
            QCOMPARE(test::readFile(file).count("topo.txt"), 1);
            saved = app.session.scenario()->state();
        }
        test::WholeSession app;
        QVERIFY(app.open(file));
        QVERIFY(app.session.scenario()->model() == saved.model.value);
        QVERIFY(app.session.scenario()->state().inputs == saved.inputs);
        QCOMPARE(app.preferences.recentFiles(), QStringList{file});
    }

    void aDamagedFileIsRefusedAndChangesNothing_data()
    {
        QTest::addColumn<QByteArray>("from");
        QTest::addColumn<QByteArray>("to");
        const auto row = [](const char* from, const char* to, const char* cause) {
            QTest::newRow(cause) << QByteArray(from) << QByteArray(to);
        };
        row(R"("version": 1)", R"("version": 8)", "format version 8, and this Shardwise reads up to 7");
        row("shardwise-workspace", "other", "not a Shardwise workspace");
        row(R"("clusters": [)", R"("clusters": [[)", "is not valid JSON");
        row(R"("gpus": 256)", R"("gpus": 0)", R"("gpus" must be a whole number from 1)");
        row(R"("name": "The lab")", R"("name": 7)", R"(slide 3: "name" must be text)");
        row(R"("hidden_size": 512,)", "", R"(slide 1, toy: the key "hidden_size")");
        row(R"("gpus": 3,)", R"("gpus": 9,)", "slide 2: 9 GPUs cannot share 7 rows");
        row(R"("cluster": 0)", R"("cluster": 1)", R"("cluster" must be a whole number from 0 to 0)");
        row(R"("basis": "training")", R"("bases": "training")", R"("bases" is not a key here)");
        row(R"(GPU1\tNV4)", R"(GPU1\tSYS)", "cluster 1, The paste, line");
        row(R"("model": "70B")", R"("model": "./config.json")", "this is not a size such as 7B");
    }

    void aDamagedFileIsRefusedAndChangesNothing()
    {
        QFETCH(const QByteArray, from);
        QFETCH(const QByteArray, to);
        test::WholeSession app;
        const QByteArray damaged = test::readFile(kept()).replace(from, to);
        const QString path = test::writeFile(app.folder, "damaged.shardwise", damaged);
        app.session.workspace()->add("Mine");
        const Scene before = app.session.director()->capture();

        QVERIFY(!app.open(path));
        VERIFY_CONTAINS(app.session.announcer()->problem(), QTest::currentDataTag());
        QVERIFY(app.session.director()->capture() == before);
        QCOMPARE(app.session.workspace()->deck().slides.size(), 1);
        QCOMPARE(app.session.workspace()->fileName(), "");
        QCOMPARE(test::readFile(path), damaged);
    }

    void aFullDiskLeavesTheOldFileWhole()
    {
#ifdef Q_OS_UNIX
        test::WholeSession app;
        Workspace& workspace = *app.session.workspace();
        const QString path = app.folder.filePath("talk.shardwise");
        QVERIFY(app.save(path));
        const QByteArray before = test::readFile(path);
        workspace.add("One more");

        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit tiny{.rlim_cur = 100, .rlim_max = usual.rlim_max};
        std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &tiny);
        const bool saved = app.save(path);
        setrlimit(RLIMIT_FSIZE, &usual);

        QVERIFY(!saved && workspace.modified());
        VERIFY_CONTAINS(app.session.announcer()->problem(), "it cannot be written (File too large)");
        QCOMPARE(test::readFile(path), before);
#else
        QSKIP("This limits the size of files in a way that only Unix has.");
#endif
    }

    void namesReopenLetterForLetter()
    {
        const QString awkward = QString("می\u200Cخواهم 👩\u200D🏫 10\u00A0000 \"q\": \\");
        const QTemporaryDir folder;
        for (const QString& modelName : {awkward, QString(), QString(" x ")}) {
            Scene scene = usualScene();
            scene.scenario.model.value = *io::findModel(test::fixture("toy-llama.json"));
            scene.scenario.model.value->name = modelName.toStdString();
            scene.scenario.inputs = *io::readClusterInputs("# " + awkward + "\nSwitchName=a Nodes=n1", {});
            QVERIFY(writeWorkspace({scene, {.slides = {{.title = awkward, .scene = scene}}}},
                                   folder.filePath("talk"), test::screens()));
            const WorkspaceFile read = readWorkspace(folder.filePath("talk"), test::screens()).value();
            QCOMPARE(read.deck.slides.first().title, awkward);
            QVERIFY(read.scene.scenario.model.value == scene.scenario.model.value);
            QVERIFY(read.scene.scenario.inputs == scene.scenario.inputs);
        }
        test::WholeSession app;
        QVERIFY(app.session.workspace()->add("👩\u200D🏫") && !app.session.workspace()->add("\u200D"));
        QCOMPARE(app.session.workspace()->deck().slides.first().title, "👩\u200D🏫");
    }

    void invisibleLettersBetweenValuesArePassedOver()
    {
        const QTemporaryDir folder;
        const QByteArray pasted = test::readFile(kept())
                                      .replace("\n", "\r\n\u00A0")
                                      .replace("\"gpus\"", "\u200B\"gpus\u200B\"\u00A0");
        QVERIFY(readWorkspace(test::writeFile(folder, "pasted", pasted), test::screens())
                == *readWorkspace(kept(), test::screens()));
    }

    void aSaveAsksBeforeItReplacesAnotherWindows()
    {
        test::WholeSession one;
        test::WholeSession other;
        const QString path = one.folder.filePath("talk.shardwise");
        QVERIFY(one.save(path) && other.open(path));
        const QSignalSpy asked(one.session.workspace(), &Workspace::changedOnDisk);
        const auto firstOnDisk = [&] {
            return readWorkspace(path, test::screens())->deck.slides.value(0).title;
        };
        other.session.workspace()->add("Theirs");
        other.save();

        one.session.workspace()->add("Mine");
        one.save();
        QCOMPARE(std::pair(asked.size(), firstOnDisk()), (std::pair<qsizetype, QString>(1, "Theirs")));
        one.session.workspace()->overwrite();
        QVERIFY(one.settled());
        one.save();
        QCOMPARE(std::pair(asked.size(), firstOnDisk()), (std::pair<qsizetype, QString>(1, "Mine")));
    }

    void aSaveWaitsForThePasteThatIsBeingTyped()
    {
        test::WholeSession app;
        const QString path = app.folder.filePath("talk.shardwise");
        QVERIFY(app.save(path));
        app.session.cluster()->input()->setText("SwitchName=a Nodes=n[1-4]");
        app.save();
        QTRY_COMPARE(readWorkspace(path, test::screens())->scene.scenario.inputs.cluster.nodeCount(), 4);
    }

    void filesAddedDuringAReadAreKeptAndAStrayOneIsNamed()
    {
        test::WholeSession app;
        ClusterInput& input = *app.session.cluster()->input();
        input.openFiles(
            {test::writeFile(app.folder, "topo.txt", test::printMatrix(test::islands(8, 4)).toUtf8())});
        input.openFiles({test::writeFile(app.folder, "poem.txt", "Nothing of the kind")});
        input.openFiles({test::writeFile(app.folder, "slurm.conf", "SwitchName=a Nodes=n[1-4]")});
        QTRY_VERIFY(!input.busy());
        QCOMPARE(input.fileNames(), (QStringList{"topo.txt", "slurm.conf"}));
        QCOMPARE(app.session.scenario()->cluster().totalGpus(), 32);
        VERIFY_CONTAINS(input.problem(), "poem.txt");
    }

    void aRemovedBookmarkHidesNoChangeAndNamesNoSlide()
    {
        test::WholeSession app;
        Workspace& workspace = *app.session.workspace();
        QVERIFY(workspace.add("First") && app.save(app.folder.filePath("mine.shardwise")));
        app.decide.setModel("70B");
        QVERIFY(workspace.add("Second"));
        QVERIFY(workspace.showsCurrent());
        app.session.editor()->setCurrent(1);
        app.session.editor()->remove();
        QVERIFY(workspace.modified());
        QVERIFY(!workspace.showsCurrent());
    }

    void aLessonThatABookmarkEndsIsNotUndone()
    {
        test::WholeSession app;
        QVERIFY(app.session.workspace()->add("Mine"));
        app.decide.setModel("70B");
        app.session.learn()->startLesson(0);
        app.session.workspace()->go(0);
        app.session.history()->undo();
        QCOMPARE(app.decide.model(), "70B");
    }

    void aTypedNetworkThatNoFileCouldHoldIsRefused()
    {
        const test::WholeSession app;
        Checklist& checklist = *app.session.cluster()->checklist();
        QCOMPARE(checklist.type(Checklist::Network, "8 x 400"), "");
        VERIFY_CONTAINS(checklist.type(Checklist::Network, "8 x 400000"), "1,000,000");
        QCOMPARE(checklist.index(Checklist::Network).data(Checklist::TypedRole), "3,200");
    }

    void theSceneThatTheWindowStartsOnIsNotUndone()
    {
        test::WholeSession app;
        app.session.simulate()->setTopic(3);
        const Session session(&app.preferences, nullptr, app.session.director()->capture());
        QVERIFY(session.simulate()->topic() == 3 && !session.simulate()->canUndo());
    }

    void oneActionIsOneUndo()
    {
        test::WholeSession app;
        ScenarioHistory& history = *app.session.history();
        ClusterInput& input = *app.session.cluster()->input();
        app.decide.setModel("70B");
        QCoreApplication::processEvents();
        input.choosePreset("32 DGX H100");
        history.undo();
        QCOMPARE(app.caption(), "Undone. 70B on 8 × A100-80GB.");
        QCOMPARE(input.text(), "");
        history.undo();
        QVERIFY(!history.canUndo());
        history.redo();
        history.redo();
        QCOMPARE(app.decide.title(), "70B on 256 × H100-80GB");
        QVERIFY(input.text().contains("NV18"));
    }

    void aLessonLeavesNothingToUndo()
    {
        test::WholeSession app;
        app.decide.setModel("70B");
        app.pass.setRows(5);
        for (const int lesson : {4, 5}) {
            app.session.learn()->startLesson(lesson);
            for (LessonPlayer* player = app.session.lesson(); player->active();
                 QCoreApplication::processEvents())
                player->goTo(player->stepIndex() + 1);
        }
        app.session.history()->undo();
        app.session.tensor()->undo();
        QCOMPARE(app.decide.title(), "7B on 8 × A100-80GB");
        QCOMPARE(app.pass.rows(), 8);
    }
};

const test::Suite<WorkspaceTest> workspaceSuite;
#include "WorkspaceTest.moc"
