#include "support/Program.h"
#include "support/Suite.h"
#include "support/WholeSession.h"

using namespace shardwise;

namespace {

struct OnPlan : test::WholeSession {
    OnPlan() { session.director()->setScreen("plan"); }

    void wait()
    {
        QVERIFY(QTest::qWaitFor([this] { return !run.isBusy() && !plan.isBusy(); }, 60'000));
    }

    void paste(const QString& text)
    {
        run.opener()->paste(text);
        wait();
    }

    void openFailedRun()
    {
        run.opener()->openFiles({test::fixture("run")});
        wait();
        run.scenario()->chooseGpu("H100-80GB");
        run.scenario()->chooseGpuCount("1");
        QTRY_VERIFY(!run.fixes().isEmpty());
    }

    [[nodiscard]] ReadRow row(const QString& name) const
    {
        const QList<ReadRow> rows = run.read();
        const auto found = std::ranges::find(rows, name, &ReadRow::name);
        return found != rows.end() ? *found : ReadRow();
    }

    PlanViewModel& plan = *session.plan();
    RunPage& run = *plan.run();
    ComparePage& comparison = *plan.comparison();
    Scenario& scenario = *session.scenario();
};

} // namespace

class PlanPagesTest : public QObject {
    Q_OBJECT

    const test::Program m_cli{CLI_PROGRAM};

private slots:
    void whatIsMissingIsAskedForAndNotTakenFromTheScenario()
    {
        OnPlan user;
        const ScenarioState before = user.scenario.state();
        user.run.opener()->openFiles({test::fixture("run")});
        user.wait();
        QCOMPARE(user.plan.page(), PlanViewModel::OwnRunPage);
        QCOMPARE(user.caption(), "It ran out of memory on the logits. For an estimate, set these among the "
                                 "inputs: GPU type and GPU count.");
        QVERIFY(user.run.fixes().isEmpty() && user.run.detail().name.isEmpty());
        QVERIFY(user.scenario.state().model == before.model && user.scenario.state().plan == before.plan);
    }

    void aFileThatIsAddedDuringAReadJoinsTheRun()
    {
        OnPlan user;
        for (const char* name : {"run/train.yaml", "run/error.log"})
            user.run.opener()->openFiles({test::fixture(name)});
        user.wait();
        QCOMPARE(user.scenario.state().pages.run.value().files.names.size(), 2);
    }

    void theWindowAgreesWithTheCommandLine()
    {
        OnPlan user;
        user.openFailedRun();
        const QJsonObject answer =
            m_cli.run("check " + test::fixture("run") + " --gpus 1 --gpu H100-80GB --json").json();
        QCOMPARE(user.run.detail().fullest.total,
                 text::gibibytes(answer["estimate"]["needed_bytes"].toDouble()));
        QCOMPARE(user.run.fixes().size(), answer["fixes"].toArray().size());
        for (int index = 0; const FixRow& fix : user.run.fixes())
            QCOMPARE(fix.title, answer["fixes"][index++]["title"].toString());
        QCOMPARE(user.run.fixes()[1].lines, QStringList({"- cutoff_len: 52000", "+ cutoff_len: 32768"}));
        QCOMPARE(user.row("Sequence").origin, "train.yaml, line 12");
        QCOMPARE(user.row("GPU count").origin, "you");
    }

    void aFixIsTriedAndPlanned()
    {
        OnPlan user;
        user.openFailedRun();
        user.run.tryFix(1);
        QVERIFY(user.run.detail().fits);
        QCOMPARE(user.row("Sequence").origin, "the fix");
        user.plan.reset();
        QVERIFY(!user.run.detail().fits);

        user.run.tryFix(1);
        user.run.plan();
        user.wait();
        QCOMPARE(user.plan.training()->title(), "Llama 3 8B on 1 × H100-80GB");
        QCOMPARE(user.scenario.state().plan.sequenceLength, 32'768);
        QVERIFY(user.plan.page() == PlanViewModel::SearchPage && user.plan.training()->detail().fits
                && !user.run.files().isEmpty());
    }

    void aTypedValueReplacesTheFilesUntilItIsCleared()
    {
        OnPlan user;
        user.openFailedRun();
        user.run.form()->type("seq_len", "2k");
        QCOMPARE(user.row("Sequence").origin, "you");
        user.run.form()->type("step_seconds", "100");
        VERIFY_CONTAINS(user.run.summary(), "That is slow.");
        user.run.form()->type("seq_len", "many");
        QVERIFY(!user.run.form()->problem().isEmpty());
        user.run.form()->type("seq_len", "");
        QCOMPARE(user.row("Sequence").value, "52,000");
    }

    void filesJoinTheRunUnlessTheyAreOfAnother()
    {
        OnPlan user;
        user.paste(R"({"zero_optimization": {"stage": 2}})");
        user.paste("model_name_or_path: llama-3-8b\nfinetuning_type: full\n");
        QCOMPARE(user.run.files(), "Open now: paste and paste 2");
        QCOMPARE(user.row("ZeRO").origin, "paste, line 1");
        user.paste("Dear diary");
        VERIFY_CONTAINS(user.run.opener()->problem(), "this is not a config");
        QCOMPARE(user.row("Method").value, "Full");
        user.paste("base_model: qwen3-32b\nadapter: lora\n");
        QCOMPARE(user.run.answer().standing, "Your Axolotl run");
        QCOMPARE(user.run.facts()->modelName(), "Qwen3 32B");
        QCOMPARE(user.row("ZeRO").origin, "the tool's default");
    }

    void onlyWhatWasReadIsStored()
    {
        OnPlan user;
        user.openFailedRun();
        user.paste("export WANDB_API_KEY=secret1\nHF_TOKEN=secret2 llamafactory-cli train train.yaml secret3 "
                   "hub_token=secret4 --password 987654321");
        const QString path = user.folder.filePath("run.shardwise");
        QVERIFY(user.save(path));
        const QString stored = io::readTextFile(path, mebibyte).value();
        for (const char* secret :
             {"secret", "987654321", "hf_not_a_real_token", "WANDB", "contracts", "fixed_cross_entropy"})
            QVERIFY2(!stored.contains(secret), secret);

        OnPlan later;
        QVERIFY(later.open(path));
        QCOMPARE(later.run.summary(), user.run.summary());
        QCOMPARE(later.run.fixes()[1].speech, user.run.fixes()[1].speech);
    }

    void aRunThatIsNotWhollyPricedGetsNoVerdict()
    {
        OnPlan user;
        user.openFailedRun();
        user.paste("model_name_or_path: llama-3-8b\nfinetuning_type: lora\nbf16: true\nuse_unsloth: true\n");
        QCOMPARE(user.run.answer().headline, "Only a part of this run can be estimated");
        QVERIFY(user.run.answer().verdict.isEmpty() && user.run.read().first().unpriced);
    }

    void aMeasurementIsMarkedKeptAndRemoved()
    {
        OnPlan user;
        user.wait();
        const QString before = user.plan.training()->detail().step;
        CalibrationForm& form = *user.plan.training()->calibration();
        user.plan.training()->startCalibration();
        QVERIFY(!form.keep());
        form.type("step_seconds", "200");
        QVERIFY(form.keep());
        user.wait();
        QCOMPARE(user.plan.training()->detail().step, "200 s");
        QVERIFY(user.plan.training()->answer().options.contains("Measured"));
        VERIFY_CONTAINS(user.plan.training()->timeFormulas().first().facts, "as you measured");
        QVERIFY(user.save(user.folder.filePath("measured.shardwise")));

        OnPlan later;
        QVERIFY(later.open(user.folder.filePath("measured.shardwise")));
        later.wait();
        QCOMPARE(later.plan.training()->detail().step, "200 s");
        later.plan.training()->calibration()->remove(0);
        later.wait();
        QCOMPARE(later.plan.training()->detail().step, before);
    }

    void theComparisonAgreesWithTheCommandLineAndThePlan()
    {
        OnPlan user;
        user.plan.training()->job()->choose("job", 1);
        user.comparison.toggle();
        OfferForm& form = *user.comparison.form();
        form.type("deadline_hours", "0.5");
        user.wait();
        QCOMPARE(user.comparison.standing(), "Without prices, with a deadline of 30 minutes");

        form.type("0", "1");
        form.type("1", "$9");
        QVERIFY(!user.comparison.busy());
        QCOMPARE(user.comparison.rows()[2].remark, "no price");
        const QJsonObject answer = m_cli
                                       .run("compare --model 7B --job fine-tune --offer A100-80GB=1 --offer "
                                            "B200=9 --deadline-hours 0.5 --json")
                                       .json();
        const QJsonValue pick = answer["offers"][answer["recommended"].toInt()];
        const OfferRow best = user.comparison.rows()[answer["recommended"].toInt()];
        QVERIFY(best.best);
        QCOMPARE(pick["cost_per_hour"].toDouble(), pick["price"].toDouble() * pick["gpus"].toInt());
        QCOMPARE(best.cells.last(), text::money(pick["cost"].toDouble()));

        form.toggle("A100-80GB");
        form.toggle("A100-80GB");
        QCOMPARE(user.scenario.state().pages.offers.back().price, 1);
        user.wait();
        user.comparison.planCheapest();
        user.wait();
        QCOMPARE(user.scenario.gpuCount(), pick["gpus"].toInt());
        QCOMPARE(user.plan.training()->answer().figures.last().value, best.cells.last());
    }

    void inALessonPlanSaysOnlyWhatTheStudentChanged()
    {
        OnPlan user;
        user.session.director()->setBorrowed(true);
        Scene scene = user.session.director()->capture();
        scene.scenario.gpus = 16;
        user.session.announcer()->announce("A step.");
        user.session.director()->show(scene);
        user.wait();
        QCOMPARE(user.caption(), "A step.");
        user.scenario.setGpuCount(32);
        user.wait();
        VERIFY_CONTAINS(user.caption(), "It fits with");
    }

    void rentedGpusAreNotPlannedOnTheUsersOwnLinks()
    {
        OnPlan user;
        user.scenario.setClusterOverrides({.networkGigabitsPerSecond = 10});
        user.comparison.toggle();
        user.comparison.form()->type("0", "1");
        user.wait();
        const QString quoted = user.comparison.rows()[0].cells.last();
        user.comparison.planCheapest();
        user.wait();
        QCOMPARE(user.plan.training()->answer().figures.last().value, quoted);
        VERIFY_CONTAINS(user.session.announcer()->problem(), "Ctrl+Z brings it back");
        user.session.director()->undo();
        QCOMPARE(user.scenario.clusterOverrides().networkGigabitsPerSecond, 10);
    }

    void aWorkspaceOfVersion7OpensWhole()
    {

        OnPlan user;
        QVERIFY(user.open(test::fixture("workspace-7.shardwise")));
        QCOMPARE(user.plan.page(), PlanViewModel::OwnRunPage);
        QCOMPARE(user.run.answer().headline, "It ran out of memory on the logits");
        QCOMPARE(user.run.fixes().first().lines, QStringList("+ enable_liger_kernel: true"));
        const ScenarioState& state = user.scenario.state();
        QCOMPARE(state.plan.budget().tokens, 20'000.0 * 2 * 2 * 600);
        QCOMPARE(state.plan.calibrations.at(0).measured, Measurement(8, 70 * gibibyte));
        QCOMPARE(state.pages.offers.at(0).price, 1.5);
        QCOMPARE(state.pages.rental.deadlineHours, 48);
        QVERIFY(state.pages.serves);
        QVERIFY(state.pages.workload == Workload({.cache = CacheFormat::Fp8, .users = 64, .isPublic = true}));
    }

    void aServerAgreesWithTheCommandLine()
    {
        OnPlan user;
        user.scenario.chooseModel("qwen3-32b");
        user.scenario.chooseGpu("L40S");
        user.scenario.chooseGpuCount("4");
        const PlanInputs training = user.scenario.state().plan;
        user.plan.training()->job()->choose("job", 2);
        ServePage& serving = *user.plan.serving();
        serving.form()->type("users", "48");
        const QString line = "serve --model qwen3-32b --gpus 4 --gpu L40S --users 48";
        VERIFY_CONTAINS(m_cli.run(line).output, serving.answer().headline);
        QCOMPARE(serving.commandLines().join('\n'), m_cli.run(line + " --export vllm").output.trimmed());
        QVERIFY(user.scenario.state().plan == training);

        serving.form()->type("max_len", "100");
        VERIFY_CONTAINS(serving.form()->problem(), "a prompt and its answer have 1,500");
        QVERIFY(!user.scenario.state().pages.workload.context);
    }

    void aServersLogLeadsToItsPlan()
    {
        OnPlan user;
        user.paste("vllm serve Qwen/Qwen3-32B\nValueError: No available memory for the cache blocks.");
        user.run.scenario()->chooseGpu("L40S");
        QTRY_VERIFY(!user.run.fixes().isEmpty());
        user.run.tryFix(0);
        QCOMPARE(user.run.answer().headline, "With this change it starts");
        user.run.plan();
        QCOMPARE(user.plan.page(), PlanViewModel::ServingPage);
        QVERIFY(user.plan.serving()->detail().fits);
    }

    void sizingTheWeightsAloneOpensServing()
    {
        OnPlan user;
        for (const bool training : {false, true}) {
            user.session.director()->setScreen("cluster");
            user.session.cluster()->sizing()->setForTraining(training);
            user.session.openInPlan();
            QCOMPARE(user.plan.page(), training ? PlanViewModel::SearchPage : PlanViewModel::ServingPage);
        }
    }
};

const test::Suite<PlanPagesTest> planPagesSuite;
#include "PlanPagesTest.moc"
