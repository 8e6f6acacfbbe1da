#include "core/plan/Validity.h"
#include "io/TextFile.h"
#include "io/export/LaunchFolder.h"
#include "io/model/ModelPresets.h"
#include "io/run/Paring.h"
#include "io/run/RunReport.h"
#include "io/run/RunText.h"
#include "io/settings/PlanSettings.h"
#include "support/Program.h"
#include "support/RandomJobs.h"
#include "support/Suite.h"
#include "text/Language.h"

using namespace shardwise;

namespace {

io::RunCheck checked(const QList<io::NamedText>& texts, const io::Told& told)
{
    return io::checkRun(io::pared(io::readRunTexts(texts).value()), told).value();
}

io::Told on(int gpus, const QString& gpu)
{
    return {.settings = {{"gpus", QString::number(gpus)}}, .gpu = test::hardware(1, gpu).gpu};
}

PlanInputs inputsOf(const CostModel& costs, const Estimate& estimate)
{
    PlanInputs inputs = PlanInputs::of(costs.jobOf(estimate), PlanInputs().budget());
    inputs.pins.values = Pins::of(estimate.layout.settings()).values;
    return inputs;
}

/// Makes the edits as a user would, from their words alone.
QList<io::NamedText> edited(QList<io::NamedText> texts, const QList<io::RunEdit>& edits)
{
    QList<io::RunEdit> ordered = edits;
    std::ranges::stable_sort(ordered, std::greater(), &io::RunEdit::line);
    for (const io::RunEdit& edit : std::as_const(ordered)) {
        QString& text = std::ranges::find(texts, edit.file, &io::NamedText::name)->text;
        QStringList lines = text.split('\n');
        const QString end = edit.syntax == io::Syntax::Json   ? ","
                            : edit.syntax == io::Syntax::Flag ? " \\"
                                                              : "";
        if (edit.line > 0)
            lines[edit.line - 1] =
                QString(lines[edit.line - 1].startsWith(' ') ? 2 : 0, ' ') + edit.text + end;
        else if (edit.syntax == io::Syntax::Json)
            lines.insert(lines.indexOf("\"zero_optimization\": {") + 1,
                         QString("\"%1\": {%2},").arg(edit.section.section('.', 1), edit.text));
        else if (edit.syntax == io::Syntax::Toml)
            lines.insert(lines.indexOf('[' + edit.section + ']') + 1, edit.text);
        else
            lines.insert(1, edit.text + end);
        text = lines.join('\n');
    }
    return texts;
}

/// %1 is the model, %2 the length and %3 the micro-batch.
QList<QList<io::NamedText>> runsOfEachTool()
{
    const QString zero = "{\n\"zero_optimization\": {\n\"stage\": 1,\n\"overlap_comm\": true}}";
    const QString factory = "model_name_or_path: %1\nfinetuning_type: full\ncutoff_len: "
                            "%2\nper_device_train_batch_size: %3\nbf16: true";
    return {{{"a.yaml", factory}},
            {{"a.yaml", factory + "\ndeepspeed: ds.json"}, {"ds.json", zero}},
            {{"a.yaml", "base_model: %1\nsequence_len: %2\nmicro_batch_size: %3\nplugins: [other.Plugin]"}},
            {{"a.yaml", "model_name_or_path: %1\ndataset_name: x\nmax_seq_length: "
                        "%2\nper_device_train_batch_size: %3\nbf16: true\ngradient_checkpointing: false"},
             {"b.yaml", "distributed_type: DEEPSPEED\ndeepspeed_config:\n  zero_stage: 1\n  "
                        "offload_optimizer_device: none\n  offload_param_device: none"}},
            {{"a.sh", "swift sft --model %1 --torch_dtype bfloat16 \\\n--tuner_type full \\\n--max_length %2 "
                      "\\\n--per_device_train_batch_size %3 \\\n--seed 1"}},
            {{"a.sh", "torchrun pretrain_gpt.py --save %1 --num-layers 1 --bf16 \\\n--seq-length %2 "
                      "\\\n--micro-batch-size %3 \\\n--seed 1"}},
            {{"a.toml", "[model]\nname = \"%1\"\n[training]\nseq_len = %2\nlocal_batch_size = "
                        "%3\n[activation_checkpoint]\nmode = \"none\""}}};
}

} // namespace

class RunCheckTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { text::installLanguage("en"); }

    void shardingComesBeforeAdaptersEvenIfItCostsTheSmallOptimizer()
    {
        const QList<io::NamedText> texts{
            {"a.yaml", "base_model: meta-llama/Llama-3.1-8B\nsequence_len: 8192\noptimizer: "
                       "adamw_bnb_8bit\ngradient_checkpointing: true"}};
        const io::RunFix fix = checked(texts, on(8, "A100-40GB")).fixes.first();
        QCOMPARE(fix.levers, {io::RunLever::Shard});
        QVERIFY(checked(edited(texts, fix.edits), on(8, "A100-40GB")).priced->estimate.surelyFits());
    }

    void everyFixLeavesAnEvaluationThatTheEstimateCovers()
    {
        const QList<io::NamedText> texts{
            {"a.yaml",
             "model_name_or_path: meta-llama/Llama-3.1-8B\nfinetuning_type: full\ncutoff_len: 2048\nbf16: "
             "true\nper_device_train_batch_size: 1\neval_strategy: steps\nper_device_eval_batch_size: 8"}};
        for (const auto& [gpu, tooLarge] : {std::pair("A100-40GB", true), std::pair("B200", false)}) {
            const io::RunCheck check = checked(texts, on(1, gpu));
            QCOMPARE(io::unpricedNames(check).isEmpty(), tooLarge);
            QVERIFY(!check.fixes.isEmpty());
            for (const io::RunFix& fix : check.fixes)
                QVERIFY(checked(edited(texts, fix.edits), on(1, gpu)).run.unpriced.isEmpty());
        }
    }

    void aLargerGpuIsOfTheSameMaker()
    {
        const auto moveFrom = [](const QString& gpu, const QString& model) {
            const QList<io::NamedText> texts{
                {"a.yaml", "model_name_or_path: " + model
                               + "\nfinetuning_type: full\ncutoff_len: 512\nbf16: "
                                 "true\nper_device_train_batch_size: 1"}};
            return checked(texts, on(1, gpu)).fixes.last().after.costs.hardware().gpu;
        };
        const GpuType afterA100 = moveFrom("A100-80GB", "meta-llama/Llama-3.1-8B");
        QVERIFY(afterA100.memory > 128 * gibibyte && afterA100.architecture != Architecture::Cdna);
        QVERIFY(moveFrom("H200", "Qwen/Qwen2.5-14B").architecture != Architecture::Cdna);
    }

    void aLogFromBeforeTheFixAsksForNoOther()
    {
        const auto fixture = [](const QString& name) {
            return io::NamedText{name, io::readTextFile(test::fixture("run/" + name), 1 << 20).value()};
        };
        const QList<io::NamedText> texts{fixture("train.yaml"), fixture("error.log")};
        const io::RunFix fix = checked(texts, on(1, "H100-80GB")).fixes.first();
        const io::RunCheck after = checked(edited(texts, fix.edits), on(1, "H100-80GB"));
        QVERIFY(after.logIsOutdated() && after.fixes.isEmpty());
    }

    void everyLaunchFolderReadsBackAsItsJob()
    {
        SeededRandom random(31);
        QMap<QString, int> seen;
        for (int round = 0; round < 16000; ++round) {
            const io::Target& target = io::targets().at(random.below(static_cast<int>(io::targets().size())));
            test::Request request = test::randomRequest(random);
            request.inputs.pins.framework = target.framework;
            // These have no key, and the export says so in a note.
            if (target.key.startsWith("torchtitan"))
                request.inputs.technique.attention = AttentionKernel::Flash;
            if (target.key.startsWith("torchtitan") || target.key == "transformers")
                request.inputs.technique.gradients.reset();
            const CostModel costs = request.costs();
            const auto layout = layoutFor(costs, request.inputs.pins.over(usualSettings(target.framework)));
            const auto folder = layout && seen[target.key] < 60
                                    ? io::launchFolder(target, costs, *layout, request.inputs.budget(), {})
                                    : refuse({}, {});
            if (!folder)
                continue;
            QList<io::NamedText> texts;
            for (const auto& [name, text] : folder->files) {
                if (name.endsWith("_job.py") || (!name.endsWith(".py") && !name.endsWith(".txt")))
                    texts << io::NamedText{name, text};
            }
            const io::RunCheck check = checked(texts, {.model = request.model, .gpu = request.hardware.gpu});
            const QByteArray name = target.key.toUtf8() + ' ' + request.name();
            QVERIFY2(check.priced, name + " lacks " + check.missing.join(' ').toUtf8());
            const Estimate planned = costs.estimate(*layout);
            const Estimate& read = check.priced->estimate;
            QVERIFY2(read.layout.gpus() == layout->gpus()
                         && check.priced->costs.job().tokens() == costs.job().tokens(),
                     name);
            QVERIFY2(std::abs(read.need() - planned.need()) < 1e-6 * planned.need(),
                     name + " reads with "
                         + QJsonDocument(io::changedSettings(inputsOf(costs, planned),
                                                             inputsOf(check.priced->costs, read)))
                               .toJson());
            ++seen[target.key];
        }
        QVERIFY(seen.size() == io::targets().size() && std::ranges::min(seen) >= 20);
    }

    void aPythonJobIsReadAndNotRun()
    {
        const QString job =
            "def llama3_8b() -> Trainer.Config:\n"
            "    spec = model_registry(\"8B\")\n"
            "    return Trainer.Config(\n"
            "        training=TrainingConfig(num_tokens_per_microbatch_per_dp_rank=2 * 8192,\n"
            "                                max_context_length=8192),  # max_context_length=1\n"
            "        parallelism=ParallelismConfig(tensor_parallel_degree=pick()),\n"
            "        activation_checkpoint=FullAC.Config())\n";
        const io::RunCheck check = checked({{"job.py", job}}, on(8, "H100-80GB"));
        QCOMPARE(check.run["micro_batch"], "2");
        QCOMPARE(check.run.facts["seq_len"].from.line, 5);
        QCOMPARE(check.run["recompute"], "full");
        QVERIFY(check.told.model && check.missing.contains("tp"));
        VERIFY_CONTAINS(text::describe(io::readRunTexts({{"jobs.py", job + job}}).error()),
                        "give the one function");
    }

    void dpoIsReadWithItsReference()
    {
        const QString config = "model_name_or_path: llama-3-8b\nstage: dpo\nfinetuning_type: lora\nbf16: "
                               "true\nenable_liger_kernel: true\n";
        const io::RunCheck check = checked({{"dpo.yaml", config}}, on(1, "H100-80GB"));
        QVERIFY(io::unpricedNames(check).isEmpty() && check.priced->costs.job().technique.runsReference());
        // Eight pairs of 2,048 tokens, whose logits Liger cannot spare.
        QCOMPARE(check.priced->estimate.memory.logits, 8.0 * 2 * 2048 * 128'256 * 20);
        QVERIFY(check.fixes.first().levers == QList{io::RunLever::MicroBatch});
        QCOMPARE(checked({{"dpo.yaml", config + "pref_loss: simpo\n"}}, on(1, "H100-80GB")).run["reference"],
                 "off");
        QVERIFY(checked({{"dpo.yaml", "base_model: llama-3-8b\nrl: dpo\n"}}, on(1, "H100-80GB"))
                    .missing.contains("loss"));
    }

    void everyFixFitsOnceItIsMadeInTheText()
    {
        SeededRandom random(7);
        QSet<int> levers;
        for (int round = 0; round < 280; ++round) {
            QList<io::NamedText> texts = runsOfEachTool()[round % 7];
            const QString model = random.pick(
                std::array{"Qwen/Qwen3-1.7B", "Qwen/Qwen3-8B", "meta-llama/Llama-3.1-8B", "Qwen/Qwen3-32B"});
            texts[0].text = texts[0]
                                .text.arg(model)
                                .arg(random.pick(std::array{1024, 6000, 32768}))
                                .arg(random.pick(std::array{1, 4, 6}));
            io::Told told =
                on(random.pick(std::array{1, 2, 8}), random.pick(std::array{"H100-80GB", "A100-40GB"}));
            told.model = io::findPreset(model);
            const io::RunCheck before = checked(texts, told);
            QVERIFY2(before.priced, qPrintable(before.missing.join(' ') + texts[0].text));
            for (const io::RunFix& fix : before.fixes) {
                io::Told after = on(fix.after.costs.hardware().gpus,
                                    QString::fromStdString(fix.after.costs.hardware().gpu.name));
                after.model = told.model;
                const QList<io::NamedText> changed = edited(texts, fix.edits);
                const io::RunCheck again = checked(changed, after);
                QVERIFY2(again.priced && again.priced->estimate.surelyFits()
                             && again.priced->estimate.need() == fix.after.estimate.need(),
                         qPrintable(changed[0].text));
                QVERIFY2(fix.levers.isEmpty()
                             || again.priced->costs.job().globalBatch
                                    == before.priced->costs.job().globalBatch,
                         qPrintable(changed[0].text));
                for (const io::RunLever lever : fix.levers)
                    levers << static_cast<int>(lever);
            }
        }
        QCOMPARE(levers.size(), static_cast<int>(io::RunLever::Length) + 1);
    }

    void itIsSureOnlyIfTheRequestMatchesATensor()
    {
        const io::NamedText config{"train.yaml",
                                   "model_name_or_path: meta-llama/Meta-Llama-3-8B\nquantization_bit: "
                                   "4\ncutoff_len: 52000\nper_device_train_batch_size: 1\nbf16: true"};
        const auto failing = [&](const QString& tried) {
            return checked(
                {config,
                 {"log", "CUDA out of memory. Tried to allocate " + tried
                             + " GiB (GPU 0; 79.11 GiB total capacity; 70.00 GiB already allocated)"}},
                on(1, "H100-80GB"));
        };
        VERIFY_CONTAINS(io::diagnosisOf(failing("24.85")).sentences(), "It ran out of memory on the logits");
        VERIFY_CONTAINS(io::diagnosisOf(failing("24.85")).sentences(),
                        "52,000 tokens × 128,256 entries × 4 bytes");
        VERIFY_CONTAINS(io::diagnosisOf(failing("24.80")).sentences(),
                        "It probably ran out of memory on the logits");
        QCOMPARE(failing("24.85").fixes.first().edits.value(0).text, "enable_liger_kernel: true");
    }

    void theCommandLineAsksForWhatIsMissingAndJudgesTheSpeed()
    {
        const test::Program cli{CLI_PROGRAM};
        const QByteArray config = "base_model: Qwen/Qwen3-1.7B\nsequence_len: 2048\n";
        const QString path = test::writeFile(cli.home, "run/a.yaml", config);
        VERIFY_CONTAINS(cli.run("check run").output, "give what the files do not say: --gpu --gpus.");
        const QString whole = "check run --gpu H100 --gpus 1 --json";
        const double step = cli.run(whole).json().value("estimate")["step_seconds"].toDouble();
        for (const auto& [factor, verdict] : {std::pair{1.05, "normal"}, {3.0, "slow"}, {0.3, "quick"}})
            VERIFY_CONTAINS(cli.run(whole + QString(" --step-seconds %1").arg(factor * step))
                                .json()
                                .value("speed")
                                .toString(),
                            verdict);
        VERIFY_CONTAINS(cli.run("check - --gpu H100 --gpus 1", config + "rl: grpo").output,
                        "no sure verdict, since the estimate leaves out GRPO");
        QCOMPARE(test::readFile(path), config);
        cli.verifyRefusal("check lost.yaml", "no such file");
        cli.verifyRefusal("check run --gpu H100 --gpus 3 --tp 2 --global-batch 6", "TP");
    }
};

const test::Suite<RunCheckTest> runCheckSuite;
#include "RunCheckTest.moc"
