#include "support/Program.h"

#include <QJsonArray>

using namespace shardwise;

/// What follows on the command line from the registration of a framework and a topic.
class ExtendedTest : public QObject {
    Q_OBJECT

private slots:
    void aFrameworkIsSearchedByItsRules()
    {
        VERIFY_CONTAINS(m_cli.run("plan --help").output.remove(QRegularExpression("\\s")), "dummy");
        const QJsonArray layouts =
            m_cli.run("plan" + m_job + "--framework dummy --json").json()["layouts"].toArray();
        QCOMPARE(layouts.size(), 10);
        for (const QJsonValue layout : layouts) {
            QCOMPARE(layout["tp"], 2);
            QCOMPARE(layout["framework"], "dummy");
        }
        m_cli.verifyRefusal("plan" + m_job + "--framework dummy --tp 4", "Dummy runs only TP 2.");
        m_cli.verifyRefusal("plan" + m_job + "--framework dummy --method lora", "Dummy has no LoRA");
    }

    void aFrameworkIsExportedAndLaunched()
    {
        const QString estimate = "estimate" + m_job + "--recompute full --export dummy";
        QCOMPARE(m_cli.run(estimate).output, "width=2;redo=all;\n");
        QCOMPARE(m_cli.run(estimate + " --output run").exitCode, 0);
        QCOMPARE(test::readFile(m_cli.home.filePath("run/dummy.txt")), "width=2;redo=all;\n");
        VERIFY_CONTAINS(test::readFile(m_cli.home.filePath("run/launch.sh")), "dummy --steps 238419");
        VERIFY_CONTAINS(test::readFile(m_cli.home.filePath("run/README.txt")), "For Dummy 1.0");
    }

    void aTopicHasItsCommandAndOptions()
    {
        VERIFY_CONTAINS(m_cli.run("simulate --help").output, "|relay [options]");
        QCOMPARE(m_cli.run("simulate relay --runners 5 --json").json()["hand_overs"], 4);
        m_cli.verifyRefusal("simulate relay --runners 10", "--runners: give a whole number from 2 to 9");
        m_cli.verifyRefusal("simulate step --runners 5", "it belongs to simulate relay");
    }

private:
    test::Program m_cli{EXTENDED_PROGRAM};
    QString m_job = " --model llama-3-8b --gpus 8 --gpu H100-80GB ";
};

QTEST_GUILESS_MAIN(ExtendedTest)
#include "ExtendedTest.moc"
