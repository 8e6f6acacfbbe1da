// Times each command as a whole process, on a small and on a large input.

#include "benchmarks/Timing.h"
#include "support/Pastes.h"
#include "support/Samples.h"

#include <QCoreApplication>
#include <QProcess>
#include <QTemporaryDir>
#include <QTextStream>

using namespace shardwise;

namespace {

void run(const QString& line, const QTemporaryDir& folder)
{
    QProcess process;
    process.setWorkingDirectory(folder.path());
    process.setStandardOutputFile(QProcess::nullDevice());
    const QString offers = "--offer H100 --offer A100 --offer B200 --offer L40S --offer H200 --offer H20";
    process.start(CLI_PROGRAM, QProcess::splitCommand(QString(line).replace("OFFERS", offers)));
    if (!process.waitForFinished(-1) || process.exitCode() != 0)
        qFatal("%s failed: %s", qPrintable(line), process.readAllStandardError().constData());
}

} // namespace

int main(int argc, char* argv[])
{
    const QCoreApplication application(argc, argv);
    const QTemporaryDir folder;
    test::writeFile(folder, "node.txt", test::printMatrix(test::islands(8, 8)).toUtf8());
    test::writeFile(folder, "fabric.txt", test::printFabric(4000).toUtf8());

    test::writeFile(
        folder, "train.yaml",
        "model_name_or_path: Qwen/Qwen3-32B\nfinetuning_type: full\ncutoff_len: 32768\nbf16: true\n");
    test::writeFile(folder, "train.log",
                    QByteArray(" iteration 2/ 9 | consumed samples: 160 | elapsed time per iteration (ms): "
                               "786.2 | lm loss: 8.7E+00 |\n")
                        .repeated(1'000'000));

    const int rounds = test::fullOrShort(9, 3);
    QTextStream out(stdout);
    out << "commands, medians of " << rounds << " processes\n";
    for (const char* line :
         {"--version",
          "model 7B",
          "model kimi-k2",
          "decide --model 7B --gpus 8 --gpu H100",
          "decide --model kimi-k2 --gpus 16384 --gpu H100",
          "size --model 7B --gpus 8 --gpu H100 --basis weights",
          "size --model kimi-k2 --gpus 16384 --gpu H100 --basis training",
          "estimate --model llama-3-8b --gpus 8 --gpu H100 --zero 3",
          "estimate --model deepseek-v3 --gpus 16384 --gpu H100 --pp 16 --ep 64 --zero 1 --recompute full",
          "plan --model llama-3-8b --gpus 8 --gpu H100",
          "plan --model llama-3-70b --gpus 256 --gpu H100",
          "plan --model kimi-k2 --gpus 3072 --gpu H100",
          "plan --model deepseek-v3 --gpus 2048 --gpu H100 --top 10000 --json",
          "plan --model kimi-k2 --gpus 8 --gpu H100",
          "check train.yaml --gpus 8 --gpu H100",
          "check train.log",
          "compare --model qwen3-32b --job fine-tune --deadline-hours 72 OFFERS",
          "compare --model deepseek-v3 --deadline-hours 720 OFFERS",
          "serve --model llama-3.1-70b --gpus 8 --gpu H100",
          "serve --model kimi-k2 --gpus 4096 --gpu H100 --users 100000",
          "cluster node.txt",
          "cluster fabric.txt",
          "tensor --gpus 4",
          "tensor --gpus 16 --rows 64 --cols 64 --split mlp",
          "simulate step --dp 2 --tp 2 --pp 2",
          "simulate step --dp 2 --tp 8 --zero 3 --micro-batches 32 --layers 16 --width 16"}) {
        out << QString::asprintf("  %6.0f ms  %s",
                                 test::medianMilliseconds(rounds, [&] { run(line, folder); }), line)
            << Qt::endl;
    }
    return 0;
}
