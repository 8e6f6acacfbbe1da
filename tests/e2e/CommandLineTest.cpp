#include "support/Pastes.h"
#include "support/Samples.h"

#include <QDir>
#include <QFileInfo>
#include <QImage>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QScopedValueRollback>
#include <QTemporaryDir>
#include <QTest>

using namespace shardwise;

class CommandLineTest : public QObject {
    Q_OBJECT

    struct Outcome {
        int exitCode = -1;
        QString output;
        QString errors;

        [[nodiscard]] QJsonObject json() const { return QJsonDocument::fromJson(output.toUtf8()).object(); }
    };

    QTemporaryDir m_home;
    QString m_language = "en_US";

    /// With no display. JSON is asked for in a language that writes numbers another way.
    Outcome run(const QString& program, const QString& arguments, const QByteArray& input = {})
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
            environment.remove(name);
        environment.insert("XDG_CONFIG_HOME", m_home.filePath("config"));
        environment.insert("XDG_RUNTIME_DIR", m_home.path());
        environment.insert("LC_ALL", "C.UTF-8");
        environment.insert("LANGUAGE", arguments.contains("--json") ? "de_DE" : m_language);

        QProcess process;
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(m_home.path());
        process.start(program, QProcess::splitCommand(arguments));
        process.write(input);
        process.closeWriteChannel();
        if (!process.waitForFinished(60'000) || process.exitStatus() != QProcess::NormalExit)
            return {};
        return {process.exitCode(), process.readAllStandardOutput(), process.readAllStandardError()};
    }

    void writeCluster()
    {
        test::writeFile(m_home, "topo.txt", test::printMatrix(test::islands(8, 4)).toUtf8());
        test::writeFile(m_home, "ibstat.txt",
                        test::printAdapter("mlx5_0", "Active", "200", "InfiniBand").toUtf8());
        test::writeFile(m_home, "list.txt", "GPU 0: NVIDIA A100-SXM4-80GB (UUID: GPU-1)\n");
    }

private slots:
    void aPlansLayoutsEstimateTheSame()
    {
        const QString job =
            " --model mixtral-8x7b --gpus 64 --gpu H100-80GB --seq-len 4k --global-batch 256 --json";
        const QJsonArray layouts = run(CLI_PROGRAM, "plan --top 3 --pp 4" + job).json()["layouts"].toArray();
        QCOMPARE(layouts.size(), 3);
        const QJsonObject last = layouts.last().toObject();
        QString options =
            last["sequence_parallel"].toBool() ? " --sequence-parallel on" : " --sequence-parallel off";
        for (const QString key :
             {"tp", "pp", "cp", "ep", "micro_batch", "virtual_stages", "zero", "recompute"})
            options += " --" + QString(key).replace('_', '-') + ' ' + last[key].toVariant().toString();
        QJsonObject estimate = run(CLI_PROGRAM, "estimate" + options + job).json();
        for (const char* key : {"warnings", "assumed", "nearest_fit"})
            estimate.remove(key);
        QCOMPARE(estimate, last);
        QCOMPARE(estimate["stages"].toArray().size(), 4);
    }

    void anExportPrintsOnlyTheSettings()
    {
        const QString job = " --model llama-3-8b --gpus 16 --gpu H100-80GB";
        const Outcome exported = run(CLI_PROGRAM, "estimate --tp 2 --export deepspeed" + job);
        QCOMPARE(exported.json()["gradient_accumulation_steps"], 128);
        VERIFY_CONTAINS(exported.errors, "Note: For DeepSpeed 0.19.5");
        QCOMPARE(run(CLI_PROGRAM, "plan --export csv --top 4" + job).output.count('\n'), 5);

        const Outcome refused = run(CLI_PROGRAM, "estimate --zero 1 --export torchtitan" + job);
        QVERIFY(refused.exitCode == 2 && refused.output.isEmpty());
        VERIFY_CONTAINS(refused.errors, "The nearest layout");
    }

    void theRecommendedLayoutIsAlwaysListedAndIsTheOneExported()
    {
        const QString plan = "plan --model 13B --gpus 64 --gpu h100 --json --top ";
        const QJsonObject all = run(CLI_PROGRAM, plan + "100").json();
        const QJsonValue recommended = all["layouts"][all["recommended"].toInt()];
        QVERIFY(all["layouts"][0]["verdict"] == "tight" && recommended["verdict"] == "fits");
        for (const int top : {1, 2, 3}) {
            const QJsonObject few = run(CLI_PROGRAM, plan + QString::number(top)).json();
            QCOMPARE(few["layouts"].toArray().size(), std::max(2, top));
            QCOMPARE(few["layouts"][0], all["layouts"][0]);
            QCOMPARE(few["layouts"][few["recommended"].toInt()], recommended);
        }
        const QJsonObject exported = run(CLI_PROGRAM, plan + "1 --export megatron").json();
        const int microBatch = exported["layouts"][exported["recommended"].toInt()]["micro_batch"].toInt();
        QCOMPARE(exported["layouts"], run(CLI_PROGRAM, plan + "1 --framework megatron").json()["layouts"]);
        VERIFY_CONTAINS(exported["export"]["text"].toString(),
                        QString("--micro-batch-size %1\n").arg(microBatch));
    }

    void aConfigGoesFromDecideToAnExport()
    {
        const QString scenario = " --model llama-3.1-405b --gpus 256 --gpu h100 --json";
        const QJsonObject verdict = run(CLI_PROGRAM, "decide" + scenario).json();
        QJsonObject settings = verdict["runs_with"].toObject();
        QCOMPARE(settings.value("recompute"), "full");
        for (const char* key : {"tp", "pp", "zero"})
            settings.insert(key, verdict[key]);
        QString options;
        for (const QString& key : settings.keys())
            options +=
                " --" + QString(key).replace('_', '-') + ' ' + settings.value(key).toVariant().toString();
        const QJsonObject estimate =
            run(CLI_PROGRAM, "estimate --export megatron" + options + scenario).json();
        QVERIFY(estimate["fits"].toBool());
        VERIFY_CONTAINS(estimate["export"]["text"].toString(), "--recompute-granularity full");
        QVERIFY(estimate["assumed"].toArray().contains("network"));
    }

    void anEstimateThatIsTooLargeNamesTheSmallestChange()
    {
        const QString estimate =
            "estimate --model 13B --gpus 8 --gpu A100-80GB --zero 2 --grad-precision bf16";
        VERIFY_CONTAINS(run(CLI_PROGRAM, estimate).output, " it fits, in ");
        const QJsonObject answer = run(CLI_PROGRAM, estimate + " --json").json();
        QVERIFY(!answer["fits"].toBool() && answer["nearest_fit"]["fits"].toBool());
        VERIFY_CONTAINS(run(CLI_PROGRAM, "estimate --model 70B --gpus 8 --gpu h100").output,
                        "No layout of this job fits.");
        VERIFY_CONTAINS(
            run(CLI_PROGRAM, "estimate --model 1B --gpus 8 --gpu h100 --cp 2 --framework deepspeed").output,
            "Note: DeepSpeed has no setting for CP");
    }

    void outputThatCannotBeWrittenIsAnError()
    {
        if (!QFileInfo::exists("/dev/full"))
            QSKIP("There is no /dev/full.");
        for (const char* arguments : {"--help", "--version", "model 7B", "model 7B --json",
                                      "plan --model 1B --gpus 8 --gpu h100 --export megatron"}) {
            QProcess process;
            process.setStandardOutputFile("/dev/full");
            process.start(CLI_PROGRAM, QProcess::splitCommand(QString(arguments)) << "--language" << "en");
            QVERIFY(process.waitForFinished());
            QCOMPARE(process.exitCode(), 1);
            VERIFY_CONTAINS(process.readAllStandardError(), "Standard output cannot be written");
        }
    }

    void aPlanThatDoesNotFitIsAnAnswer()
    {
        const Outcome outcome = run(CLI_PROGRAM, "plan --model 405B --gpus 16 --gpu H100-80GB --json");
        QCOMPARE(outcome.exitCode, 0);
        QCOMPARE(outcome.json().value("layouts"), QJsonValue(QJsonArray()));
        QCOMPARE(outcome.json()["would_fit_with"].toObject()["gpus"], 96);
        QCOMPARE(run(CLI_PROGRAM, "plan --model 405B --gpus 16 --gpu H100-80GB --tp 3").exitCode, 2);
    }

    void decidesAsJson()
    {
        const QJsonObject answer =
            run(CLI_PROGRAM, "decide --model 70B --gpus 256 --gpu h100-80gb --json").json();
        const QJsonObject expected{{"answers", QJsonArray{false, false, true}},
                                   {"strategy", "tp-dp"},
                                   {"tp", 8},
                                   {"pp", 1},
                                   {"dp", 32},
                                   {"zero", 1},
                                   {"training_bytes", 1120e9},
                                   {"gpu_bytes", 80 * gibibyte},
                                   {"usable_bytes", 56 * gibibyte},
                                   {"per_gpu_bytes", 38.28125e9},
                                   {"minimum_gpus", QJsonValue()}};
        for (const QString& key : expected.keys())
            QCOMPARE(answer[key], expected[key]);
        QVERIFY(answer["overhead_percent"].toDouble() > 0);
    }

    void notFittingIsAnAnswerWithNulls()
    {
        const Outcome outcome = run(CLI_PROGRAM, "decide --model 70B --gpus 8 --gpu A100-80GB --json");
        QCOMPARE(outcome.exitCode, 0);
        const QJsonObject answer = outcome.json();
        QCOMPARE(answer["minimum_gpus"], 24);
        for (const char* key : {"tp", "pp", "dp", "zero", "per_gpu_bytes", "overhead_percent"})
            QVERIFY2(answer[key].isNull(), key);
    }

    void printsForAPerson()
    {
        const Outcome outcome = run(CLI_PROGRAM, "decide --model llama-3-70b --gpus 256 --gpu H100-80GB");
        VERIFY_CONTAINS(outcome.output, "\nTP 8 × DP 32 with ZeRO-1\n");
        VERIFY_CONTAINS(outcome.output, "1,051 GiB");
    }

    void aSmallerNodeLimitsTp()
    {
        QCOMPARE(run(CLI_PROGRAM, "decide --model 70B --gpus 256 --gpu H100-80GB --gpus-per-node 4 --json")
                     .json()
                     .value("tp"),
                 4);
    }

    void describesAClusterWithNullsForTheUnknown()
    {
        writeCluster();
        const QJsonObject answer = run(CLI_PROGRAM, "cluster topo.txt ibstat.txt --json").json();
        QCOMPARE(answer["fast_groups"], (QJsonArray{QJsonArray{0, 1, 2, 3}, QJsonArray{4, 5, 6, 7}}));
        QCOMPARE(answer["network_gbps"], 200);
        QCOMPARE(answer["cross_socket"], true);
        QVERIFY(answer["node_count"].isNull());
    }

    void whatIsLeftOutComesFromTheCluster()
    {
        writeCluster();
        const QJsonObject sized =
            run(CLI_PROGRAM, "size --model 70B --basis weights --cluster topo.txt --cluster list.txt --json")
                .json();
        QCOMPARE((QList{sized["tp"].toInt(), sized["pp"].toInt(), sized["dp"].toInt()}), (QList{4, 1, 2}));
        const QString decided =
            run(CLI_PROGRAM, "decide --model 70B --gpus 256 --gpu A100-80GB --cluster topo.txt").output;
        VERIFY_CONTAINS(decided, "From the cluster: 8 GPUs per node and 4 in a fast group");
        VERIFY_CONTAINS(decided,
                        "Note: The cluster gives no network speed, so 200 GB/s per node is assumed.");
        VERIFY_CONTAINS(decided, "\nTP 4 × DP 64");
    }

    void readsAConfigFromStandardInput()
    {
        const Outcome outcome =
            run(CLI_PROGRAM, "model - --json", test::readFile(test::fixture("toy-llama.json")));
        QCOMPARE(outcome.json().value("parameters").toDouble(), test::toyLlamaParameters);
    }

    void theExampleInEachHelpWorks()
    {
        writeCluster();
        for (const char* arguments : {"--help", "decide --help", "model --help", "cluster --help",
                                      "size --help", "simulate --help"}) {
            const QString example =
                run(CLI_PROGRAM, arguments).output.section("Example:\n  shardwise-cli", 1);
            QCOMPARE(run(CLI_PROGRAM, example).exitCode, 0);
        }
    }

    void tensorPrintsAPassBothWays()
    {
        const QString arguments = "tensor --gpus 2 --rows 2 --cols 3 --split Columns";
        const QJsonObject expected = QJsonDocument::fromJson(R"({
            "w": [[3, 4, -1], [3, -1, -3]], "x": [-2, 1, 1], "shards": [[0, 1], [1, 3]],
            "partials": [[-6, -6], [3, -4]], "collective": "all-reduce", "y": [-3, -10], "unsharded": [-3, -10]
        })")
                                         .object();
        QCOMPARE(run(CLI_PROGRAM, arguments + " --json").json(), expected);
        QVERIFY(run(CLI_PROGRAM, arguments).output.contains("   3 |  4  −1\n"));
    }

    void simulatePrintsAStepBothWays()
    {
        const QString arguments = "simulate step --pp 4 --micro-batches 8 --schedule interleaved";
        const QJsonObject answer = run(CLI_PROGRAM, arguments + " --json").json();
        QCOMPARE(answer["duration"], 28.5);
        QCOMPARE(answer["equals_one_gpu"], true);
        QCOMPARE(answer["gradients"].toArray().size(), 16);
        QCOMPARE(answer["gpus"][0]["peak_in_flight"], 5.5);
        QCOMPARE(answer["gpus"][0]["kept"]["weights"], 4 * 16);
        VERIFY_CONTAINS(run(CLI_PROGRAM, arguments).output, "the passes are over at time 28.5.");
        QCOMPARE(
            run(CLI_PROGRAM, "simulate collective --kind broadcast --gpus 3 --json").json().value("sent"),
            QJsonValue(QJsonArray{6, 6, 0}));
    }

    void refusesWithTheCause_data()
    {
        QTest::addColumn<QString>("program");
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* program, const char* arguments, const char* cause) {
            QTest::newRow(cause) << program << arguments << cause;
        };
        row(CLI_PROGRAM, "", "Give a command");
        row(CLI_PROGRAM, "decied", "\"decied\" is not a command");
        row(CLI_PROGRAM, "model", "MODEL is missing");
        row(CLI_PROGRAM, "model 7B 13B", "\"13B\" is one argument too many");
        row(CLI_PROGRAM, "model 7B --fast", "fast");
        row(CLI_PROGRAM, "decide --model 7B --gpus 8", "--gpu: it is missing");
        row(CLI_PROGRAM, "decide --model 7B --gpus 0 --gpu B200",
            "--gpus: give a whole number from 1 to 1,048,576");
        row(CLI_PROGRAM, "decide --model 7B --gpus 8 --gpu B200 --network-gbps 0", "--network-gbps");
        row(CLI_PROGRAM, "size --model 7B --gpus 8 --gpu B200 --basis all", "one of weights, training");
        row(CLI_PROGRAM, "tensor --gpus 8 --cols 4", "8 GPUs cannot share 4 columns");
        row(CLI_PROGRAM, "tensor --gpus 2 --rows 65", "--rows: give a whole number from 1 to 64");
        row(CLI_PROGRAM, "tensor --gpus 2 --split diagonal", "one of columns, rows, mlp");
        row(CLI_PROGRAM, "simulate zero", "one of collective, step");
        row(CLI_PROGRAM, "simulate step --gpus 4", "--gpus: it belongs to simulate collective");
        row(CLI_PROGRAM, "simulate step --tp 8", "TP 8 cannot share a width of 4");
        row(CLI_PROGRAM, "simulate step --dp 8 --tp 4", "32 GPUs");
        row(CLI_PROGRAM, "simulate step --pp 3 --layers 8", "3 chunks of layers, and 8 is not a multiple");
        row(CLI_PROGRAM, "simulate step --tp 2 --layers 3", "cuts layers in pairs");
        row(CLI_PROGRAM, "simulate step --dp 3 --batch 8", "a batch of 8 is not a multiple");
        row(CLI_PROGRAM, "simulate step --dp 8 --zero 1", "each of the 8 replicas");
        row(CLI_PROGRAM, "simulate step --pp 4 --schedule interleaved --micro-batches 6",
            "a multiple of 4 micro-batches, not 6");
        row(WINDOW_PROGRAM, "--topic rings", "collectives or zero or pipeline or together");
        row(WINDOW_PROGRAM, "", "no display");
        row(WINDOW_PROGRAM, "--model missing.json", "missing.json: there is no such file");
        row(WINDOW_PROGRAM, "lost.shardwise", "lost.shardwise: there is no such file");
        row(WINDOW_PROGRAM, "--theme mauve", "light or dark or projector");
        row(WINDOW_PROGRAM, "--text-scale 3", "--text-scale");
        row(WINDOW_PROGRAM, "--size big", "--size");
        row(WINDOW_PROGRAM, "--screenshot nowhere/picture.png", "cannot be written");
    }

    void refusesWithTheCause()
    {
        QFETCH(const QString, program);
        QFETCH(const QString, arguments);
        QFETCH(const QString, cause);
        const Outcome outcome = run(program, arguments);
        QCOMPARE(outcome.exitCode, 2);
        QCOMPARE(outcome.output, "");
        QCOMPARE(outcome.errors.section(": ", 0, 0), QFileInfo(program).baseName());
        VERIFY_CONTAINS(outcome.errors, cause);
    }

    void aScreenshotShowsTheSettledVerdict()
    {
        const Outcome outcome =
            run(WINDOW_PROGRAM,
                "--model 405B --gpus 256 --evaluate --theme dark --size 1100x700 --screenshot picture.png");
        QCOMPARE(outcome.errors, "");
        QCOMPARE(outcome.exitCode, 0);
        QVERIFY(!QFile::exists(m_home.filePath("config/shardwise/shardwise.conf")));

        const QImage picture(m_home.filePath("picture.png"));
        QCOMPARE(picture.size(), QSize(1100, 700));
        // Only the finished diagram has this much of the dark theme's TP colour at full strength.
        int tpPixels = 0;
        for (int y = 0; y < picture.height(); ++y) {
            for (int x = 0; x < picture.width(); ++x) {
                // Qt skips the last step of a fade if it is tiny, which can leave a colour one level off.
                const QRgb pixel = picture.pixel(x, y);
                const int off = std::abs(qRed(pixel) - 0x5D) + std::abs(qGreen(pixel) - 0xA5)
                                + std::abs(qBlue(pixel) - 0xFC);
                tpPixels += off <= 6 ? 1 : 0;
            }
        }
        QVERIFY2(tpPixels > 10'000, qPrintable(QString::number(tpPixels)));
    }

    void theLanguageFollowsTheSystemUnlessItIsGiven()
    {
        const QScopedValueRollback german(m_language, QString("fr_FR:de_AT"));
        VERIFY_CONTAINS(run(CLI_PROGRAM, "model 7B").output, "7.000.000.000");
        VERIFY_CONTAINS(run(CLI_PROGRAM, "model 7B --language en").output, "7,000,000,000");
        VERIFY_CONTAINS(run(CLI_PROGRAM, "model 7B --language zh_CN").output, "参数");
        QCOMPARE(run(CLI_PROGRAM, "model 7.5B --json").json()["name"], "7.5B");
        QCOMPARE(run(CLI_PROGRAM, "model 7B --language tlh").exitCode, 2);
    }

    void neitherDamagedNorUnwritablePreferencesStopTheWindow()
    {
        const QString arguments = "--screen learn --screenshot start.png";
        test::writeFile(m_home, "config/shardwise/shardwise.conf",
                        "[General]\ntheme=@Variant(\xff\nlanguage==\n[progress]\nlessons\\zero\\step=-9\n["
                            + QByteArray(99, '\0'));
        QCOMPARE(run(WINDOW_PROGRAM, arguments).exitCode, 0);
        // A file where the folder should be keeps even root from writing.
        QVERIFY(QDir(m_home.filePath("config")).removeRecursively());
        const QString obstacle = test::writeFile(m_home, "config", "");
        QCOMPARE(run(WINDOW_PROGRAM, arguments).exitCode, 0);
        QVERIFY(QFile::remove(obstacle));
    }

    void theWindowStartsCleanlyOnEveryScreenAndAsAPresentation()
    {
        const QString workspace = '"' + test::fixture("workspace-1.shardwise") + '"';
        for (const QString& arguments :
             QStringList{"--screen tensor --evaluate", "--screen cluster", "--screen plan", "--screen learn",
                         "--screen tensor --present", workspace + " --present"}) {
            const Outcome outcome =
                run(WINDOW_PROGRAM, arguments + " --reduce-motion --screenshot start.png");
            QCOMPARE(outcome.errors, "");
            QCOMPARE(outcome.exitCode, 0);
        }
    }
};

QTEST_GUILESS_MAIN(CommandLineTest)
#include "CommandLineTest.moc"
