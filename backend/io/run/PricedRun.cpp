#include "io/run/PricedRun.h"

#include "core/plan/Validity.h"
#include "io/TypedText.h"
#include "io/cluster/GpuNames.h"
#include "io/model/ModelPresets.h"
#include "io/model/ModelSource.h"
#include "io/run/RunSettings.h"
#include "io/settings/PlanSettings.h"
#include "text/Tr.h"
#include "text/plan/LayoutErrorText.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace shardwise::io {
namespace {

/// Megatron-LM's flags describe the model. Only a plain Llama is built from them, since any other flag
/// could change the count.
std::optional<Model> modelOfFlags(const Reading& run)
{
    const auto count = [&run](const QStringList& keys) { return run.textOf(keys).toInt(); };
    if (run.findOn({u"swiglu"_s}) == nullptr
        || run.findOn(
               {u"num_experts"_s, u"multi_latent_attention"_s, u"hybrid_override_pattern"_s, u"spec"_s})
               != nullptr)
        return std::nullopt;
    QJsonObject config{
        {u"model_type"_s, u"llama"_s},
        {u"num_hidden_layers"_s, count({u"num_layers"_s})},
        {u"hidden_size"_s, count({u"hidden_size"_s})},
        {u"intermediate_size"_s, count({u"ffn_hidden_size"_s})},
        {u"num_attention_heads"_s, count({u"num_attention_heads"_s})},
        {u"vocab_size"_s, count({u"padded_vocab_size"_s, u"vocab_size"_s})},
        {u"tie_word_embeddings"_s, run.findOn({u"untie_embeddings_and_output_weights"_s}) == nullptr}};
    if (run.findOn({u"group_query_attention"_s}) != nullptr)
        config.insert(u"num_key_value_heads", count({u"num_query_groups"_s}));
    if (run.find({u"kv_channels"_s}) != nullptr)
        config.insert(u"head_dim", count({u"kv_channels"_s}));
    const Read<Model> model = readConfigText(QString::fromUtf8(QJsonDocument(config).toJson()), {},
                                             Tr::tr("The model of the flags"));
    return model ? std::optional(*model) : std::nullopt;
}

/// "torchtune.models.llama3_1.qlora_llama3_1_8b" and "/data/Llama-3.1-8B/" both end in the name of a preset.
QString presetNameIn(QString name)
{
    static const QRegularExpression ofTorchtune(uR"(^torchtune\..*\.(q?lora_)?)"_s);
    static const QRegularExpression point(uR"((?<=\d)_(?=\d+_))"_s);
    if (name.contains(ofTorchtune))
        return name.remove(ofTorchtune).replace(point, u"."_s);
    return name.section(u'/', -1, -1, QString::SectionSkipEmpty);
}

} // namespace

std::optional<Model> modelOf(const Reading& run)
{
    const QString name = run[u"model_name"_s].left(500);
    if (const auto& [file, text] = run.files.modelConfig; !text.isEmpty()) {
        const Read<Model> model = readConfigText(text, file, name.isEmpty() ? file : presetNameIn(name));
        return model ? std::optional(*model) : std::nullopt;
    }
    if (name.isEmpty())
        return modelOfFlags(run);
    if (const Read<Model> model =
            name.contains(u'/') && !name.startsWith(u"//") ? findModel(name) : refuse({}, {}))
        return *model;
    return findPreset(presetNameIn(name));
}

std::optional<GpuType> gpuOf(const Reading& run)
{
    const QString type =
        run.textOf({u"sbatch.gres"_s, u"sbatch.gpus_per_node"_s}).remove(u"gpu:"_s).section(u':', 0, -2);
    const Read<GpuType> gpu = findGpu(type);
    // "a100" names cards of two sizes.
    return gpu && gpuChoiceNote(type).isEmpty() ? std::optional(*gpu) : std::nullopt;
}

QStringList missingFrom(const Reading& run, const Told& told)
{
    QStringList needed{u"gpus"_s, u"framework"_s, u"method"_s,  u"seq_len"_s,   u"micro_batch"_s,
                       u"zero"_s, u"recompute"_s, u"offload"_s, u"optimizer"_s, u"precision"_s};
    if (run.facts.contains(u"gpus"_s) || !run.facts.contains(u"accumulation"_s))
        needed << u"global_batch"_s;
    if (run[u"method"_s].endsWith(u"lora"))
        needed << u"lora_rank"_s << u"lora_targets"_s;
    if (run[u"framework"_s] == u"megatron" || run[u"framework"_s] == u"torchtitan")
        needed << u"tp"_s << u"pp"_s << u"cp"_s << u"ep"_s;
    else
        needed << u"loss"_s;
    needed.removeIf([&run](const QString& setting) { return run.facts.contains(setting); });
    return QStringList(told.model ? 0 : 1, u"model"_s) + QStringList(told.gpu ? 0 : 1, u"gpu"_s) + needed;
}

Read<PricedRun> priceRun(const Reading& run, const Told& told)
{
    const auto sourceOf = [&run](const QString& setting) {
        const Given from = run.facts[setting].from;
        return from.written.isEmpty() ? setting
                                      : Tr::tr("%1, %2").arg(from.file, text::excerpt(from.written));
    };
    const Read<int> gpus = readCount(run[u"gpus"_s], allowedGpuCount, sourceOf(u"gpus"_s));
    if (!gpus)
        return std::unexpected(gpus.error());
    PlanInputs inputs{.calibrations = told.calibrations};
    inputs.purpose = run[u"objective"_s] == u"pretrain" ? Purpose::PreTraining : Purpose::FineTuning;
    inputs.technique.tensorOverlap = false;
    const Read<void> read = readTyped(planSettings(inputs), [&](const SettingRow& row) {
        const QString value = asSetting(row.key, run[row.key]);
        return value.isEmpty() ? std::nullopt : std::optional(Typed{value, sourceOf(row.key)});
    });
    if (!read)
        return std::unexpected(read.error());
    const CostModel costs = inputs.costsFor(*told.model, {.gpu = *told.gpu, .gpus = *gpus});
    const auto layout = layoutFor(costs, inputs.pins.over(usualSettings(inputs.pins.framework)));
    if (!layout)
        return refuse(Tr::tr("Layout"), text::causeOf(layout.error()));
    return PricedRun{costs, costs.estimate(*layout), inputs.budgetFor(told.model->shape)};
}

} // namespace shardwise::io
