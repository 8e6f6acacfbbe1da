#include "cli/Arguments.h"
#include "cli/Offers.h"
#include "cli/SettingOptions.h"
#include "io/frameworks/Frameworks.h"
#include "io/settings/PlanSettings.h"
#include "text/Tr.h"

using namespace Qt::StringLiterals;

namespace shardwise::cli {
namespace {

// lupdate loses the context of a function whose return type is qualified.
using io::SettingTable;

SettingTable comparedSettings(PlanInputs& inputs, Rental& rental)
{

    SettingTable table = io::rentalSettings(rental) + io::jobSettings(inputs);
    table << io::frameworkSetting(inputs);
    table.last().help = Tr::tr("Plan in this framework. By default it is the usual one for the job.");
    table.removeIf([](const io::SettingRow& row) {
        return row.key == u"least_speed" || row.key == u"price" || row.key == u"assume_mfu";
    });
    return table;
}

Read<Answer> answerCompare(const QCommandLineParser& parser)
{
    const Read<Model> model = readModel(parser, parser.value(modelOption()));
    if (!model)
        return std::unexpected(model.error());
    const Read<std::vector<Offer>> offers = readOffers(parser.values(offerOption()));
    if (!offers)
        return std::unexpected(offers.error());
    PlanInputs inputs;
    Rental rental;
    if (const Read<void> read = readOptions(parser, comparedSettings(inputs, rental)); !read)
        return std::unexpected(read.error());

    return answerOf(
        compareOffers(io::frameworks(), *model, inputs, *offers, rental), inputs.budgetFor(model->shape),
        Tr::tr("%1 on %2 tokens")
            .arg(text::excerpt(model->name), text::parameterCount(inputs.budgetFor(model->shape).tokens)));
}

} // namespace

Command compareCommand()
{
    PlanInputs inputs;
    Rental rental;
    return {
        .name = u"compare"_s,
        .summary = Tr::tr("Find the type and count of GPUs that is cheapest and in time, at your prices."),
        .synopsis = u"--model MODEL --offer TYPE[=PRICE]... [options]"_s,
        .example =
            u"--model qwen3-32b --job fine-tune --tokens 2B --offer H100=2.5 --offer A100-80GB=1.4 --deadline-hours 72"_s,
        .required = {modelOption(), offerOption()},
        .optional = QList{downloadOption()} + optionsFor(comparedSettings(inputs, rental)),
        .answer = answerCompare};
}

} // namespace shardwise::cli
