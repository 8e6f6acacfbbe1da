#include "io/JsonText.h"
#include "io/model/HubDownload.h"
#include "io/model/ModelSource.h"
#include "support/LocalHub.h"
#include "support/Samples.h"
#include "support/Suite.h"
#include "text/InputError.h"

#include <QTemporaryDir>
#include <QTest>

using namespace shardwise;

namespace {

constexpr auto configPath = "/lab/toy/resolve/main/config.json";

QByteArray toy()
{
    return test::readFile(test::fixture("toy-llama.json"));
}

QString outcome(const Read<Model>& model)
{
    return model ? QString("%1: %2").arg(model->name.c_str()).arg(model->parameters, 0, 'f', 0)
                 : text::describe(model.error());
}

QString download()
{
    QString result;
    const io::HubDownload fetch({.repository = "lab/toy"},
                                [&result](const Read<Model>& model) { result = outcome(model); });
    return QTest::qWaitFor([&result] { return !result.isEmpty(); }, 30'000) ? result : "It never ended.";
}

} // namespace

class HubTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_home;
    std::optional<test::LocalHub> m_hub;

private slots:
    void init()
    {
        for (const char* name : {"HF_HOME", "HF_HUB_CACHE", "HUGGINGFACE_HUB_CACHE", "HF_TOKEN",
                                 "HUGGING_FACE_HUB_TOKEN", "HF_TOKEN_PATH", "HF_HUB_DISABLE_IMPLICIT_TOKEN",
                                 "HF_HUB_OFFLINE", "TRANSFORMERS_OFFLINE", "HF_HUB_DOWNLOAD_TIMEOUT"})
            qunsetenv(name);
        qputenv("XDG_CACHE_HOME", m_home.emplace().path().toUtf8());
        qputenv("HF_ENDPOINT", m_hub.emplace().address() + '/');
    }

    void aHubNameFindsItsPreset()
    {
        for (const char* typed :
             {"Qwen/Qwen3-32B", "qwen/qwen3-32b", " https://huggingface.co/Qwen/Qwen3-32B/ ",
              "hf.co/Qwen/Qwen3-32B/blob/main/config.json"})
            QCOMPARE(outcome(io::findModel(typed)), "Qwen3 32B: 32762123264");
        QCOMPARE(io::findModel("Llama-3.1-8B-Instruct")->name, "Llama 3.1 8B");
        VERIFY_CONTAINS(outcome(io::findModel("mixtral-9x9b")),
                        "Presets like it are Mixtral 8x7B, Mixtral 8x22B.");
    }

    void everyNameLeadsToItsOwnPreset()
    {
        const QJsonArray presets = io::builtInCatalogue("models").value("models").toArray();
        for (const QJsonValue preset : presets) {
            const QStringList names = preset["also"].toVariant().toStringList()
                                      << preset["source"].toString() << preset["name"].toString();
            for (const QString& name : names)
                QCOMPARE(QString::fromStdString(io::findModel(name).value().name), preset["name"].toString());
        }
    }

    void theCacheComesBeforeThePresets()
    {
        test::writeFile(*m_home, "huggingface/hub/models--Qwen--Qwen3-32B/refs/main", "new");
        test::writeFile(*m_home, "huggingface/hub/models--Qwen--Qwen3-32B/snapshots/old/config.json", "{}");
        test::writeFile(*m_home, "huggingface/hub/models--Qwen--Qwen3-32B/snapshots/new/config.json", toy());
        QCOMPARE(outcome(io::findModel("qwen/Qwen3-32B")), "Qwen3-32B: 251328");

        qputenv("HF_HOME", m_home->filePath("elsewhere").toUtf8());
        QCOMPARE(io::findModel("Qwen/Qwen3-32B")->name, "Qwen3 32B");
        qputenv("HF_HUB_CACHE", m_home->filePath("huggingface/hub").toUtf8());
        QCOMPARE(io::findModel("Qwen/Qwen3-32B")->parameters, 251'328);
    }

    void nothingIsFetchedUnaskedAndADownloadIsKept()
    {
        m_hub->answer(configPath, 200, toy());
        QCOMPARE(io::missingFromHub(io::findModel("lab/toy").error())->repository, "lab/toy");
        for (const char* path : {"../toy", "/lab/toy", "lab/toy.json", "lab/toy/more"})
            QVERIFY2(!io::missingFromHub(io::findModel(path).error()), path);
        QCoreApplication::processEvents();
        QVERIFY(m_hub->requests.isEmpty());

        QCOMPARE(download(), "toy: 251328");
        QCOMPARE(outcome(io::findModel("lab/toy")), "toy: 251328");
        QVERIFY(m_hub->requests.size() == 1 && !m_hub->requests.first().toLower().contains("authorization"));
    }

    void theTokenGoesToNoOtherHost()
    {
        test::LocalHub other;
        test::writeFile(*m_home, "huggingface/token", "stored\n");
        m_hub->answer(configPath, 307, "", "Location: /renamed");
        m_hub->answer("/renamed", 302, "", "Location: " + other.address() + "/file");
        other.answer("/file", 200, toy());
        QCOMPARE(download(), "toy: 251328");
        // Qt 6.8 writes a header's name in lower case.
        QVERIFY(m_hub->requests.value(1).toLower().contains("authorization: bearer stored\r\n"));
        QVERIFY(other.requests.size() == 1 && !other.requests.first().contains("stored"));

        qputenv("HF_TOKEN", "given");
        download();
        QVERIFY(m_hub->requests.last().contains("Bearer given"));
    }

    void aFailureNamesItsCauseAndKeepsNothing_data()
    {
        QTest::addColumn<int>("status");
        QTest::addColumn<QByteArray>("body");
        QTest::addColumn<QByteArray>("header");
        const auto row = [](const char* cause, int status, const QByteArray& header,
                            const QByteArray& body = {}) {
            QTest::newRow(cause) << status << body << header;
        };
        row("this model is gated", 401, "X-Error-Code: GatedRepo");
        row("has no such model", 401, "WWW-Authenticate: Bearer realm=\"Authentication required\"");
        row("it has no config.json", 404, "X-Error-Code: EntryNotFound");
        row("HTTP status 429", 429, "Retry-After: 1");
        row("redirects in a loop", 307, QByteArray("Location: ") + configPath);
        row("less safe", 302,
            "Location: " + QUrl::fromLocalFile(test::fixture("toy-llama.json")).toEncoded());
        row("not valid JSON", 200, "Server: portal", "<html>");
        row("1 MiB", 200, "Server: test", QByteArray(3 << 20, ' '));
    }

    void aFailureNamesItsCauseAndKeepsNothing()
    {
        QFETCH(const int, status);
        QFETCH(const QByteArray, body);
        QFETCH(const QByteArray, header);
        m_hub->answer(configPath, status, body, header);
        VERIFY_CONTAINS(download(), QTest::currentDataTag());
        QVERIFY(!io::findModel("lab/toy"));
    }

    void silenceEndsAndOfflineAsksNothing()
    {
        qputenv("HF_HUB_OFFLINE", "yes");
        VERIFY_CONTAINS(download(), "HF_HUB_OFFLINE");
        QVERIFY(m_hub->requests.isEmpty());
        qputenv("HF_HUB_OFFLINE", "0");
        qputenv("HF_HUB_DOWNLOAD_TIMEOUT", "1");
        VERIFY_CONTAINS(download(), "did not answer in time");
    }
};

const test::Suite<HubTest> hubSuite;
#include "HubTest.moc"
