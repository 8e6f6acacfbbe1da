#include "fit/Fit.h"

#include "support/Samples.h"
#include "support/Suite.h"
#include "text/InputError.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTemporaryDir>
#include <QTest>

using namespace shardwise;

namespace {

constexpr auto columns =
    "model,layers,hidden,ffn_hidden,heads,kv_heads,head_dim,vocab,gated_mlp,gpu,gpus,seq_len,global_batch,"
    "micro_batch,tp,pp,cp,ep,virtual_stages,zero,recompute,sequence_parallel,framework,step_seconds,note\n";

/// Runs of two models in Megatron-LM, on H100s whose products reach these shares.
std::vector<fit::Run> runsAt(double shareOfSmall, double shareOfLarge)
{
    QByteArray file = columns;
    for (const char* shape : {"small,16,2048,8192,16,16", "large,32,4096,16384,32,8"}) {
        for (const char* sequence : {"2048", "8192"})
            file += QByteArray(shape) + ",128,32000,1,H100-80GB,8," + sequence
                    + ",64,1,1,1,1,1,1,1,none,0,megatron,1,\"one, two\"\n";
    }
    const QTemporaryDir folder;
    std::vector<fit::Run> runs = fit::readRuns(test::writeFile(folder, "runs.csv", file)).value();
    for (fit::Run& run : runs)
        run.step = 1
                   + fit::timeError(run, {{"H100-80GB tuned_share",
                                           run.modelName == "small" ? shareOfSmall : shareOfLarge}});
    return runs;
}

} // namespace

class FitTest : public QObject {
    Q_OBJECT

private slots:
    void theFitFindsTheConstantThatMadeTheRuns()
    {
        QVERIFY(std::abs(fit::fitted(runsAt(0.5, 0.5))["H100-80GB tuned_share"] - 0.5) < 0.005);
    }

    void aModelIsScoredWithoutItsOwnRuns()
    {
        const auto error = [](const std::vector<fit::Run>& runs) {
            return fit::accuracyTable(runs)["kinds"].toArray().at(1)["time_error_percent"].toDouble();
        };
        QVERIFY(error(runsAt(0.5, 0.5)) < 1);
        QVERIFY(error(runsAt(0.5, 0.7)) > 15);
    }

    void theAppShowsTheTablesErrorOnAModelLeftOut()
    {
        const QJsonDocument table =
            QJsonDocument::fromJson(test::readFile(test::fixture("../../resources/accuracy.json")));
        const QJsonArray kinds = table["kinds"].toArray();
        QCOMPARE(kinds.size(), std::ssize(allChecked()));
        for (int index = 0; const Checked& checked : allChecked()) {
            const QJsonValue row = kinds[index++];
            QCOMPARE(checked.time.meanPercent, row["time_error_percent"].toDouble());
            QCOMPARE(std::ssize(checked.covered), row["covered"].toArray().size());
        }
    }

    void aBadCellIsNamedWithItsLine()
    {
        const QTemporaryDir folder;
        const QByteArray row =
            "m,16,2048,8192,16,16,128,32000,1,H100-80GB,8,long,64,1,1,1,1,1,1,1,none,0,,1,";
        VERIFY_CONTAINS(
            text::describe(fit::readRuns(test::writeFile(folder, "runs.csv", columns + row)).error()),
            "runs.csv:2");
    }
};

const test::Suite<FitTest> fitSuite;
#include "FitTest.moc"
