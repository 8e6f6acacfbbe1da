#include "fit/Runs.h"

#include "io/TextFile.h"
#include "io/cluster/GpuNames.h"
#include "io/model/ModelConfig.h"
#include "io/model/ModelSource.h"
#include "io/plan/PlanKeys.h"
#include "io/settings/PlanSettings.h"
#include "text/Format.h"

#include <QDir>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace shardwise::fit {
namespace {

using Row = QMap<QString, QString>;

QStringList cellsOf(const QString& line)
{
    static const QRegularExpression cell(uR"re((?:^|,)(?:"((?:[^"]|"")*)"|([^,]*)))re"_s);
    QStringList cells;
    for (const QRegularExpressionMatch& match : cell.globalMatch(line))
        cells << (match.captured(1) + match.captured(2)).trimmed();
    return cells;
}

/// For a model whose config was not published.
QJsonObject configOf(const Row& row)
{
    const auto number = [&row](const char* key) { return row[key].toInt(); };
    QJsonObject config{{"vocab_size", number("vocab")},
                       {"tie_word_embeddings", number("tied_embeddings") == 1}};
    const auto add = [&](std::initializer_list<std::pair<const char*, const char*>> keys) {
        for (const auto& [key, column] : keys)
            config.insert(QLatin1StringView(key), number(column));
    };
    if (number("gated_mlp") == 0) {
        config.insert("model_type", "gpt2");
        add({{"n_layer", "layers"},
             {"n_embd", "hidden"},
             {"n_inner", "ffn_hidden"},
             {"n_head", "heads"},
             {"n_positions", "seq_len"}});
        return config;
    }
    config.insert("model_type", number("experts") > 0 ? "qwen3_moe" : "llama");
    add({{"num_hidden_layers", "layers"},
         {"hidden_size", "hidden"},
         {"intermediate_size", "ffn_hidden"},
         {"num_attention_heads", "heads"},
         {"num_key_value_heads", "kv_heads"},
         {"head_dim", "head_dim"}});
    if (number("experts") > 0)
        add({{"num_experts", "experts"},
             {"num_experts_per_tok", "experts_per_token"},
             {"moe_intermediate_size", "ffn_hidden"}});
    return config;
}

Read<PlanInputs> inputsOf(const Row& row, const QString& source)
{
    PlanInputs inputs{.technique = {.tensorOverlap = false}, .textbook = true};
    const Read<void> read = io::readTyped(io::planSettings(inputs), [&](const io::SettingRow& setting) {
        const QString cell = row[setting.key];
        if (setting.type.kind == io::SettingType::Kind::Flag)
            return std::optional(io::Typed{cell == "1" ? "on" : "off", source});
        // A framework that has no profile gets the textbook's pricing.
        const bool given =
            setting.key == "framework"
                ? setting.type.keys().contains(cell)
                : !cell.isEmpty() || io::rowOf(io::layoutSettings(inputs.pins), setting.key) != nullptr;
        return given ? std::optional(io::Typed{cell, source}) : std::nullopt;
    });
    if (!read)
        return std::unexpected(read.error());
    return inputs;
}

Read<Run> runOf(const Row& row, const QDir& folder, const QString& source)
{
    const QString config = row["config"];
    const Read<Model> model = config.isEmpty() ? io::readModelConfig(configOf(row), source)
                                               : io::findModel(folder.filePath("run-models/" + config));
    if (!model)
        return std::unexpected(model.error());
    const Read<GpuType> gpu = io::findGpu(row["gpu"]);
    if (!gpu)
        return std::unexpected(gpu.error());
    const Read<PlanInputs> inputs = inputsOf(row, source);
    if (!inputs)
        return std::unexpected(inputs.error());

    Hardware hardware{.gpu = *gpu, .gpus = row["gpus"].toInt()};
    if (const double gigabits = row["network_gbps"].toDouble(); gigabits > 0)
        hardware.interconnect.nodeNetworkBandwidth = gigabits * gigabit;
    const std::optional<Layout> layout = Layout::create(hardware.gpus, inputs->pins.over({}));
    if (!layout)
        return refuse(source, "its layout does not divide its GPUs.");

    const auto measured = [&row](const char* what, const char* column, double unit) {
        const double value = row[column].toDouble();
        return value > 0 && row.value("scored", what).contains(what) ? std::optional(unit * value)
                                                                     : std::nullopt;
    };
    return Run{.modelName = config.isEmpty() ? row["model"] : config,
               .costs = {*model, hardware, inputs->jobFor(model->shape, hardware.gpus)},
               .layout = *layout,
               .step = measured("time", "step_seconds", 1),
               .memory = measured("memory", "memory_gib", gibibyte),
               .reserved = row["memory_kind"] == "reserved"};
}

} // namespace

Read<std::vector<Run>> readRuns(const QString& path)
{
    const Read<QString> text = io::readTextFile(path, 16 * mebibyte);
    if (!text)
        return std::unexpected(text.error());
    const QStringList lines = text->split(u'\n');
    const QStringList columns = cellsOf(lines.first());
    std::vector<Run> runs;
    for (qsizetype line = 1; line < lines.size(); ++line) {
        const QStringList cells = cellsOf(lines[line]);
        Row row;
        for (qsizetype column = 0; column < std::min(columns.size(), cells.size()); ++column)
            row.insert(columns[column], cells[column]);
        if (lines[line].trimmed().isEmpty() || row.value("scored", "all").isEmpty())
            continue;
        Read<Run> run = runOf(row, QFileInfo(path).dir(), u"%1:%2"_s.arg(path).arg(line + 1));
        if (!run)
            return std::unexpected(run.error());
        if (const auto kind = kindOf(run->costs); kind && (run->step || run->memory)) {
            run->kind = *kind;
            runs.push_back(*run);
        }
    }
    return runs;
}

} // namespace shardwise::fit
