#include "io/export/LaunchFolder.h"
#include "support/Pastes.h"

#include "core/plan/Validity.h"
#include "io/cluster/ClusterSource.h"
#include "io/frameworks/Frameworks.h"
#include "io/model/ModelConfig.h"
#include "support/Samples.h"
#include "support/Suite.h"
#include "text/InputError.h"

#include <QDir>
#include <QJsonDocument>
#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QTest>

using namespace shardwise;

namespace {

Read<io::LaunchFolder> folderFor(const io::Target& target, const CostModel& costs,
                                 const Cluster& cluster = {})
{
    return io::launchFolder(target, costs, layoutFor(costs, usualSettings(target.framework)).value(),
                            {.tokens = 1e9}, cluster);
}

QString textOf(const io::LaunchFolder& folder, const QString& name)
{
    const auto file = std::ranges::find(folder.files, name, &io::LaunchFile::name);
    return file != folder.files.end() ? file->text : QString();
}

void writeProgram(const QTemporaryDir& place, const QString& name, const QByteArray& script)
{
    QFile::setPermissions(test::writeFile(place, "bin/" + name, "#!/bin/sh\n" + script + "\n"),
                          QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
}

/// Writes the folder of a fine-tune with its data, and returns the variables that name those.
QStringList realRun(const QTemporaryDir& place, const io::Target& target)
{
    const CostModel costs = test::costs("Llama 3 8B", 8);
    const Layout layout = layoutFor(costs, usualSettings(target.framework)).value();
    const Budget budget{.tokens = 1e9, .purpose = Purpose::FineTuning};
    if (!io::writeFolder(io::launchFolder(target, costs, layout, budget, {}).value(),
                         place.filePath("my run")))
        return {};
    for (const char* file : {"data.bin", "data.idx", "data/part.json"})
        test::writeFile(place, file, "");
    return {"DATA=data", "TOKENIZER=data"};
}

/// Runs a script of the folder with a torchrun that only prints its arguments, a line each.
QString launch(const QTemporaryDir& place, const QStringList& variables, const QString& script = "launch.sh")
{
    writeProgram(place, "torchrun", R"(printf '%s\n' "$@" "order=$CUDA_VISIBLE_DEVICES")");
    test::writeFile(place, "code/pretrain_gpt.py", "");
    test::writeFile(place, "code/torchtitan/train.py", "");
    QProcess shell;
    shell.setWorkingDirectory(place.path());
    shell.setProcessChannelMode(QProcess::MergedChannels);
    shell.start("env",
                QStringList{"PATH=" + place.filePath("bin:") + qEnvironmentVariable("PATH"),
                            "MEGATRON=" + place.filePath("code"), "TORCHTITAN=" + place.filePath("code")}
                    + variables + QStringList{"bash", "my run/" + script});
    return shell.waitForFinished() ? QString::fromUtf8(shell.readAll()) : QString();
}

} // namespace

class LaunchFolderTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        if (QStandardPaths::findExecutable("bash").isEmpty())
            QSKIP("Not installed: bash");
    }

    void everyTargetStartsTorchrunOnEachNodeAndKeepsANameInert()
    {
        const CostModel plain = test::costs("Llama 3 8B", 16);
        Model model = plain.model();
        model.name = "$(touch a)\n#SBATCH --wrap=`touch b`'\"\"\" @NODES@";
        for (const io::Target& target : io::targets()) {
            const QTemporaryDir place;
            const io::LaunchFolder folder = folderFor(target, {model, plain.hardware(), plain.job()}).value();
            QVERIFY(io::writeFolder(folder, place.filePath("my run")));
            VERIFY_CONTAINS(launch(place, {}), "Set HEAD");
            VERIFY_CONTAINS(launch(place, {"HEAD=first"}), "--nproc-per-node\n8\n--nnodes\n2\n");
            VERIFY_CONTAINS(launch(place, {"HEAD=first", "SLURM_NODEID=1"}),
                            "--node-rank\n1\n--master-addr\nfirst\n");
            QVERIFY(!QFile::exists(place.filePath("a")) && !QFile::exists(place.filePath("b")));

            const QString job = textOf(folder, "job.sbatch");
            VERIFY_CONTAINS(job, "#SBATCH --nodes=2\n");
            QVERIFY(!job.contains("\n#SBATCH --wrap"));
        }
    }

    void theScriptsPassShellcheck()
    {
        if (QStandardPaths::findExecutable("shellcheck").isEmpty())
            QSKIP("Not installed: shellcheck");
        for (const io::Target& target : io::targets()) {
            const QTemporaryDir place;
            QVERIFY(io::writeFolder(folderFor(target, test::costs("Llama 3 8B", 8)).value(), place.path()));
            QCOMPARE(QProcess::execute("shellcheck", {"--external-sources", place.filePath("launch.sh"),
                                                      place.filePath("job.sbatch")}),
                     0);
        }
    }

    void theTrainingScriptGetsWhatWasPriced()
    {
        const CostModel costs =
            test::costs("Llama 3 70B", 2,
                        {.sequenceLength = 512,
                         .globalBatch = 16,
                         .technique = {.method = Method::Qlora, .loraRank = 8, .offload = Offload::All}});
        const QString settings = textOf(folderFor(test::target("transformers"), costs).value(), "train.yaml");
        for (const char* line :
             {"load_in_4bit: true", "lora_r: 8", "  cpu_offload: true", "gradient_accumulation_steps: 8",
              "max_tokens: 1000000000 ", "max_length: 512", "full_logits: false", "liger: true"})
            VERIFY_CONTAINS(settings, QString("\n") + line);
    }

    void aRecurrentModelAsksForItsKernels()
    {
        const io::LaunchFolder folder =
            folderFor(test::target("transformers"), test::costs("Qwen3.5 9B", 8)).value();
        VERIFY_CONTAINS(textOf(folder, "train.yaml"), "kernels: [flash-linear-attention, causal-conv1d]");
        VERIFY_CONTAINS(textOf(folder, "README.txt"),
                        "--no-build-isolation flash-linear-attention causal-conv1d");
    }

    void aFineTuneStartsFromItsCheckpointOrIsRefused_data()
    {
        QTest::addColumn<QString>("target");
        QTest::addColumn<QString>("checkpoint");
        QTest::addColumn<QString>("passedAs");
        QTest::addColumn<QString>("advice");
        QTest::newRow("Megatron-LM") << "megatron" << "latest_checkpointed_iteration.txt"
                                     << "--pretrained-checkpoint\n"
                                     << "import_ckpt";
        QTest::newRow("torchtitan") << "torchtitan" << "model.safetensors"
                                    << "--checkpoint.initial_load_path\n"
                                    << "hf download";
        QTest::newRow("DeepSpeed") << "deepspeed" << "model.safetensors"
                                   << "--model_name_or_path\n"
                                   << "also set MODEL";
    }

    void aFineTuneStartsFromItsCheckpointOrIsRefused()
    {
        QFETCH(const QString, target);
        QFETCH(const QString, checkpoint);
        QFETCH(const QString, passedAs);
        QFETCH(const QString, advice);
        const QTemporaryDir place;
        const QStringList variables = realRun(place, test::target(target));
        test::writeFile(place, "my model/" + checkpoint, "");
        VERIFY_CONTAINS(launch(place, variables), advice);
        VERIFY_CONTAINS(launch(place, variables + QStringList{"MODEL=" + place.filePath("my model")}),
                        passedAs + place.filePath("my model\n"));
    }

    void aFinishedRunIsLeftAlone()
    {
        for (const auto& [target, file] :
             {std::pair{test::target("transformers"), "result/config.json"},
              {test::target("megatron"), "latest_checkpointed_iteration.txt"},
              {test::target("torchtitan"), "checkpoint/step-9/model-00001-of-00001.safetensors"},
              {test::target("torchtitan-python"), "checkpoint/step-239/.metadata"}}) {
            const QTemporaryDir place;
            const QStringList variables = realRun(place, target);
            test::writeFile(place, QString("my run/output/") + file, "239");
            VERIFY_CONTAINS(launch(place, variables), "holds a finished run");
        }
    }

    void megatronWarmsUpSavesByTheHalfHourAndPrunes()
    {
        const QTemporaryDir place;
        const QStringList arguments =
            launch(place, realRun(place, test::target("megatron")) << "RANDOM_WEIGHTS=1").split('\n');
        const auto valueOf = [&](const char* flag) {
            return arguments.value(arguments.indexOf(flag) + 1).toInt();
        };
        const Seconds step =
            test::estimateOf(test::costs("Llama 3 8B", 8, {.framework = test::framework("megatron")}),
                             usualSettings(test::framework("megatron")))
                .step.total();
        QVERIFY(std::abs((valueOf("--save-interval") * step) - (30 * minute)) < step);
        QCOMPARE(valueOf("--save-retain-interval") % valueOf("--save-interval"), 0);
        QVERIFY(valueOf("--train-iters") / valueOf("--save-retain-interval") < 4);
        QCOMPARE(valueOf("--lr-warmup-iters"), 8);
        QVERIFY(arguments.contains("--exit-signal-handler"));
    }

    void aSlurmJobComesBackOnlyIfItSavedSomethingAndIsNotFinished()
    {
        const auto requeues = [](const QByteArray& work) {
            const QTemporaryDir place;
            const QStringList variables = realRun(place, test::target("transformers"));
            writeProgram(place, "srun",
                         "mkdir -p 'my run/output/checkpoint-5'; cd 'my run/output'; " + work + "; exit 1");
            writeProgram(place, "scontrol", "echo \"scontrol $*\"");
            return launch(place,
                          variables
                              + QStringList{"SLURM_SUBMIT_DIR=my run", "SLURM_JOB_NODELIST=a",
                                            "SLURM_JOB_ID=7", "SLURM_CPUS_PER_TASK=1"},
                          "job.sbatch")
                .contains("scontrol requeue 7");
        };
        QVERIFY(requeues("touch checkpoint-5/complete"));
        QVERIFY(!requeues("true"));
        QVERIFY(!requeues("touch checkpoint-5/complete; mkdir result"));
    }

    void slurmIsAskedForHoursAndForWholeRacks()
    {
        const auto job = [](int gpus, const char* gpu) {
            const CostModel costs = test::costs("Llama 3 8B", gpus, {}, gpu);
            return textOf(io::launchFolder(test::target("megatron"), costs, layoutFor(costs, {}).value(),
                                           {.tokens = 1e12}, {})
                              .value(),
                          "job.sbatch");
        };
        VERIFY_CONTAINS(job(256, "H100"), "#SBATCH --time=0-04:00:00\n");
        QVERIFY(!job(256, "H100").contains("--segment"));
        VERIFY_CONTAINS(job(256, "GB200"), "#SBATCH --segment=16\n");
        VERIFY_CONTAINS(job(32, "GB200"), "#SBATCH --segment=8\n");
    }

    void eachMachineGetsWhatItNeeds()
    {
        const auto text = [](const char* model, const char* gpu, const LayoutSettings& settings) {
            const CostModel costs = test::costs(model, 32, {}, gpu);
            const io::LaunchFolder folder =
                io::launchFolder(test::target("megatron"), costs, layoutFor(costs, settings).value(),
                                 {.tokens = 1e9}, {})
                    .value();
            return textOf(folder, "megatron-args.sh") + textOf(folder, "README.txt");
        };
        VERIFY_CONTAINS(text("Llama 3 8B", "A100-80GB", {.tp = 8}), "UB_SKIPMC=1");
        QVERIFY(!text("Llama 3 8B", "H100", {.tp = 8}).contains("UB_SKIPMC"));
        VERIFY_CONTAINS(text("Qwen3 30B-A3B", "H100", {.ep = 32}), "--moe-flex-dispatcher-backend deepep");
        VERIFY_CONTAINS(text("Qwen3 30B-A3B", "A100-80GB", {.ep = 32}),
                        "--moe-token-dispatcher-type alltoall");
        VERIFY_CONTAINS(text("Llama 3 8B", "MI300X", {}), "ROCm");
        VERIFY_CONTAINS(text("Llama 3 8B", "V100", {}), "no longer");
    }

    void theScriptGetsTheConfigOfAVisionModelsLanguagePart()
    {
        const QJsonDocument config = QJsonDocument::fromJson(R"({
            "model_type": "qwen2_5_vl", "num_hidden_layers": 2, "hidden_size": 64, "intermediate_size": 128,
            "num_attention_heads": 4, "num_key_value_heads": 2, "vocab_size": 256, "vision_config": {},
            "rope_scaling": {"type": "mrope", "mrope_section": [2, 3, 3]}})");
        const QJsonObject built = io::configToBuild(io::readModelConfig(config.object(), "config").value());
        QCOMPARE(built["model_type"], "qwen2");
        QCOMPARE(built["hidden_size"], 64);
        QVERIFY(!built.contains("vision_config") && !built.contains("rope_scaling"));
    }

    void aFolderWithOtherThingsGetsOneInside()
    {
        const QTemporaryDir folder;
        QCOMPARE(io::placeForLaunchFiles(folder.path()), folder.path());
        test::writeFile(folder, "config.json", "{}");
        QCOMPARE(io::placeForLaunchFiles(folder.path()), folder.filePath("launch"));
        test::writeFile(folder, "launch.sh", "");
        QCOMPARE(io::placeForLaunchFiles(folder.path()), folder.path());
    }

    void gpusAreOrderedByTheirLinks()
    {
        const Cluster crossed = test::readCluster("GPU0 GPU1 GPU2 GPU3\nGPU0 X SYS NV12 SYS\nGPU1 SYS X SYS "
                                                  "NV12\nGPU2 NV12 SYS X SYS\nGPU3 SYS NV12 SYS X\n")
                                    .value();
        const QTemporaryDir place;
        QVERIFY(io::writeFolder(
            folderFor(test::target("transformers"), test::costs("Llama 3 8B", 4), crossed).value(),
            place.filePath("my run")));
        VERIFY_CONTAINS(launch(place, {}), "order=0,2,1,3");
    }

    void aFrameworkCarriesANewSettingOrRefusesIt()
    {
        const auto outcome = [](const io::Target& target, Technique technique, int tp = 1) {
            const CostModel costs = test::costs("Llama 3 8B", 8, {.technique = technique});
            LayoutSettings settings = usualSettings(target.framework);
            settings.tp = tp;
            const auto exported = io::exportLayout(target, costs, layoutFor(costs, settings).value());
            return exported ? exported->text : text::describe(exported.error());
        };
        VERIFY_CONTAINS(outcome(test::target("megatron"), {.precision = Precision::Fp8}), "--fp8-format");
        VERIFY_CONTAINS(outcome(test::target("megatron"), {.tensorOverlap = true}, 2), "--tp-comm-overlap");
        VERIFY_CONTAINS(outcome(test::target("megatron"), {.offload = Offload::Optimizer}),
                        "--optimizer-cpu-offload");
        VERIFY_CONTAINS(outcome(test::target("deepspeed"), {.offload = Offload::Optimizer}),
                        "offload_optimizer");
        VERIFY_CONTAINS(outcome(test::target("torchtitan"), {.precision = Precision::Fp8}),
                        R"(converters = ["quantize.linear.float8"])");
        VERIFY_CONTAINS(outcome(test::target("torchtitan-python"), {.offload = Offload::All}),
                        "enable_cpu_offload=True");
        VERIFY_CONTAINS(outcome(test::target("torchtitan-python"), {}), "[FLAVOR][0], 4096)");
        VERIFY_CONTAINS(outcome(test::target("deepspeed"), {.method = Method::Lora}, 2),
                        "do not work with LoRA");
        VERIFY_CONTAINS(outcome(test::target("megatron"), {.method = Method::Lora}), "Export: Megatron-LM");
        VERIFY_CONTAINS(outcome(test::target("transformers"), {.precision = Precision::Fp8}), "FP8");
    }

    void aDeepSpeedPipelineAndLayersThatMegatronLacksGetNoFolder()
    {
        const CostModel costs = test::costs("Llama 3 8B", 8);
        const Layout piped = layoutFor(costs, {.pp = 2, .zero = ZeroStage::Optimizer}).value();
        QVERIFY(io::exportLayout(test::target("deepspeed"), costs, piped));
        VERIFY_CONTAINS(
            text::describe(
                io::launchFolder(test::target("deepspeed"), costs, piped, {.tokens = 1e9}, {}).error()),
            "pipeline");
        VERIFY_CONTAINS(
            text::describe(folderFor(test::target("megatron"), test::costs("Nemotron 3 Nano", 8)).error()),
            "Mamba");
    }

    void theScriptRefusesAKernelThatTheModelsFamilyLacks()
    {
        const auto outcome = [](const char* family, Technique technique) {
            const QJsonObject config{{"model_type", family},     {"num_hidden_layers", 2},
                                     {"hidden_size", 64},        {"intermediate_size", 128},
                                     {"num_attention_heads", 4}, {"num_key_value_heads", 4},
                                     {"vocab_size", 256}};
            const Model model = io::readModelConfig(config, "config").value();
            const auto folder = folderFor(test::target("transformers"),
                                          {model, test::hardware(8, "H100-80GB"), {.technique = technique}});
            return folder ? QString("exported") : text::describe(folder.error());
        };
        VERIFY_CONTAINS(outcome("bloom", {}), "Use standard attention.");
        QCOMPARE(outcome("bloom", {.attention = AttentionKernel::Standard}), "exported");
        VERIFY_CONTAINS(outcome("starcoder2", {.loss = Loss::Fused}), "Use the chunked loss.");
        QCOMPARE(outcome("starcoder2", {.loss = Loss::Chunked}), "exported");
        QCOMPARE(outcome("qwen2_5_vl", {.loss = Loss::Fused}), "exported");
    }

    void aCardWithoutBf16TrainsInFp16()
    {
        const Job job{.technique = {.method = Method::Qlora}};
        for (const io::Target& target : {test::target("transformers"), test::target("deepspeed")}) {
            const io::LaunchFolder folder =
                folderFor(target, test::costs("Llama 3.2 1B", 2, job, "T4")).value();
            const QString settings = textOf(folder, "train.yaml");
            QVERIFY2(settings.contains("fp16: true") && settings.contains("bf16: false")
                         && !settings.contains("bfloat16"),
                     qPrintable(settings));
        }
        const CostModel narrow =
            test::costs("Llama 3.2 1B", 1, {.technique = {.optimizer = Optimizer::AdamBf16}}, "T4");
        VERIFY_CONTAINS(text::describe(folderFor(test::target("transformers"), narrow).error()),
                        "which this GPU lacks");
    }

    void aFolderThatCannotBeWrittenWholeIsLeftAsItWas()
    {
        const QTemporaryDir place;
        const QString old = test::writeFile(place, "first.txt", "old");
        test::writeFile(place, "second.txt/in the way", "");
        QVERIFY(!io::writeFolder({.files = {{"first.txt", "new"}, {"second.txt", "new"}}}, place.path()));
        QCOMPARE(test::readFile(old), "old");
        QCOMPARE(QDir(place.path()).entryList(QDir::Files), QStringList{"first.txt"});

        QVERIFY(!io::writeFolder({.files = {{"first.txt", "new"}, {"no/such.txt", "new"}}},
                                 place.filePath("runs/mine")));
        QVERIFY(!QFile::exists(place.filePath("runs")));
    }

    void filesInTheWayAreNamed()
    {
        const QTemporaryDir place;
        const io::LaunchFolder folder =
            folderFor(test::target("deepspeed"), test::costs("Llama 3 8B", 8)).value();
        test::writeFile(place, "train.py", "mine");
        test::writeFile(place, "notes.txt", "mine");
        QCOMPARE(io::existingFiles(folder, place.path()), QStringList{"train.py"});
    }
};

const test::Suite<LaunchFolderTest> launchFolderSuite;
#include "LaunchFolderTest.moc"
