#include "core/cluster/FullMesh.h"
#include "core/decide/Decide.h"
#include "core/plan/Validity.h"
#include "io/learn/ExerciseSheet.h"
#include "scenes/learn/Facts.h"
#include "support/Samples.h"
#include "support/Suite.h"
#include "support/WholeSession.h"
#include "text/Language.h"
#include "text/learn/ExerciseText.h"

#include <QRegularExpression>
#include <QTest>
#include <QXmlStreamReader>

using namespace shardwise;

class LearnTest : public QObject {
    Q_OBJECT

    static Facts factsOf(const Scene& scene)
    {
        FactFinder finder;
        std::ignore = finder.factsWith("plan_fits", scene);
        return finder.factsWith("run_time", scene);
    }

    static void answer(Asker& asker, const text::Question& question, bool rightly)
    {
        const int count = static_cast<int>(question.options.size());
        if (count > 0)
            asker.choose((static_cast<int>(question.answer) + (rightly ? 0 : 1)) % count);
        // As it is shown, with its unit.
        asker.check(rightly ? text::rightAnswer(question) : "123456");
    }

    /// Nothing where the scene offers no layout to train with.
    static std::optional<bool> shownLayoutFits(const Scene& scene)
    {
        const Model& model = *scene.scenario.model.value;
        const Hardware hardware = *scene.scenario.hardware();
        if (scene.screen == "plan")
            return factsOf(scene)["plan_fits"]->text == "Yes";
        if (scene.screen == "cluster" && scene.states.of<ClusterState>().sizing.basis == Basis::Training)
            return sizeModel(model, hardware, Basis::Training).result.value().fitCheck.runs();
        const Decision decision = decide(model, hardware);
        if (scene.screen == "decide" && decision.fit() != nullptr)
            return decision.fit()->fitCheck.runs();
        return std::nullopt;
    }

    static QString statusOf(Session& session, int lesson)
    {
        return session.learn()->lessons()[lesson].status;
    }

private slots:
    void initTestCase() { text::installLanguage(); }

    void everyLessonPlaysThrough()
    {
        const QList<Lesson> lessons = builtInLessons(test::screens());
        QCOMPARE(lessons.size(), 16);
        test::WholeSession app;
        LessonPlayer& player = *app.session.lesson();
        app.session.director()->setScreen("learn");
        const Scene own = app.session.director()->capture();
        for (int index = 0; index < lessons.size(); ++index) {
            app.session.learn()->startLesson(index);
            for (const LessonStep& step : lessons[index].steps) {
                QCOMPARE(player.stepTitle(), step.title);
                QVERIFY2(!player.text().contains('{') && !player.pointName().isEmpty(),
                         qPrintable(step.title));
                QVERIFY(app.session.scenario()->state() == step.scene.scenario);
                if (step.question) {
                    answer(*player.asker(), *step.question, false);
                    QCOMPARE(player.asker()->outcome(), Asker::Missed);
                    QVERIFY2(!step.question->hint.isEmpty(), qPrintable(step.title));
                    QVERIFY(player.asker()->working().endsWith("Hint: " + step.question->hint));
                    answer(*player.asker(), *step.question, true);
                    QCOMPARE(player.asker()->outcome(), Asker::Right);
                    QVERIFY(app.session.scenario()->state() == step.answered.scenario);
                }
                player.goTo(player.stepIndex() + 1);
            }
            QCOMPARE(statusOf(app.session, index), "Finished");
            QVERIFY(app.session.director()->capture() == own);
        }
    }

    /// The numbers fill themselves in, but the sentences around them take these for granted.
    void whatTheLessonsClaimStillHolds()
    {
        const QList<Lesson> lessons = builtInLessons(test::screens());
        const auto stepOf = [&](const char* id, int step) {
            return std::ranges::find(lessons, id, &Lesson::id)->steps[step - 1];
        };
        const auto fact = [&](const char* id, int step, const char* name) {
            return factsOf(stepOf(id, step).answered)[name].value_or(Fact()).text;
        };
        const std::initializer_list<std::tuple<const char*, int, const char*, const char*>> claims{
            {"memory", 3, "fits_one_gpu", "Yes"},
            {"memory", 5, "fits_one_gpu", "No"},
            {"activations", 2, "plan_token_activations", "67.8 KiB"},
            {"activations", 3, "plan_fits", "No"},
            {"activations", 4, "plan_fits", "Yes"},
            {"collectives", 2, "run_sent", "6"},
            {"collectives", 4, "run_sent", "14"},
            {"overlap", 3, "run_time", "4.5"},
            {"overlap", 3, "run_sent", "48"},
            {"overlap", 4, "run_sent", "48"},
            {"zero", 2, "run_kept", "72"},
            {"zero", 2, "run_sent", "48"},
            {"zero", 4, "run_sent", "72"},
            {"zero", 5, "zero", "1"},
            {"zero", 5, "recompute", "no recompute"},
            {"zero", 6, "zero", "3"},
            {"zero", 6, "recompute", "full recompute"},
            {"layer", 4, "collective", "All-gather"},
            {"pipeline", 1, "strategy", "TP + PP + DP"},
            {"pipeline", 2, "run_time", "12"},
            {"pipeline", 3, "run_time", "21"},
            {"pipeline", 5, "run_time", "33"},
            {"pipeline", 7, "recompute", "full recompute"},
            {"context", 3, "run_fewest_scores", "9"},
            {"context", 3, "run_most_scores", "9"},
            {"experts", 3, "run_turns", "4"},
            {"experts", 4, "run_turns", "2"},
            {"topology", 4, "largest_tp", "2"},
            {"adapters", 1, "plan_fits", "No"},
            {"adapters", 3, "plan_fits", "Yes"},
            {"adapters", 4, "plan_weights", "3.8 GiB"},
            {"adapters", 5, "plan_activations", "33.2 GiB"},
            {"adapters", 5, "plan_fits", "No"},
            {"sizing", 2, "sized_layout", "TP 8 × DP 32"},
            {"sizing", 4, "sized_trains", "No"},
            {"sizing", 5, "sized_trains", "Yes"},
            {"sizing", 5, "sized_recompute", "full recompute"}};
        for (const auto& [id, step, name, value] : claims)
            QCOMPARE(fact(id, step, name).simplified(), value);
        QCOMPARE(factsOf(stepOf("zero", 6).scene)["zero"]->text, "2");
        // At Plan's 18 bytes a parameter, four GPUs are too full.
        const CostModel four = *stepOf("zero", 5).scene.scenario.costs();
        QVERIFY(!four.estimate(*layoutFor(four, {.zero = ZeroStage::Optimizer})).fits());
    }

    void everyLayoutThatALessonRecommendsFits()
    {
        int layouts = 0;
        for (const Lesson& lesson : builtInLessons(test::screens())) {
            for (const LessonStep& step : lesson.steps) {
                // These show what does not fit, or do not train.
                if (lesson.id == "adapters" || step.scene.scenario.pages.serves
                    || (lesson.id == "activations"
                        && (step.title == "Several at once" || step.title.startsWith("Forget"))))
                    continue;
                for (const Scene& scene : {step.scene, step.answered}) {
                    if (const std::optional<bool> fits = shownLayoutFits(scene)) {
                        QVERIFY2(*fits, qPrintable(step.title));
                        ++layouts;
                    }
                }
            }
        }
        QVERIFY(layouts > 25);
    }

    void aMistakeIsNamedWithItsStep_data()
    {
        QTest::addColumn<QByteArray>("from");
        QTest::addColumn<QByteArray>("to");
        const auto row = [](const char* from, const char* to, const char* cause) {
            QTest::newRow(cause) << QByteArray(from) << QByteArray(to);
        };
        row("{layout}", "{layuot}", R"(step 1: there is no fact called "layuot")");
        row(R"("gpus": 4)", R"("gpus": 1)", R"(step 1: the fact "layout" has no value here)");
        row(R"("7B")", R"("7")", "step 1, 7: a size needs a unit");
        row(R"("diagram")", R"("matrix")", R"(step 1, "point": give one of diagram, figures)");
        row(R"("text")", R"("txt")", R"(step 1: "text" is missing)");
        row(R"("working")", R"("clue": "", "working")", R"(step 1: "clue" is not a key here)");
        row(R"("then.per_gpu",)", R"("layout",)", R"(step 1: the answer "layout" is not a number)");
        row(R"("working")", R"("options": ["{per_gpu}", "9 GiB"], "working")",
            R"(the answer, "35.9 GiB", but 0 are)");
        row(R"("model")", R"("screen": "learn", "model")",
            "step 1: give one of decide, tensor, simulate, cluster");
        row(R"("version": 1)", R"("version": 5)", "format version 5");
        row("shardwise-lesson", "shardwise-workspace", "this is not a lesson");
    }

    void aMistakeIsNamedWithItsStep()
    {
        QFETCH(const QByteArray, from);
        QFETCH(const QByteArray, to);
        test::WholeSession app;
        const QByteArray lesson = test::readFile(test::fixture("lesson-1.json")).replace(from, to);
        QVERIFY(!app.openLesson(test::writeFile(app.folder, "lesson.json", lesson)));
        VERIFY_CONTAINS(app.session.announcer()->problem(), QTest::currentDataTag());
        QVERIFY(!app.session.lesson()->active());
    }

    void aLessonIsReadWhileTheWindowGoesOn()
    {
        test::WholeSession app;
        app.session.learn()->openLesson(test::fixture("lesson-1.json"));
        QVERIFY(app.session.learn()->isReading() && !app.session.lesson()->active());
        QVERIFY(app.settled() && app.session.lesson()->active());
    }

    void aMeasureMayBeThreePercentOff()
    {
        test::WholeSession app;
        const QByteArray typed =
            test::readFile(test::fixture("lesson-1.json")).replace(R"("end")", R"("End ")");
        QVERIFY(app.openLesson(test::writeFile(app.folder, "lesson.json", typed)));
        QCOMPARE(app.decide.stepper()->phase(), WalkStepper::Result);
        QCOMPARE(app.session.lesson()->text(), "With DP 4 with ZeRO-1, each GPU holds 45.6 GiB.");
        Asker& asker = *app.session.lesson()->asker();
        asker.check("37");
        QCOMPARE(asker.outcome(), Asker::Missed);
        asker.check("36,5 gib");
        QCOMPARE(asker.mark(), "Right: 35.9 GiB.");
    }

    void version1ProgressIsKeptAndCanBeCleared()
    {
        test::WholeSession app(test::fixture("progress-1.conf"));
        LearnViewModel& learn = *app.session.learn();
        QCOMPARE(statusOf(app.session, 0), "Finished");
        QCOMPARE(learn.skills()[9].facts, "3 of 4 right");
        learn.startLesson(6);
        QCOMPARE(app.session.lesson()->stepIndex(), 2);

        learn.clearProgress();
        QCOMPARE(statusOf(app.session, 0), "5 steps");
        QCOMPARE(learn.skills()[9].facts, "Not tried");
        QCOMPARE(app.preferences.display(), "HDMI-1");
        QCOMPARE(app.preferences.recentFiles().size(), 2);
    }

    void aSelfCheckIsMarkedAndAWrongAnswerGetsTheWorking()
    {
        test::WholeSession app;
        SelfCheck& check = *app.session.learn()->selfCheck();
        check.chooseSeed("7");
        check.setSubject(static_cast<int>(Subject::Topology));
        check.start();
        for (bool first = true; const Exercise& exercise : exercisesOf(7, Subject::Topology)) {
            check.round()->next();
            const text::Question question = text::wordExercise(exercise);
            answer(*check.round()->asker(), question, !first);
            QCOMPARE(app.caption().contains(question.working), std::exchange(first, false));
        }
        QCOMPARE(check.round()->score(), "The round is over: 9 of 10 right.");
        QCOMPARE(app.session.learn()->skills()[9].facts, "1 of 2 right");
    }

    void everyExerciseHasExactlyOneRightOption()
    {
        for (int seed = 0; seed < 500; ++seed) {
            const std::vector<Exercise> all = exercisesOf(seed, Subject::Topology);
            for (const Exercise& exercise : all) {
                QStringList options = text::wordExercise(exercise).options;
                QVERIFY(options.removeDuplicates() == 0 && (options.isEmpty() || options.size() >= 3));
            }
            const auto& groups = std::get<exercise::FindGroups>(all[0]);
            QVERIFY(std::ranges::is_permutation(groups.options[groups.answer], fastGroups(groups.node)));

            const auto& crossing = std::get<exercise::CrossSocket>(all[3]);
            for (int index = 0; const auto& [from, to] : crossing.options)
                QCOMPARE(crossing.node.path(from, to).kind == Path::Kind::Sys, index++ == crossing.answer);

            const auto& sized = std::get<exercise::SizeJob>(all[4]);
            const Layout& layout = sized.options[sized.answer];
            const Bytes card = sized.hardware.gpu.memory / gibibyte * gigabyte;
            QCOMPARE(layout.tp(), sized.hardware.interconnect.fastGroup);
            QVERIFY(2 * sized.parameters / layout.gpusPerReplica() <= card);
            QVERIFY(layout.pp() == 1 || 4 * sized.parameters / layout.gpusPerReplica() > card);
        }
    }

    /// A class with sheets printed from one release must get the same exercises from the next.
    void aSeedKeepsItsExercises()
    {
        QStringList answers;
        for (const Exercise& exercise : exercisesOf(2026, Subject::Topology))
            answers << text::rightAnswer(text::wordExercise(exercise));
        QCOMPARE(answers.join(" | "),
                 "GPUs 0, 1, 2; GPUs 3, 4, 5 | 2 | 101 GB | GPU 3 and GPU 7 | TP 4 × PP 4 × DP 16 | "
                 "GPUs 0, 1, 2, 5; GPUs 3, 4 | 8 | 15 GB | GPU 2 and GPU 7 | TP 8 × PP 1 × DP 8");
    }

    void theSheetHasRealTablesAndNoAnswers()
    {
        const QByteArray sheet = io::exerciseSheet(2026, Subject::Topology, false);
        QXmlStreamReader html(sheet);
        QHash<QString, int> counts;
        while (!html.atEnd()) {
            if (html.readNext() == QXmlStreamReader::StartElement)
                ++counts[html.name().toString() + html.attributes().value("scope").toString()
                         + html.attributes().value("lang").toString()];
        }
        QVERIFY(!html.hasError());
        QCOMPARE((QList{counts["htmlen"], counts["h1"], counts["h2"], counts["table"], counts["caption"],
                        counts["th"]}),
                 (QList{1, 1, 10, 6, 6, 0}));
        QCOMPARE(counts["thcol"], counts["throw"] + 6);

        const QByteArray key = io::exerciseSheet(2026, Subject::Topology, true);
        for (const Exercise& exercise : exercisesOf(2026, Subject::Topology)) {
            const QByteArray working = text::wordExercise(exercise).working.toUtf8();
            QVERIFY(key.contains(working) && !sheet.contains(working));
        }
    }

    void theManualListsEveryFact()
    {
        const QString page = test::readFile(test::fixture("../../docs/lessons.md"));
        for (const QString& name : factsOf(usualScene()).keys())
            VERIFY_CONTAINS(page, '`' + name + '`');
    }
};

const test::Suite<LearnTest> learnSuite;
#include "LearnTest.moc"
