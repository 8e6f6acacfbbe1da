#include "core/model/Parameters.h"
#include "io/model/ModelSource.h"
#include "support/Samples.h"
#include "support/Suite.h"
#include "text/InputError.h"
#include "text/ScenarioText.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStringEncoder>
#include <QTemporaryDir>
#include <QTest>

using namespace shardwise;

namespace {

QByteArray toyConfig()
{
    return test::readFile(test::fixture("toy-llama.json"));
}

/// The toy config with some keys changed. The value "gone" removes one.
QByteArray toyWith(const QJsonObject& changes)
{
    QJsonObject config = QJsonDocument::fromJson(toyConfig()).object();
    for (auto change = changes.begin(); change != changes.end(); ++change)
        config.insert(change.key(),
                      change.value() == "gone" ? QJsonValue(QJsonValue::Undefined) : change.value());
    return QJsonDocument(config).toJson();
}

QByteArray encoded(QStringConverter::Encoding encoding, QStringConverter::Flags flags = {})
{
    return QStringEncoder(encoding, flags).encode(QString::fromUtf8(toyConfig()).replace("\n", "\r\n"));
}

QString shapeOrError(const Read<Model>& model)
{
    return model ? QString::number(model->parameters, 'f', 0) : text::describe(model.error());
}

} // namespace

class ModelConfigTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    Read<Model> read(const QByteArray& bytes)
    {
        return io::findModel(test::writeFile(m_folder, "model.json", bytes));
    }

private slots:
    void countsRealModelsExactly_data()
    {
        QTest::addColumn<QJsonObject>("model");
        const QJsonArray models =
            QJsonDocument::fromJson(test::readFile(test::fixture("counted-models.json")))["models"].toArray();
        QVERIFY(!models.isEmpty());
        for (const QJsonValue model : models)
            QTest::newRow(qPrintable(model["name"].toString())) << model.toObject();
    }

    void countsRealModelsExactly()
    {
        QFETCH(const QJsonObject, model);
        const Read<Model> counted = model.contains("config")
                                        ? read(QJsonDocument(model["config"].toObject()).toJson())
                                        : io::findModel(model["name"].toString());
        QCOMPARE(shapeOrError(counted), QString::number(model["parameters"].toInteger()));
        QCOMPARE(counted->origin, Model::Origin::KnownFamily);
        QVERIFY(std::ssize(counted->shape.kinds) <= mostLayerKinds);
    }

    void eachKeyChangesTheCountAsItShould_data()
    {
        QTest::addColumn<QJsonObject>("changes");
        QTest::addColumn<int>("difference");
        QTest::newRow("tied") << QJsonObject{{"tie_word_embeddings", true}} << -64'000;
        QTest::newRow("attention bias") << QJsonObject{{"attention_bias", true}} << 3 * (64 + 16 + 16 + 64);
        QTest::newRow("MLP bias") << QJsonObject{{"mlp_bias", true}} << 3 * (160 + 160 + 64);
        QTest::newRow("own head size") << QJsonObject{{"head_dim", 16}} << 3 * 10'240;
        QTest::newRow("null head size") << QJsonObject{{"head_dim", QJsonValue()}} << 0;
        QTest::newRow("null KV heads")
            << QJsonObject{{"num_key_value_heads", QJsonValue()}} << 3 * 2 * 64 * 48;
        QTest::newRow("Qwen2 biases") << QJsonObject{{"model_type", "qwen2"}} << 3 * (64 + 16 + 16);
        QTest::newRow("by architecture")
            << QJsonObject{{"model_type", "gone"}, {"architectures", QJsonArray{"Qwen2ForCausalLM"}}}
            << 3 * (64 + 16 + 16);
        QTest::newRow("experts in one layer of three") << QJsonObject{{"model_type", "qwen3_moe"},
                                                                      {"num_experts", 4},
                                                                      {"num_experts_per_tok", 2},
                                                                      {"moe_intermediate_size", 40},
                                                                      {"mlp_only_layers", QJsonArray{0, 2}}}
                                                       << (4 * 64) + (3 * 2 * 8);
    }

    void eachKeyChangesTheCountAsItShould()
    {
        QFETCH(const QJsonObject, changes);
        QFETCH(const int, difference);
        QCOMPARE(shapeOrError(read(toyWith(changes))),
                 QString::number(test::toyLlamaParameters + difference));
    }

    void activeParametersLeaveOutUnvisitedExperts()
    {
        QCOMPARE(io::findModel("Mixtral 8x7B")->activeParameters,
                 46'702'792'704.0 - (32.0 * 6 * 3 * 4096 * 14'336));
    }

    void aLaterModelOfAKnownTypeIsNotCalledExact()
    {
        const Model model =
            read(toyWith({{"model_type", "kimi_linear"}, {"attn_res_block_size", 12}})).value();
        QCOMPARE(model.origin, Model::Origin::UnknownFamily);
        VERIFY_CONTAINS(text::modelWarning(model), "attn_res_block_size");
    }

    void compressedAttentionCostsWhatItSees()
    {
        const ModelShape shape = io::findModel("DeepSeek-V4 Flash")->shape;
        constexpr int sequence = 65'536;
        constexpr double perKey = 2 * 64 * 512;
        // All 43 layers have the window, 20 see every 128 tokens as one key, and 21 pick 512 of every 4 with
        // an indexer.
        QCOMPARE(mixingPerToken(shape, sequence),
                 (43 * 128 * perKey) + (20 * perKey * sequence / 128)
                     + (21 * ((512 * perKey) + (64.0 * 128 * sequence / 4))));
        QCOMPARE(shape.residual(), 4 * 4096);
    }

    void anUnknownFamilyIsReadWithAWarning()
    {
        const Read<Model> model = read(toyWith({{"model_type", "novel"}, {"tie_word_embeddings", false}}));
        QCOMPARE(shapeOrError(model), QString::number(test::toyLlamaParameters));
        VERIFY_CONTAINS(text::modelWarning(*model), "\"novel\", so the parameter count is approximate");
    }

    void theWarningNamesWhatWentUnread()
    {
        const auto warning = [this](const QJsonObject& changes) {
            return text::modelWarning(read(toyWith(changes)).value());
        };
        VERIFY_CONTAINS(warning({{"model_type", "novel"}, {"ssm_state_size", 128}}),
                        "look like structure and were not read: ssm_state_size.");
        VERIFY_CONTAINS(warning({{"quantization_config", QJsonObject{{"quant_method", "awq"}}}}),
                        "quantised model (awq)");
        VERIFY_CONTAINS(warning({{"vision_config", QJsonObject{{"depth", 2}}}}), "vision");
        QCOMPARE(warning({}), "");
    }

    void readsAFileHoweverItWasSaved_data()
    {
        using enum QStringConverter::Encoding;
        constexpr auto marked = QStringConverter::Flag::WriteBom;
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("byte-order mark and CRLF") << encoded(Utf8, marked);
        QTest::newRow("UTF-16 LE") << encoded(Utf16LE, marked);
        QTest::newRow("UTF-16 BE") << encoded(Utf16BE, marked);
        QTest::newRow("UTF-16 without a mark") << encoded(Utf16LE);
        QTest::newRow("UTF-32") << encoded(Utf32LE, marked);
        QTest::newRow("Latin-1") << toyConfig().replace("{", "{\"by\": \"Andr\xe9\",");
        QTest::newRow("no-break spaces") << toyConfig().replace(" ", "\u00a0");
        QTest::newRow("code fence") << QByteArray("```json\n" + toyConfig() + "```\n");
        QTest::newRow("printed by transformers") << QByteArray("LlamaConfig " + toyConfig());
        QTest::newRow("comments and a trailing comma")
            << toyConfig().replace("1000", "1000, // \"x\n /* y */");
        QTest::newRow("comment marks in a string")
            << toyConfig().replace("{", "{\"url\": \"a://b/*\\\",}\",");
        QTest::newRow("Infinity") << toyConfig().replace("{", "{\"limit\": [0, Infinity],");
        QTest::newRow("a float") << toyConfig().replace("1000", "1000.0");
    }

    void readsAFileHoweverItWasSaved()
    {
        QFETCH(const QByteArray, bytes);
        QCOMPARE(shapeOrError(read(bytes)), QString::number(test::toyLlamaParameters));
    }

    void namesTheFileAndTheCause_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        QTest::newRow("empty") << QByteArray(" \n") << "empty";
        QTest::newRow("not JSON") << toyConfig().replace("160,", "160") << "line 5 is not valid JSON";
        QTest::newRow("a list") << QByteArray("[1]") << "one JSON object";
        QTest::newRow("missing key") << toyWith({{"hidden_size", "gone"}}) << "\"hidden_size\" is missing";
        QTest::newRow("zero") << toyWith({{"num_attention_heads", 0}})
                              << "\"num_attention_heads\" must be a whole number from 1";
        QTest::newRow("negative") << toyWith({{"vocab_size", -5}}) << "\"vocab_size\" must be";
        QTest::newRow("fraction") << toyWith({{"num_hidden_layers", 2.5}}) << "not 2.5";
        QTest::newRow("absurd") << toyWith({{"hidden_size", 1e30}}) << "\"hidden_size\" must be";
        QTest::newRow("absurd together")
            << toyWith({{"hidden_size", 262'144}, {"num_hidden_layers", 4096}}) << "to 100T parameters";
        QTest::newRow("text for a number") << toyWith({{"hidden_size", "big"}}) << "not \"big\"";
        QTest::newRow("text for a flag")
            << toyWith({{"mlp_bias", "no"}}) << "\"mlp_bias\" must be true or false";
        QTest::newRow("text for a switch") << toyWith({{"model_type", "falcon"}, {"multi_query", "no"}})
                                           << "\"multi_query\" must be true or false";
        QTest::newRow("KV heads") << toyWith({{"num_key_value_heads", 3}})
                                  << "a multiple of \"num_key_value_heads\" (3)";
        QTest::newRow("too many experts a token")
            << toyWith({{"model_type", "mixtral"}, {"num_experts_per_tok", 9}})
            << "more than \"num_local_experts\" (8)";
        QTest::newRow("nested") << QByteArray("{\"text_config\":" + toyWith({{"head_dim", 0}}) + "}")
                                << "\"text_config.head_dim\"";
        QTest::newRow("encoder-decoder") << toyWith({{"is_encoder_decoder", true}}) << "decoder-only";
        QTest::newRow("adapter") << QByteArray(
            R"({"peft_type": "LORA", "r": 8, "base_model_name_or_path": "maker/base-7b"})")
                                 << "maker/base-7b";
        QTest::newRow("over 1 MiB") << QByteArray(toyConfig() + QByteArray(1 << 20, ' ')) << "limit of 1 MiB";
        QTest::newRow("safetensors") << QByteArray(QByteArray("\x40\0\0\0\0\0\0\0{", 9)
                                                   + QByteArray(2 << 20, 'x'))
                                     << "weights file";
        QTest::newRow("GGUF") << QByteArray("GGUF\3") << "weights file";
        QTest::newRow("weights index") << QByteArray(R"({"weight_map": {}})") << "index of weights";
        QTest::newRow("LFS pointer") << QByteArray("version https://git-lfs.github.com/spec/v1\n")
                                     << "Git LFS";
        QTest::newRow("web page") << QByteArray("<!DOCTYPE html>") << "web page";
    }

    void namesTheFileAndTheCause()
    {
        QFETCH(const QByteArray, bytes);
        QFETCH(const QString, cause);
        const QString message = shapeOrError(read(bytes));
        VERIFY_CONTAINS(message, "model.json: ");
        VERIFY_CONTAINS(message, cause);
    }

    void aConfigTakesItsNameFromItsPlace()
    {
        const auto nameAt = [this](const QString& path) {
            return text::modelName(io::findModel(test::writeFile(m_folder, path, toyConfig())).value());
        };
        QCOMPARE(nameAt("tiny-1.5.json"), "tiny-1.5");
        QCOMPARE(nameAt("tiny/config.json"), "tiny");
        QCOMPARE(nameAt("models--maker--Tiny-1B/snapshots/0a1b/config.json"), "Tiny-1B");
        QCOMPARE(nameAt("7B/config.json"), "7B (file)");
    }

    void findsAConfigInAFolderOrBehindQuotes()
    {
        const QString path = test::writeFile(m_folder, "a folder/config.json", toyConfig());
        QVERIFY(io::findModel(m_folder.filePath("a folder")));
        QVERIFY(io::findModel('"' + path + '"'));
        QVERIFY(io::findModel(QUrl::fromLocalFile(path).toString(QUrl::FullyEncoded)));
        VERIFY_CONTAINS(shapeOrError(io::findModel(m_folder.path())), "has no config.json");
        VERIFY_CONTAINS(shapeOrError(io::findModel("https://example.org/config.json")), "Download the file");
    }
};

const test::Suite<ModelConfigTest> modelConfigSuite;
#include "ModelConfigTest.moc"
