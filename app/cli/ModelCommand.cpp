#include "cli/Arguments.h"
#include "cli/Command.h"
#include "core/cost/ModelState.h"
#include "io/model/ModelReport.h"
#include "text/Format.h"
#include "text/ScenarioText.h"
#include "text/Tr.h"

using namespace Qt::StringLiterals;

namespace shardwise::cli {
namespace {

QStringList report(const Model& model)
{
    using text::number;
    const ModelShape& shape = model.shape;
    QList<QStringList> rows{
        {Tr::tr("Parameters"), number(model.parameters)},
        {Tr::tr("Active for a token"), number(model.activeParameters)},
        {Tr::tr("Training memory"), text::memory(wholeModelState(model.parameters).total())},
        {Tr::tr("Layers"), Tr::tr("%1: %2").arg(number(shape.layers()), text::layerKinds(shape))},
        {Tr::tr("Hidden size"), number(shape.hidden)}};
    if (const auto* attention = shape.find<Attention>()) {
        rows
            << QStringList{Tr::tr("Heads"),
                           Tr::tr("%1 of size %2").arg(number(attention->heads), number(attention->headSize))}
            << (attention->latent
                    ? QStringList{Tr::tr("Latent key-value rank"), number(attention->latent->keyValueRank)}
                    : QStringList{Tr::tr("Key-value heads"), number(attention->keyValueHeads)});
    }
    if (const int tokens = shape.window().tokens; tokens > 0)
        rows << QStringList{Tr::tr("Attention window"), number(tokens)};
    if (const auto* mlp = shape.find<Mlp>())
        rows << QStringList{mlp->gated ? Tr::tr("Gated MLP width") : Tr::tr("MLP width"), number(mlp->width)};
    rows << QStringList{shape.embedding.tied ? Tr::tr("Vocabulary (tied)") : Tr::tr("Vocabulary"),
                        number(shape.embedding.vocabulary)};
    if (const Experts* experts = shape.experts()) {
        rows << QStringList{Tr::tr("Experts"), Tr::tr("%1 of width %2, %3 for a token")
                                                   .arg(number(experts->count), number(experts->routed.width),
                                                        number(experts->perToken))};
    }
    const bool typical = model.origin == Model::Origin::Size;
    return QStringList{text::modelName(model)} + text::columns(rows)
           + notes(typical ? QStringList{Tr::tr("The shape is a typical one for this size.")}
                           : text::modelWarnings(model));
}

Read<Answer> answerModel(const QCommandLineParser& parser)
{
    const Read<Model> model = readModel(parser, parser.positionalArguments().constFirst());
    if (!model)
        return std::unexpected(model.error());
    return Answer{.json = io::toJson(*model), .lines = report(*model)};
}

} // namespace

Command modelCommand()
{
    return {.name = u"model"_s,
            .summary = Tr::tr("Count the parameters of a size, a preset, a Hub name or a config.json."),
            .synopsis = u"MODEL [options]"_s,
            .example = u"mixtral-8x7b"_s,
            .fewestOperands = 1,
            .mostOperands = 1,
            .optional = {downloadOption()},
            .answer = answerModel};
}

} // namespace shardwise::cli
