#include "io/run/RunReport.h"
#include "support/Samples.h"
#include "support/Suite.h"
#include "text/Language.h"

#include <QJsonDocument>
#include <QStringEncoder>
#include <QTemporaryDir>
#include <QTest>

using namespace shardwise;

namespace {

/// A form feed parts the files.
Read<io::RunFiles> filesOf(const QString& texts)
{
    QList<io::NamedText> named;
    for (const QString& text : texts.split('\f'))
        named << io::NamedText{QString::number(named.size() + 1), text};
    return io::readRunTexts(named);
}

/// The same words as `wanted`, such as "zero=3 gpus=", with the values that were read.
QString valuesIn(const io::RunFiles& files, const QString& wanted)
{
    const QJsonObject read = io::toJson(io::checkRun(files, {}).value())["read"].toObject();
    QStringList found;
    for (const QString& pair : wanted.split(' ')) {
        const QString key = pair.section('=', 0, 0);
        found << key + '='
                     + (read[key].isDouble() ? QString::number(read[key].toDouble(), 'g', 5)
                                             : read[key].toString());
    }
    return found.join(' ');
}

void row(const char* name, const QString& texts, const QString& wanted)
{
    QTest::newRow(name) << texts << wanted;
}

void addConfigs()
{
    row("LLaMA-Factory's defaults", "model_name_or_path: a/b\ncutoff_len: 4_096\nbf16: yes",
        "method=lora lora_rank=8 seq_len=4096 micro_batch=8 recompute=full zero=0 precision=bf16 gpus= "
        "global_batch=");
    row("an override",
        "stage: dpo\nfinetuning_type: lora\nquantization_bit: 4\ncutoff_len: 512\f"
        "CUDA_VISIBLE_DEVICES=2,3 llamafactory-cli train a.yaml cutoff_len=1024",
        "objective=dpo method=qlora seq_len=1024 gpus=2 global_batch=16");
    row("a config that is not given", "llamafactory-cli train a.yaml cutoff_len=1024",
        "seq_len=1024 method= recompute= zero=");
    row("DeepSpeed's JSON is not given", "finetuning_type: full\ndeepspeed: mine/ds_z3_config.json",
        "zero= offload=");
    row("Axolotl's empty keys",
        "base_model: a/b\nadapter:\nsequence_len:\nfsdp_config:\n  reshard_after_forward: false\n  "
        "activation_checkpointing: true",
        "method=full seq_len=512 zero=2 recompute=full precision=bf16");
    row("a merged section",
        "common: &c\n  cutoff_len: 100\n  lora_rank: 4\n<<: *c\nfinetuning_type: lora\nlora_rank: 32",
        "seq_len=100 lora_rank=32");
    row("TRL's changed defaults",
        "model_name_or_path: a/b\nuse_peft: true\f"
        "distributed_type: DEEPSPEED\nnum_processes: 4\ndeepspeed_config:\n  zero_stage: 2\n  "
        "offload_optimizer_device: cpu",
        "lora_rank=16 recompute= loss= zero=2 offload=optimizer gpus=4 global_batch=32");
    row("DeepSpeed's batch",
        "// Mine\n{\"train_batch_size\": 64, // all\n\"train_micro_batch_size_per_gpu\": 4, "
        "\"gradient_accumulation_steps\": 2,\n"
        "\"zero_optimization\": {\"stage\": 3, \"offload_param\": {\"device\": \"none\"}}}",
        "gpus=8 zero=3 offload=none method=");
    row("ms-swift's accumulation",
        "NPROC_PER_NODE=3 swift sft --model a/b --model_name bot --deepspeed zero2_offload",
        "model_name=a/b accumulation=6 zero=2 offload=optimizer seq_len=");
    row("Megatron-SWIFT's defaults", "NPROC_PER_NODE=2 megatron sft --model a/b --recompute_granularity none",
        "method=full zero=1 loss=fused recompute=none global_batch=16 accumulation=8");
    row("torchtune without its recipe",
        "model:\n  _component_: torchtune.models.qwen2_5.lora_qwen2_5_7b\n  lora_rank: 4\ndtype: "
        "bf16\nbatch_size: 2",
        "method=lora lora_rank=4 optimizer=adam-bf16 zero=");
    row("torchtitan's float8 table",
        "[training]\nlocal_batch_size = 2\n[parallelism]\ndata_parallel_shard_degree = "
        "4\ntensor_parallel_degree = 2\n"
        "[quantize.linear.float8]\nfilter_fqns = [\"output\"]",
        "precision=bf16 seq_len=2048 recompute=selective zero=3 gpus=8 global_batch=8");
    row("a fence from a chat", "```yaml\nfinetuning_type: full\n```", "method=full");
}

void addScripts()
{
    const QString start = "torchrun --nproc_per_node 8 pretrain_gpt.py --num-layers 4 --seq-length 64 ";
    row("arithmetic", "A=7\nB=$(( (A + 2) / 2 * 3 ))\n" + start + "--micro-batch-size $(expr $B \\* 2)",
        "micro_batch=24 global_batch=192");
    row("a command's output",
        "N=`nproc`\n" + start + "--micro-batch-size $N --tensor-model-parallel-size $(cat tp)",
        "micro_batch= tp= pp=1 global_batch=");
    row("case",
        "S=b\ncase $S in\n a) M=1;;\n b|c) M=2 ;;\n *) M=3;;\nesac\n" + start + "--micro-batch-size $M",
        "micro_batch=2");
    row("a test of numbers",
        "N=2\nM=1\n[ $N -gt 1 ] && M=5\n((N == 3)) && M=6\n" + start + "--micro-batch-size ${M}",
        "micro_batch=5");
    row("an unknown condition",
        "M=1; X=()\nif [ -f a ]; then M=2; X+=(--use-distributed-optimizer); fi\n" + start
            + "\"${X[@]}\" --micro-batch-size $M",
        "micro_batch= zero= recompute=none");
    row("either of two commands",
        "if grep a b; then\n" + start + "--micro-batch-size 1\nelse\n" + start + "--micro-batch-size 2\nfi",
        "micro_batch= seq_len=64");
    row("a loop", "for m in 1 2; do\n" + start + "--micro-batch-size $m\ndone", "micro_batch= gpus=8");
    row("a function", "unused() { M=9; }\ngo() {\n " + start + "--micro-batch-size $M\n}\nM=3\ngo",
        "micro_batch=3");
    row("the script's arguments",
        "M=${2:-4}\n" + start + "--micro-batch-size $M --global-batch-size $1 \"$@\"",
        "micro_batch=4 global_batch=");
    row("a here-document",
        "cat <<EOF > a\nit's M=1\nEOF\nM=2\n" + start + "--micro-batch-size $M 2>&1 | tee log",
        "micro_batch=2");
    row("what is only printed",
        "echo " + start + "--micro-batch-size 1\n" + start + "\\ \n --micro-batch-size=2 # --fp16",
        "micro_batch=2 precision=");
    row("Slurm",
        "#!/bin/bash\n#SBATCH -N 4\nC=\"torchrun --nnodes $SLURM_NNODES --nproc-per-node 2 pretrain_gpt.py "
        "--num-layers 4 --seq-length 64\"\nsrun bash -c \"$C\"",
        "gpus=8");
}

void addLogs()
{
    const QString asked = "torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB. GPU 1 has "
                          "a total capacity of 40.00 GiB of which 1.00 GiB is free. ";
    const QString held = "Of the allocated memory %1 GiB is allocated by PyTorch,\nand %2 GiB is reserved by "
                         "PyTorch but unallocated.";
    row("too large", asked + held.arg("38.00", "0.50"),
        "tried_gib=2 allocated_gib=38 reserved_unallocated_gib=0.5 cause=too-large");
    row("fragmentation", asked + "Process 7 has 39.00 GiB memory in use. " + held.arg("30.00", "8.00"),
        "cause=fragmentation");
    row("a neighbour in a container",
        asked + "Process 7 has 9.00 GiB memory in use. Process 8 has 30.00 GiB memory in use. "
            + held.arg("29.00", "0.10"),
        "cause=other-process");
    row("the older wording",
        "CUDA out of memory. Tried to allocate 512.00 MiB (GPU 0; 16.00 GiB total capacity; 14.00 GiB "
        "already allocated; 3.00 MiB free; 15.00 GiB reserved in total by PyTorch)",
        "tried_gib=0.5 reserved_unallocated_gib=1 cause=too-large");
    row("Megatron-LM's warm-up",
        " iteration 1/ 9 | elapsed time per iteration (ms): 9000.0 |\n iteration 2/ 9 | elapsed time per "
        "iteration (ms): 500.0 |\n"
        "[Rank 0] (after 2 iterations) memory (MB) | allocated: 1.0 | max allocated: 2048.0 | reserved: "
        "3000.0",
        "step_seconds=0.5 peak_gib=2");
    row("torchtitan's colours",
        "\x1B[31mstep:  1 \x1B[32mmemory: 3.00GiB(4%)  tps: 10\n\x1B[31mstep:  2 \x1B[32mmemory: 5.50GiB(7%) "
        " \x1B[34mtps: 1,200",
        "tokens_per_second_per_gpu=1200 peak_gib=5.5 gpus=");
    row("Trainer's bar",
        "Total optimization steps = 30\nLoading: 1/4 [00:01<00:03, 9.00s/it]\n 1/30 [00:09<04:00, "
        "9.00s/it]\r 2/30 [00:10<01:00, 4.00it/s]",
        "step_seconds=0.25");
}

} // namespace

class RunReadersTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { text::installLanguage("en"); }

    void whatTheFilesSayIsReadAndNothingIsMadeUp_data()
    {
        QTest::addColumn<QString>("texts");
        QTest::addColumn<QString>("wanted");
        addConfigs();
        addScripts();
        addLogs();
    }

    void whatTheFilesSayIsReadAndNothingIsMadeUp()
    {
        QFETCH(const QString, texts);
        QFETCH(const QString, wanted);
        QCOMPARE(valuesIn(filesOf(texts).value(), wanted), wanted);

        const QList<std::function<QByteArray(QString)>> ways{
            [](QString text) { return "\xEF\xBB\xBF" + text.replace('\n', "\r\n").toUtf8(); },
            [](QString text) { return text.replace(' ', QChar::Nbsp).toUtf8(); },
            [](const QString& text) {
                return QByteArray(
                    QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(text));
            }};
        const QTemporaryDir folder;
        for (const auto& saved : ways) {
            QStringList paths;
            for (const QString& text : texts.split('\f'))
                paths << test::writeFile(folder, QString::number(paths.size()), saved(text));
            QCOMPARE(valuesIn(io::readRunFiles(paths).value(), wanted), wanted);
        }
    }

    void eachValueHasItsPlaceAndNoSecretGetsOut()
    {
        const Read<io::RunFiles> files = filesOf("# A run\nfinetuning_type: full\nhf_hub_token: hf_secret\f"
                                                 "export WANDB_API_KEY=secret\nllamafactory-cli train a.yaml "
                                                 "\\\n --ms_hub_token secret --cutoff_len 99 --use_unsloth");
        const QJsonObject answer =
            io::toJson(io::checkRun(files.value(), {.settings = {{"gpus", "2"}}}).value());
        QCOMPARE(answer["from"]["method"], "1, line 2");
        QCOMPARE(answer["from"]["seq_len"], "2, line 3");
        QCOMPARE(answer["from"]["recompute"], "the default of LLaMA-Factory");
        QCOMPARE(answer["from"]["gpus"], "you");
        QCOMPARE(answer["not_priced"][0], "use_unsloth (2, line 3)");
        QVERIFY(answer["estimate"].isNull() && !QJsonDocument(answer).toJson().contains("secret"));
    }

    void badInputIsRefusedWithItsCause()
    {
        QString aliases = "a0: &a0 {x: 1, y: 2}\n";
        for (int level = 1; level < 8; ++level) {
            QStringList entries;
            for (int key = 0; key < 30; ++key)
                entries << QString("k%1: *a%2").arg(key).arg(level - 1);
            aliases += QString("a%1: &a%1 {%2}\n").arg(level).arg(entries.join(", "));
        }
        const QList<std::tuple<QString, QString, QString>> cases{
            {"a.yaml", aliases, "more than 20,000 values"},
            {"a.yaml", "cutoff_len: 1\n  stage: [", "a.yaml, line 2: this is not valid YAML"},
            {"a.toml", "[training]\nseq_len = = 2", "a.toml, line 2: this is not valid TOML"},
            {"a.sh", "A=aaaaaaaa\n" + QString("A=$A$A\n").repeated(60), "too long or too deeply nested"},
            {"a.sh", "f() { f; f; }\nf", "too long or too deeply nested"},
            {"a.sh", QString("{ ").repeated(50'000), "too long or too deeply nested"},
            {"a.sh", "swift infer --model a/b", "no command that starts a run"},
            {"a.txt", "Dear all,\nit failed.", "not a config, a script or a log"}};
        for (const auto& [name, text, cause] : cases) {
            const Read<io::RunFiles> files = io::readRunTexts({{name, text}});
            QVERIFY2(!files, qPrintable(text.left(40)));
            VERIFY_CONTAINS(text::describe(files.error()), cause);
        }
        VERIFY_CONTAINS(filesOf("finetuning_type: full\fbase_model: a").error().cause,
                        "the files of one run");
    }

    void aLogWithZerosInItIsRead()
    {
        const QTemporaryDir folder;
        const QString path =
            test::writeFile(folder, "a.out", QByteArray(9, '\0') + "Step time: 2.50 s (predicted 3 s)");
        QCOMPARE(valuesIn(io::readRunFiles({path}).value(), "step_seconds="), "step_seconds=2.5");
    }

    void aLongLogIsReadInPieces()
    {
        const QTemporaryDir folder;
        const QByteArray log =
            QByteArray(" iteration 2/ 9 | elapsed time per iteration (ms): 250.0 |\n").repeated(40'000)
            + "CUDA out of memory. Tried to allocate 1.00 GiB (GPU 0; 8.00 GiB total capacity)";
        const io::RunFiles files = io::readRunFiles({test::writeFile(folder, "long.log", log)}).value();
        QCOMPARE(valuesIn(files, "step_seconds= tried_gib="), "step_seconds=0.25 tried_gib=1");
        QCOMPARE(files.failure->line, 40'001);
    }
};

const test::Suite<RunReadersTest> runReadersSuite;
#include "RunReadersTest.moc"
