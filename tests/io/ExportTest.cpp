#include "io/export/Export.h"

#include "core/plan/Nearest.h"
#include "core/plan/Validity.h"
#include "io/frameworks/Frameworks.h"
#include "io/plan/PlanKeys.h"
#include "io/plan/PlanReport.h"
#include "io/settings/PlanSettings.h"
#include "support/RandomJobs.h"
#include "support/Samples.h"
#include "support/Suite.h"
#include "text/InputError.h"
#include "text/plan/LayoutText.h"

#include <QJsonDocument>
#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QTest>

using namespace shardwise;

namespace {

/// The text, or why there is none.
QString exported(Framework framework, const CostModel& costs, LayoutSettings settings)
{
    const Layout layout = layoutFor(costs, settings).value();
    const auto result =
        io::exportLayout(*std::ranges::find(io::targets(), framework, &io::Target::framework), costs, layout);
    return result
               ? result->text
               : io::withNearest(text::describe(result.error()), nearestAsFast(costs.in(framework), layout));
}

/// All that an export says of its settings. What it says of memory would differ for any change.
std::optional<QString> settingsOf(Framework framework, const CostModel& costs, const LayoutSettings& settings)
{
    const auto layout = layoutFor(costs, settings);
    if (!layout || objectionOf(framework, costs, *layout))
        return std::nullopt;
    auto result = io::exportLayout(*std::ranges::find(io::targets(), framework, &io::Target::framework),
                                   costs, *layout);
    if (!result)
        return std::nullopt;
    QStringList notes = result->cautions + result->allNotes();
    notes.removeIf([](const QString& note) { return note.contains("the fullest GPU"); });
    return result->text + notes.join(' ');
}

/// The job with one of its settings changed, for each of them.
std::array<Job, 4> neighboursOf(const Job& job)
{
    std::array jobs{job, job, job, job};
    jobs[0].sequenceLength *= 2;
    jobs[1].globalBatch *= 2;
    jobs[2].technique.attention = job.technique.attention == AttentionKernel::Flash
                                      ? AttentionKernel::Standard
                                      : AttentionKernel::Flash;
    jobs[3].technique.gradients = job.technique.gradients == GradientPrecision::Fp32
                                      ? GradientPrecision::Bf16
                                      : GradientPrecision::Fp32;
    return jobs;
}

CostModel named(const std::string& name)
{
    const CostModel costs = test::costs("Llama 3 8B", 8);
    Model model = costs.model();
    model.name = name;
    return {model, costs.hardware(), costs.job()};
}

} // namespace

class ExportTest : public QObject {
    Q_OBJECT

private slots:
    void megatronGetsTheLayoutAndOverridesItsGptDefaults()
    {
        const QString text = exported(test::framework("megatron"), test::costs("Llama 3 70B", 256),
                                      {.tp = 8, .pp = 4, .zero = ZeroStage::Optimizer, .virtualStages = 5});
        QCOMPARE(
            text.simplified(),
            "# Train Llama 3 70B on 256 x H100-80GB, for Megatron-LM Core 0.21.0 export "
            "CUDA_DEVICE_MAX_CONNECTIONS=1 "
            "MEGATRON_ARGS=( --tensor-model-parallel-size 8 --pipeline-model-parallel-size 4 "
            "--context-parallel-size 1 --sequence-parallel --num-layers-per-virtual-pipeline-stage 4 "
            "--use-distributed-optimizer --overlap-grad-reduce --overlap-param-gather --micro-batch-size 1 "
            "--global-batch-size 1024 --seq-length 4096 --max-position-embeddings 4096 "
            "--no-create-attention-mask-in-dataloader --bf16 --cross-entropy-loss-fusion --tp-comm-overlap "
            "--num-layers 80 "
            "--hidden-size 8192 --ffn-hidden-size 28672 --vocab-size 128256 --num-attention-heads 64 "
            "--kv-channels 128 --group-query-attention --num-query-groups 8 --swiglu --normalization RMSNorm "
            "--norm-epsilon 0.00001 --disable-bias-linear --untie-embeddings-and-output-weights "
            "--position-embedding-type rope --rotary-base 500000 --attention-dropout 0 --hidden-dropout 0 "
            "--init-method-std 0.02 )");
    }

    /// If two jobs or layouts differ in one setting, their exports differ too: in the settings, or in a note.
    void everyPricedSettingIsExportedOrNamed()
    {
        SeededRandom random(1);
        QMap<std::string, int> compared;
        for (int round = 0; round < 4000; ++round) {
            test::Request request = test::randomRequest(random);
            const Framework framework = random.pick(io::frameworks());
            request.inputs.pins.framework = framework;
            const CostModel costs = request.costs();
            const LayoutSettings settings = request.inputs.pins.over(usualSettings(framework));
            const std::optional<QString> written = settingsOf(framework, costs, settings);
            if (!written)
                continue;
            const Layout layout = *layoutFor(costs, settings);
            const auto priceOf = [&layout](const CostModel& job) {
                return std::pair(job.estimate(layout).memory.need(), job.estimate(layout).step.total());
            };
            for (const Job& job : neighboursOf(costs.job())) {
                const CostModel other(request.model, request.hardware, job);
                QVERIFY2(settingsOf(framework, other, settings) != written
                             || priceOf(other) == priceOf(costs),
                         request.name());
            }

            for (const Setting setting : allSettings) {
                const LayoutSettings changed = with(settings, setting, test::randomValue(setting, random));
                const auto other = layoutFor(costs, changed);
                // One replica has nothing to shard.
                if (!other || other == layout || (setting == Setting::Zero && layout.dataGroup().size == 1))
                    continue;
                QVERIFY2(settingsOf(framework, costs, changed) != written,
                         request.name() + ": " + text::changesFrom(layout, *other).toUtf8());
                ++compared[framework->key];
            }
        }
        for (const Framework framework : io::frameworks())
            QVERIFY2(compared[framework->key] > 300, QByteArray::number(compared[framework->key]));
    }

    void megatronKeepsGradientsAsPriced()
    {
        const auto flags = [](const char* gpu, GradientPrecision gradients, ZeroStage zero) {
            const QStringList lines =
                exported(test::framework("megatron"),
                         test::costs("GPT-2", 8, {.technique = {.gradients = gradients}}, gpu),
                         {.zero = zero})
                    .split('\n');
            return lines.filter(QRegularExpression("fp32|16$")).join(' ').simplified();
        };
        using enum GradientPrecision;
        QCOMPARE(flags("H100", Fp32, ZeroStage::Optimizer), "--bf16");
        QCOMPARE(flags("H100", Bf16, ZeroStage::Optimizer), "--bf16 --grad-reduce-in-bf16");
        QCOMPARE(flags("H100", Fp32, ZeroStage::Weights), "--bf16 --megatron-fsdp-main-grads-dtype fp32");
        QCOMPARE(flags("V100", Fp32, ZeroStage::Optimizer), "--fp16 --accumulate-allreduce-grads-in-fp32");
        QCOMPARE(flags("V100", Bf16, ZeroStage::Optimizer), "--fp16");
    }

    void megatronGetsUnevenStagesExpertsAndSharding()
    {
        VERIFY_CONTAINS(
            exported(test::framework("megatron"), test::costs("Llama 3.1 405B", 128), {.tp = 8, .pp = 16}),
            "layout 'Et*7|" + QString("t*8|").repeated(14) + "t*7L'");
        const QString sparse =
            exported(test::framework("megatron"), test::costs("DeepSeek-V3", 64), {.ep = 64});
        for (const char* part : {"--expert-tensor-parallel-size 1", "--moe-layer-freq '([0]*3+[1]*58)'",
                                 "--qk-head-dim 128", "--qk-pos-emb-head-dim 64", "--moe-router-topk 8"})
            VERIFY_CONTAINS(sparse, part);
        const QString sharded =
            exported(test::framework("megatron"), test::costs("Qwen2.5 7B", 8, {}, "V100"),
                     {.zero = ZeroStage::Weights, .recompute = Recompute::Full});
        for (const char* part :
             {"strategy optim_grads_params", "--recompute-num-layers 1", "--fp16", "--add-qkv-bias"})
            VERIFY_CONTAINS(sharded, part);
        const QString besideTp = exported(test::framework("megatron"), test::costs("Llama 3 70B", 64),
                                          {.tp = 4, .zero = ZeroStage::Weights});
        VERIFY_CONTAINS(besideTp, "\nunset CUDA_DEVICE_MAX_CONNECTIONS\n");
        VERIFY_CONTAINS(besideTp, "--init-model-with-meta-device");
    }

    void deepSpeedsBatchSizesAgree()
    {
        const QString text =
            exported(test::framework("deepspeed"), test::costs("Llama 3 8B", 16),
                     {.tp = 2, .zero = ZeroStage::Gradients, .microBatch = 4, .sequenceParallel = false});
        const QJsonDocument config = QJsonDocument::fromJson(text.toUtf8());
        QVERIFY(config["train_batch_size"].isUndefined());
        QCOMPARE(config["train_micro_batch_size_per_gpu"], 4);
        QCOMPARE(config["gradient_accumulation_steps"], 1024 / 4 / 8);
        QCOMPARE(config["zero_optimization"]["stage"], 2);
        QCOMPARE(config["tensor_parallel"]["autotp_size"], 2);
        VERIFY_CONTAINS(exported(test::framework("deepspeed"), test::costs("Llama 3 8B", 16),
                                 {.zero = ZeroStage::Gradients}),
                        "\"train_batch_size\": 1024");
    }

    void torchtitanGetsItsVersionAndEveryLayer()
    {
        const QString sharded = exported(test::framework("torchtitan"), test::costs("Llama 3 8B", 16),
                                         {.tp = 2, .zero = ZeroStage::Weights});
        for (const char* part :
             {"for torchtitan v0.2.2\n", "local_batch_size = 1\n", "shard_degree = 8\n",
              "replicate_degree = 1\n", "forward = \"always\"\n", "mode = \"none\"",
              "name = \"llama3\"\nflavor = \"8B\"\nconverters = []\n", "[compile]\nenable = true\n"})
            VERIFY_CONTAINS(sharded, part);

        const QString piped = exported(test::framework("torchtitan"), test::costs("Llama 3.1 405B", 32),
                                       {.pp = 16, .zero = ZeroStage::Gradients, .virtualStages = 2});
        QCOMPARE(piped.count("\"layers."), 126);
        QCOMPARE(piped.count("    ["), 32);
        for (const char* part :
             {"local_batch_size = 512\n", "\"Interleaved1F1B\"", "[\"tok_embeddings\", \"layers.0\"",
              "\"layers.125\", \"norm\", \"output\"]"})
            VERIFY_CONTAINS(piped, part);
    }

    void aRefusalGivesTheReasonAndTheNearestLayout()
    {
        const CostModel costs = test::costs("Llama 3 8B", 32);
        QCOMPARE(
            exported(test::framework("deepspeed"), costs,
                     {.pp = 2, .zero = ZeroStage::Optimizer, .virtualStages = 2}),
            "Export: DeepSpeed has no interleaved schedule. The nearest layout that it runs and that fits is "
            "DP 32 with ZeRO-1, micro-batch 1, no recompute.");
        VERIFY_CONTAINS(exported(test::framework("deepspeed"), costs, {.pp = 2, .zero = ZeroStage::Weights}),
                        "no pipeline with ZeRO-2 or ZeRO-3");
        VERIFY_CONTAINS(exported(test::framework("torchtitan"), costs, {.zero = ZeroStage::Optimizer}),
                        "has no ZeRO-1");
        VERIFY_CONTAINS(
            exported(test::framework("torchtitan"), costs, {.tp = 16, .zero = ZeroStage::Weights}),
            "KV heads, here 8, to divide by TP 16");
        VERIFY_CONTAINS(exported(test::framework("megatron"), costs, {.tp = 16}),
                        "--tensor-model-parallel-size 16");
        VERIFY_CONTAINS(exported(test::framework("torchtitan"), test::costs("Llama 3.2 1B", 2),
                                 {.zero = ZeroStage::Weights}),
                        "only the models that it has code for");
        VERIFY_CONTAINS(exported(test::framework("megatron"), test::costs("Mixtral 8x7B", 64),
                                 {.tp = 2, .sequenceParallel = false}),
                        "needs sequence parallelism");
    }

    void whatAFrameworkCannotRunAsPricedIsRefused()
    {

        const auto objection = [](Framework framework, const CostModel& costs, LayoutSettings settings) {
            settings.sequenceParallel = framework != test::framework("deepspeed");
            const auto found = objectionOf(framework, costs, layoutFor(costs, settings).value());
            return found ? QString::fromStdString(found->objection()) : QString();
        };
        const CostModel llama = test::costs("Llama 3 8B", 32);
        const CostModel qwen = test::costs("Qwen3 30B-A3B", 32);
        VERIFY_CONTAINS(
            objection(test::framework("megatron"),
                      test::costs("Llama 3 8B", 8, {.technique = {.attention = AttentionKernel::Standard}}),
                      {.cp = 2}),
            "CP only with flash");
        VERIFY_CONTAINS(
            objection(test::framework("deepspeed"), llama, {.zero = ZeroStage::Optimizer, .cp = 2}),
            "no setting for CP");
        VERIFY_CONTAINS(
            objection(test::framework("deepspeed"), llama, {.tp = 2, .pp = 2, .zero = ZeroStage::Optimizer}),
            "TP does not work together with PP");
        VERIFY_CONTAINS(
            objection(test::framework("deepspeed"), qwen, {.pp = 2, .zero = ZeroStage::Optimizer, .ep = 8}),
            "no experts under PP");
        VERIFY_CONTAINS(objection(test::framework("deepspeed"), llama, {.tp = 2, .zero = ZeroStage::Weights}),
                        "both TP and ZeRO-3");
        VERIFY_CONTAINS(objection(test::framework("deepspeed"), llama, {}), "fp32 gradients only under ZeRO");
        VERIFY_CONTAINS(
            objection(test::framework("transformers"),
                      test::costs("Llama 3 8B", 2, {.technique = {.optimizer = Optimizer::Adam8Bit}}),
                      {.zero = ZeroStage::Weights}),
            "cannot step sharded weights");
        VERIFY_CONTAINS(objection(test::framework("deepspeed"), test::costs("GPT-2", 8),
                                  {.tp = 2, .zero = ZeroStage::Optimizer}),
                        "cannot be relied on");
        VERIFY_CONTAINS(objection(test::framework("torchtitan"), llama, {.tp = 4, .pp = 8}),
                        "compute in fp32, since TP 4 × PP 8");
        VERIFY_CONTAINS(objection(test::framework("torchtitan"), qwen, {.pp = 2, .zero = ZeroStage::Weights}),
                        "no PP for this model");
        VERIFY_CONTAINS(objection(test::framework("torchtitan"), qwen, {.tp = 2, .zero = ZeroStage::Weights}),
                        "at least TP 2");
        VERIFY_CONTAINS(objection(test::framework("torchtitan"), test::costs("DeepSeek-V3", 64),
                                  {.zero = ZeroStage::Weights, .cp = 2}),
                        "no CP for this model");
        VERIFY_CONTAINS(objection(test::framework("torchtitan"), test::costs("Llama 3.2 1B", 4),
                                  {.pp = 2, .zero = ZeroStage::Weights}),
                        "tied embeddings");
        VERIFY_CONTAINS(objection(test::framework("torchtitan"), test::costs("Llama 3 8B", 8, {4097, 8}),
                                  {.zero = ZeroStage::Weights}),
                        "into 2 equal pieces");
        VERIFY_CONTAINS(objection(test::framework("torchtitan"), test::costs("Llama 3 8B", 8, {}, "V100"),
                                  {.zero = ZeroStage::Weights}),
                        "trains in BF16");
        const CostModel offloaded = test::costs("Llama 3 8B", 2, {.technique = {.offload = Offload::All}});
        VERIFY_CONTAINS(
            objection(test::framework("deepspeed"), offloaded, {.tp = 2, .zero = ZeroStage::Optimizer}),
            "both TP and ZeRO-3");
        VERIFY_CONTAINS(
            objection(test::framework("deepspeed"), offloaded, {.pp = 2, .zero = ZeroStage::Optimizer}),
            "no pipeline with ZeRO-2 or ZeRO-3");
        const LayoutSettings interleaved{.pp = 4, .zero = ZeroStage::Gradients, .virtualStages = 2};
        QCOMPARE(
            objection(test::framework("torchtitan"), test::costs("Llama 3 8B", 8, {4096, 20}), interleaved),
            "");
        VERIFY_CONTAINS(
            objection(test::framework("torchtitan"), test::costs("Llama 3 8B", 8, {4096, 18}), interleaved),
            "in 2 equal rounds");
    }

    void anExportSaysWhenItsFrameworkKeepsTooMuch()
    {
        const CostModel costs = test::costs(
            "Llama 3 8B", 8, {.sequenceLength = 1024, .technique = {.gradients = GradientPrecision::Fp32}});
        const Layout layout = layoutFor(costs, {.zero = ZeroStage::Optimizer}).value();
        const Estimate inDeepSpeed = costs.in(test::framework("deepspeed")).estimate(layout);
        QVERIFY(costs.estimate(layout).fits() && !inDeepSpeed.fits());
        QCOMPARE(inDeepSpeed.memory.state.gradients, 6 * costs.model().parameters);
        const QString note =
            io::exportLayout(test::target("deepspeed"), costs, layout)->cautions.constFirst();
        for (const char* part : {"DeepSpeed keeps more", "It is too large", " it fits, in "})
            VERIFY_CONTAINS(note, part);
    }

    void aNameStaysTextInAShell()
    {
        if (QStandardPaths::findExecutable("bash").isEmpty())
            QSKIP("Not installed: bash");
        const QTemporaryDir folder;
        const QString script =
            exported(test::framework("megatron"), named("$(touch a)\n`touch b`;'touch c"), {.tp = 2});
        QProcess bash;
        bash.setWorkingDirectory(folder.path());
        // The second time without the #, which some shells take for a command when it is pasted.
        bash.start("bash", {"-c", script + "\n:" + script.mid(1) + "\necho \"${MEGATRON_ARGS[1]}\"; ls"});
        QVERIFY(bash.waitForFinished());
        QCOMPARE(bash.readAllStandardOutput(), "2\n");
        QCOMPARE(bash.readAllStandardError(), "");
    }

    void aNameStaysTextInTomlAndCsv()
    {
        const QString toml = exported(test::framework("torchtitan"), named("x\"\n[job]\r\ndump = 1"),
                                      {.zero = ZeroStage::Weights});
        QCOMPARE(toml.section('\n', 0, 2),
                 "# Train x_ _job_ dump _ 1 on 8 x H100-80GB, for torchtitan v0.2.2\n\n[model]");

        const CostModel costs = named("=SUM(1,\"2\")\n");
        const QStringList lines =
            io::toCsv(costs, {costs.estimate(layoutFor(costs, {}).value())}, {}, {.tokens = 1e12})
                .split('\n');
        QCOMPARE(lines.size(), 2);
        QVERIFY(lines[0].startsWith("rank,tp,pp,dp,cp,ep,micro_batch,virtual_stages,zero,recompute,"));
        QVERIFY(lines[1].startsWith("1,1,1,8,1,1,1,1,0,none,false,too-large,"));
        VERIFY_CONTAINS(lines[1], ",\"'=SUM(1,\"\"2\"\")\",");
        QCOMPARE(lines[1].count(','), lines[0].count(',') + 1);
    }

    void lengthsAndBudgetsReadAsPeopleTypeThem()
    {
        PlanInputs inputs;
        const io::SettingType length = io::rowOf(io::jobSettings(inputs), u"seq_len")->type;
        const io::SettingType budget = io::rowOf(io::jobSettings(inputs), u"tokens")->type;
        for (const char* typed : {"8192", "8,192", " 8k", "8 K"})
            QCOMPARE(length.read(typed, "length").value(), 8192);
        for (const char* typed : {"1.5T", "1500 b", "1,5t", "1.5e12"})
            QCOMPARE(budget.read(typed, "budget").value(), 1.5e12);
        for (const char* typed : {"", "k", "0k", "-1", "999999999999999k", "nan"})
            QVERIFY2(!length.read(typed, "length") && !budget.read(typed, "budget"), typed);
    }
};

const test::Suite<ExportTest> exportSuite;
#include "ExportTest.moc"
