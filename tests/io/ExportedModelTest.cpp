#include "core/plan/Validity.h"
#include "io/export/Export.h"
#include "io/frameworks/Frameworks.h"
#include "io/model/ModelConfig.h"
#include "io/model/ModelSource.h"
#include "support/Samples.h"
#include "support/Suite.h"
#include "text/InputError.h"

#include <QJsonDocument>
#include <QTest>

using namespace shardwise;

namespace {

/// A small model with these keys besides.
Model modelWith(const QByteArray& keys)
{
    const QByteArray sizes = R"("num_hidden_layers": 4, "hidden_size": 64, "num_attention_heads": 4,
        "num_key_value_heads": 4, "intermediate_size": 128, "ffn_dim": 128, "vocab_size": 256)";
    Model model =
        io::readModelConfig(QJsonDocument::fromJson('{' + sizes + ',' + keys + '}').object(), "config")
            .value();
    model.name = "mine";
    return model;
}

/// The settings on one line and then the notes, or the refusal.
QString exported(const Model& model, Framework framework = test::framework("megatron"),
                 LayoutSettings settings = {.zero = ZeroStage::Weights}, int length = 8192)
{
    const CostModel costs(model, test::hardware(8, "H100"), {.sequenceLength = length});
    const auto result = io::exportLayout(*std::ranges::find(io::targets(), framework, &io::Target::framework),
                                         costs, layoutFor(costs, settings).value());
    return result ? (result->text + ' ' + (result->cautions + result->allNotes()).join(' ')).simplified()
                  : text::describe(result.error());
}

Model preset(const char* name)
{
    return io::findModel(name).value();
}

} // namespace

/// An export trains the config's model, or says how it does not.
class ExportedModelTest : public QObject {
    Q_OBJECT

private slots:
    void megatronGetsAllThatItCanExpress_data()
    {
        QTest::addColumn<QByteArray>("keys");
        QTest::addColumn<QStringList>("flags");
        const auto row = [](const char* name, const QByteArray& keys, const QStringList& flags) {
            QTest::newRow(name) << keys << flags;
        };
        row("defaults of the family", R"("model_type": "qwen2", "sliding_window": 16)",
            {"--norm-epsilon 0.000001 ", "--rotary-base 10000 ", "--kv-channels 16 --swiglu"});
        row("stated",
            R"("model_type": "llama", "rms_norm_eps": 2e-5, "rope_theta": 5e6, "attention_dropout": 0.05, "initializer_range": 0.006)",
            {"--norm-epsilon 0.00002 ", "--rotary-base 5000000 ", "--attention-dropout 0.05 ",
             "--init-method-std 0.006 "});
        row("as transformers 5 saves it",
            R"("model_type": "qwen3", "rope_parameters": {"rope_type": "yarn", "rope_theta": 1e6, "factor": 4, "original_max_position_embeddings": 32768})",
            {"--position-embedding-type yarn --rotary-base 1000000 --rotary-scaling-factor 4 ",
             "--yarn-original-max-position-embeddings 32768 "});
        row("linear scaling", R"("model_type": "llama", "rope_scaling": {"type": "linear", "factor": 4.0})",
            {"--rotary-seq-len-interpolation-factor 4 "});
        row("a window", R"("model_type": "mistral")", {"--window-size 4095,0 --swiglu"});
        row("a window in the last layers",
            R"("model_type": "qwen2", "use_sliding_window": true, "sliding_window": 16, "max_window_layers": 3)",
            {"--window-size 15,0 --window-attn-skip-freq '([0]*3+[1]*1)'"});
        row("part rotary, exact GELU",
            R"("model_type": "gpt_neox", "use_parallel_residual": false, "rotary_emb_base": 500)",
            {"--no-bias-gelu-fusion", "--rotary-base 500 --rotary-percent 0.25 "});
        row("dropout, tanh GELU", R"("model_type": "gpt2")",
            {"--kv-channels 16 --norm-epsilon 0.00001 --attention-dropout 0.1 --hidden-dropout 0.1 "});
        row("normalised router", R"("model_type": "mixtral", "router_aux_loss_coef": 0.02)",
            {"--moe-router-dtype fp32 --moe-router-load-balancing-type aux_loss --moe-aux-loss-coeff 0.02 "});
        row("plain router, gated shared expert", R"("model_type": "qwen2_moe")",
            {"--moe-shared-expert-gate", "--moe-router-pre-softmax", "so 0.001 is assumed"});
    }

    void megatronGetsAllThatItCanExpress()
    {
        QFETCH(const QByteArray, keys);
        QFETCH(const QStringList, flags);
        const QString text = exported(modelWith(keys));
        for (const QString& flag : flags)
            VERIFY_CONTAINS(text, flag);
        QVERIFY2(!text.contains("not quite"), qPrintable(text));
    }

    void presetsCarryTheirMakersSettings()
    {
        VERIFY_CONTAINS(exported(preset("Llama 3.1 405B")), "--use-rope-scaling");
        QVERIFY(!exported(preset("Llama 3.1 405B")).contains("not quite"));
        QVERIFY(!exported(preset("Qwen3 30B-A3B")).contains("pre-softmax"));
        for (const char* part :
             {"--moe-router-score-function sigmoid --moe-router-enable-expert-bias",
              "--moe-router-num-groups 8 --moe-router-group-topk 4 --moe-router-topk-scaling-factor 2.5",
              "seq_aux_loss", "--rotary-scaling-factor 40 --mscale 1 --mscale-all-dim 1",
              "leave out multi-token prediction"})
            VERIFY_CONTAINS(exported(preset("DeepSeek-V3")), part);
    }

    void whatMegatronCannotExpressIsNamed()
    {
        VERIFY_CONTAINS(exported(modelWith(R"("model_type": "bloom")")), "ALiBi positions");
        VERIFY_CONTAINS(exported(modelWith(R"("model_type": "falcon")")), "attention and MLP side by side");
        VERIFY_CONTAINS(exported(modelWith(R"("model_type": "opt")")), "the activation function relu");
        VERIFY_CONTAINS(exported(modelWith(R"("model_type": "llama", "attention_bias": true)")),
                        "biases on only some");
        VERIFY_CONTAINS(exported(modelWith(R"("model_type": "novel")")), "would be guesswork");
        VERIFY_CONTAINS(exported(preset("Llama 3.2 1B")), "the settings of its llama3 rotary scaling");
        for (const char* part : {"# This is not quite", "--apply-layernorm-1p", "soft-capped logits",
                                 "the scale of its embedding", "its norms"})
            VERIFY_CONTAINS(exported(preset("Gemma 2 9B")), part);
        QVERIFY(!exported(preset("Gemma 3 27B")).contains("soft-capped"));
    }

    void aWindowChangesHowContextIsSplitOnlyIfItIsShorterThanTheSequence()
    {
        const LayoutSettings split{.zero = ZeroStage::Optimizer, .cp = 2};
        VERIFY_CONTAINS(exported(preset("Mistral 7B"), test::framework("megatron"), split),
                        "--cp-comm-type all_gather");
        QVERIFY(!exported(preset("Mistral 7B"), test::framework("megatron"), split, 4096).contains("window"));
    }

    void torchtitanSaysHowItsOwnModelDiffers()
    {
        VERIFY_CONTAINS(exported(preset("Llama 3 8B"), test::framework("torchtitan")),
                        "torchtitan's model has llama3 rotary scaling.");
        VERIFY_CONTAINS(exported(preset("Qwen3 235B-A22B"), test::framework("torchtitan")),
                        "a rotary base of 5,000,000");
        QVERIFY(!exported(preset("Llama 3.1 405B"), test::framework("torchtitan")).contains("Unlike"));
    }

    void aBadSettingStopsOnlyTheExport()
    {
        QCOMPARE(exported(modelWith(R"("model_type": "llama", "rms_norm_eps": "small")")),
                 "mine: \"rms_norm_eps\" must be a number from 0 to 1, not \"small\".");
    }

    void aConfigsWordsStayText()
    {
        const QString text = exported(modelWith(R"x("model_type": "llama", "hidden_act": "a\n$(b)`c`")x"));
        VERIFY_CONTAINS(text.section("MEGATRON_ARGS", 0, 0), "the activation function a __b__c_. unset");
    }
};

const test::Suite<ExportedModelTest> exportedModelSuite;
#include "ExportedModelTest.moc"
