#include "io/export/Recipe.h"

#include "io/model/ConfigFields.h"
#include "io/model/ModelConfig.h"
#include "text/ScenarioText.h"

namespace shardwise::io {
namespace {

using Null = ConfigFields::Null;

constexpr Range fractions{.least = 0, .most = 1};
constexpr Range multipliers{.least = 0, .most = 1e6};
constexpr Range bases{.least = 1, .most = 1e15};
constexpr Range wholeNumbers{.least = 0, .most = 1 << 30};

RotaryScaling readScaling(ConfigFields& fields)
{
    RotaryScaling scaling{.kind = fields.word(u"rotary_scaling")};
    // For text alone, a vision model's multi-axis RoPE (mrope) equals plain RoPE.
    if (scaling.kind.isEmpty() || scaling.kind == u"default" || scaling.kind == u"mrope")
        return {};
    scaling.originalLength = fields.optionalCount(u"rotary_original_length", wholeNumbers).value_or(0);
    for (const auto& [field, value] : {std::pair{u"rotary_factor", &scaling.factor},
                                       {u"rotary_low_frequency", &scaling.lowFrequency},
                                       {u"rotary_high_frequency", &scaling.highFrequency},
                                       {u"rotary_fast_beta", &scaling.fastBeta},
                                       {u"rotary_slow_beta", &scaling.slowBeta},
                                       {u"rotary_magnitude", &scaling.magnitude},
                                       {u"rotary_magnitude_of_all", &scaling.magnitudeOfAll}})
        *value = fields.number(field, multipliers).value_or(*value);
    return scaling;
}

std::optional<Window> windowOf(const ModelShape& shape)
{
    std::vector<int> layers = shape.layersWith<Attention>(
        [](const Attention& each) { return each.pattern.kind == AttentionPattern::Kind::Sliding; });
    if (layers.empty())
        return std::nullopt;
    return Window{.tokens = shape.kinds[shape.sequence[layers.front()]].find<Attention>()->pattern.tokens,
                  .layers = std::move(layers)};
}

Router readRouter(ConfigFields& fields)
{
    const QString method = fields.word(u"router_method");
    const bool grouped = !method.isEmpty() && method != u"greedy";
    const auto groupCount = [&](QStringView field) {
        return grouped ? fields.optionalCount(field, wholeNumbers).value_or(1) : 1;
    };
    return {.sigmoid = fields.word(u"router_score") == u"sigmoid",
            .normalised = fields.flag(u"router_normalised"),
            .biased = method == u"noaux_tc",
            .groups = groupCount(u"router_groups"),
            .groupsPerToken = groupCount(u"router_groups_per_token"),
            .scale = fields.number(u"router_scale", multipliers).value_or(1),
            .balanceWeight = fields.number(u"balance_weight", multipliers).value_or(0),
            .balanceAssumed = !fields.isStated(u"balance_weight"),
            .balanceBySequence = fields.flag(u"balance_by_sequence")};
}

std::vector<Quirk> readQuirks(ConfigFields& fields, const ModelShape& shape, double hiddenDropout)
{
    const auto differs = [&](QStringView field, double plain) {
        return fields.number(field, multipliers, Null::MeansNone).value_or(plain) != plain;
    };
    std::vector<Quirk> quirks;
    const auto addIf = [&quirks](bool holds, Quirk quirk) {
        if (holds)
            quirks.push_back(quirk);
    };
    addIf(fields.flag(u"alibi"), Quirk::Alibi);
    addIf(fields.flag(u"parallel_blocks"), Quirk::ParallelBlocks);
    addIf(!fields.flag(u"norms_first"), Quirk::NormsAfterBlocks);
    addIf(fields.flag(u"scaled_embedding"), Quirk::ScaledEmbedding);
    addIf(differs(u"score_divisor", shape.attention().headSize) || fields.flag(u"scores_scaled_by_layer")
              || differs(u"scores_scaled_by_position", 0),
          Quirk::ScaledScores);
    addIf(differs(u"score_cap", 0) || differs(u"logit_cap", 0), Quirk::CappedLogits);
    addIf(fields.number(u"local_rotary_base", bases).has_value(), Quirk::LocalRotaryBase);
    addIf(differs(u"embedding_dropout", hiddenDropout) || differs(u"layer_dropout", 0), Quirk::OwnDropouts);
    addIf(fields.flag(u"multipliers"), Quirk::Multipliers);
    addIf(differs(u"positionless_period", 0), Quirk::LayersWithoutPositions);
    addIf(differs(u"clamp", 0), Quirk::ClampedValues);
    addIf(fields.flag(u"own_router"), Quirk::OwnRouter);
    addIf(differs(u"router_noise", 0), Quirk::RouterNoise);
    addIf(differs(u"prediction_layers", 0), Quirk::PredictionLayers);
    return quirks;
}

} // namespace

Read<Recipe> recipeOf(const Model& model)
{
    if (model.origin == Model::Origin::Size)
        return Recipe();
    const auto [language, keyPrefix] = languageConfigOf(parsedConfig(model));
    ConfigFields fields(language, familyOf(language, !keyPrefix.isEmpty()), keyPrefix);

    Recipe recipe{.activation = fields.word(u"activation"),
                  .centredNorms = fields.flag(u"centred_norms"),
                  .rotary = {.scaling = readScaling(fields)},
                  .window = windowOf(model.shape),
                  .router = model.shape.hasExperts() ? readRouter(fields) : Router()};
    for (const auto& [field, value] : {std::pair{u"norm_epsilon", &recipe.normEpsilon},
                                       {u"initial_spread", &recipe.initialSpread},
                                       {u"attention_dropout", &recipe.attentionDropout},
                                       {u"hidden_dropout", &recipe.hiddenDropout},
                                       {u"rotary_share", &recipe.rotary.share}})
        *value = fields.number(field, fractions).value_or(*value);
    recipe.rotary.base =
        fields.number(u"rotary_base", bases).value_or(recipe.rotary.base)
        * fields.number(u"rotary_base_factor", {.least = 1, .most = multipliers.most}).value_or(1);
    if (const auto width = fields.number(u"rotary_width", multipliers))
        recipe.rotary.share = std::min(1.0, *width / model.shape.attention().headSize);
    recipe.quirks = readQuirks(fields, model.shape, recipe.hiddenDropout);
    if (const auto& fault = fields.firstFault())
        return refuse(text::modelName(model), *fault);
    return recipe;
}

} // namespace shardwise::io
