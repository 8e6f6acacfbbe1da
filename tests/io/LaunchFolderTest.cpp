#include "io/export/LaunchFolder.h"
#include "support/Pastes.h"

#include "core/plan/Validity.h"
#include "io/cluster/ClusterSource.h"
#include "io/model/ModelConfig.h"
#include "support/Samples.h"
#include "text/ErrorText.h"

#include <QDir>
#include <QJsonDocument>
#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QTest>

using namespace shardwise;
using io::Target;

namespace {

Read<io::LaunchFolder> folderFor(Target target, const CostModel& costs, const Cluster& cluster = {})
{
    return io::launchFolder(target, costs, layoutFor(costs, usualSettings(io::frameworkOf(target))).value(),
                            {.tokens = 1e9}, cluster);
}

QString textOf(const io::LaunchFolder& folder, const QString& name)
{
    const auto file = std::ranges::find(folder.files, name, &io::LaunchFile::name);
    return file != folder.files.end() ? file->text : QString();
}

/// Runs launch.sh with a torchrun that only prints its arguments, a line each.
QString launch(const QTemporaryDir& place, const QStringList& variables)
{
    const QString torchrun = test::writeFile(
        place, "bin/torchrun", "#!/bin/sh\nprintf '%s\\n' \"$@\" \"order=$CUDA_VISIBLE_DEVICES\"\n");
    QFile::setPermissions(torchrun, QFile::ReadOwner | QFile::ExeOwner);
    test::writeFile(place, "code/pretrain_gpt.py", "");
    test::writeFile(place, "code/torchtitan/train.py", "");
    QProcess shell;
    shell.setWorkingDirectory(place.path());
    shell.setProcessChannelMode(QProcess::MergedChannels);
    shell.start("env",
                QStringList{"PATH=" + place.filePath("bin:") + qEnvironmentVariable("PATH"),
                            "MEGATRON=" + place.filePath("code"), "TORCHTITAN=" + place.filePath("code")}
                    + variables + QStringList{"bash", "my run/launch.sh"});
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
        for (const Target target : io::allTargets) {
            const QTemporaryDir place;
            const io::LaunchFolder folder = folderFor(target, {model, plain.hardware(), plain.job()}).value();
            QVERIFY(io::writeFolder(folder, place.filePath("my run")));
            VERIFY_CONTAINS(launch(place, {}), "Set HEAD");
            VERIFY_CONTAINS(launch(place, {"HEAD=first"}), "--nproc-per-node\n8\n--nnodes\n2\n");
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
        for (const Target target : io::allTargets) {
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
        const QJsonDocument settings = QJsonDocument::fromJson(
            textOf(folderFor(Target::Transformers, costs).value(), "settings.json").toUtf8());
        QCOMPARE(settings["method"], "qlora");
        QCOMPARE(settings["lora_rank"], 8);
        QCOMPARE(settings["offload"], "all");
        QCOMPARE(settings["accumulation"], 8);
        QCOMPARE(settings["steps"], 122'071);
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
        QVERIFY(
            io::writeFolder(folderFor(Target::Transformers, test::costs("Llama 3 8B", 4), crossed).value(),
                            place.filePath("my run")));
        VERIFY_CONTAINS(launch(place, {}), "order=0,2,1,3");
    }

    void aFrameworkCarriesANewSettingOrRefusesIt()
    {
        const auto outcome = [](Target target, Technique technique, int tp = 1) {
            const CostModel costs = test::costs("Llama 3 8B", 8, {.technique = technique});
            LayoutSettings settings = usualSettings(io::frameworkOf(target));
            settings.tp = tp;
            const auto exported = io::exportLayout(target, costs, layoutFor(costs, settings).value());
            return exported ? exported->text : text::describe(exported.error());
        };
        VERIFY_CONTAINS(outcome(Target::Megatron, {.precision = Precision::Fp8}), "--fp8-format");
        VERIFY_CONTAINS(outcome(Target::Megatron, {.tensorOverlap = true}, 2), "--tp-comm-overlap");
        VERIFY_CONTAINS(outcome(Target::Megatron, {.offload = Offload::Optimizer}),
                        "--optimizer-cpu-offload");
        VERIFY_CONTAINS(outcome(Target::DeepSpeed, {.offload = Offload::Optimizer}), "offload_optimizer");
        VERIFY_CONTAINS(outcome(Target::Torchtitan, {.precision = Precision::Fp8}),
                        R"(converters = ["quantize.linear.float8"])");
        VERIFY_CONTAINS(outcome(Target::TorchtitanPython, {.offload = Offload::All}),
                        "enable_cpu_offload=True");
        VERIFY_CONTAINS(outcome(Target::TorchtitanPython, {}), "rope, max_context_length=4096)");
        VERIFY_CONTAINS(outcome(Target::DeepSpeed, {.method = Method::Lora}, 2), "do not work with LoRA");
        VERIFY_CONTAINS(outcome(Target::Megatron, {.method = Method::Lora}), "Export: Megatron-LM");
        VERIFY_CONTAINS(outcome(Target::Transformers, {.precision = Precision::Fp8}), "FP8");
    }

    void aDeepSpeedPipelineAndLayersThatMegatronLacksGetNoFolder()
    {
        const CostModel costs = test::costs("Llama 3 8B", 8);
        const Layout piped = layoutFor(costs, {.pp = 2, .zero = ZeroStage::Optimizer}).value();
        QVERIFY(io::exportLayout(Target::DeepSpeed, costs, piped));
        VERIFY_CONTAINS(
            text::describe(io::launchFolder(Target::DeepSpeed, costs, piped, {.tokens = 1e9}, {}).error()),
            "pipeline");
        VERIFY_CONTAINS(
            text::describe(folderFor(Target::Megatron, test::costs("Nemotron 3 Nano", 8)).error()), "Mamba");
    }

    void theScriptRefusesAKernelThatTheModelsFamilyLacks()
    {
        const auto outcome = [](const char* family, Technique technique) {
            const QJsonObject config{{"model_type", family},     {"num_hidden_layers", 2},
                                     {"hidden_size", 64},        {"intermediate_size", 128},
                                     {"num_attention_heads", 4}, {"num_key_value_heads", 4},
                                     {"vocab_size", 256}};
            const Model model = io::readModelConfig(config, "config").value();
            const auto folder = folderFor(Target::Transformers,
                                          {model, test::hardware(8, "H100-80GB"), {.technique = technique}});
            return folder ? QString("exported") : text::describe(folder.error());
        };
        VERIFY_CONTAINS(outcome("bloom", {}), "Use standard attention.");
        QCOMPARE(outcome("bloom", {.attention = AttentionKernel::Standard}), "exported");
        VERIFY_CONTAINS(outcome("starcoder2", {.loss = Loss::Chunked}), "Use the plain loss.");
        QCOMPARE(outcome("starcoder2", {.loss = Loss::Plain}), "exported");
        QCOMPARE(outcome("qwen2_5_vl", {.loss = Loss::Chunked}), "exported");
    }

    void filesInTheWayAreNamed()
    {
        const QTemporaryDir place;
        const io::LaunchFolder folder = folderFor(Target::DeepSpeed, test::costs("Llama 3 8B", 8)).value();
        test::writeFile(place, "train.py", "mine");
        test::writeFile(place, "notes.txt", "mine");
        QCOMPARE(io::existingFiles(folder, place.path()), QStringList{"train.py"});
    }
};

QTEST_GUILESS_MAIN(LaunchFolderTest)
#include "LaunchFolderTest.moc"
