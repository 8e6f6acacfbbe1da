#include "cli/Command.h"
#include "cli/SettingOptions.h"
#include "io/tensor/TensorReport.h"
#include "text/Format.h"
#include "text/Tr.h"
#include "text/tensor/CellText.h"
#include "text/tensor/PassText.h"

using namespace Qt::StringLiterals;

namespace shardwise::cli {
namespace {

Read<TensorSetup> readSetup(const QCommandLineParser& parser)
{
    TensorSetup setup;
    if (const Read<void> read = readOptions(parser, io::tensorSettings(setup)); !read)
        return std::unexpected(read.error());
    if (!setup.shape.canBeCut())
        return refuse(u"--gpus"_s, text::tooManyShards(setup.shape));
    return setup;
}

/// A matrix under its name, with a bar or a dashed line between the shards of different GPUs.
QStringList gridLines(const ShardedPass& pass, Operand operand)
{
    const Grid& grid = pass[operand];
    qsizetype width = 0;
    for (const int value : grid.values)
        width = std::max(width, text::integer(value).size());

    QStringList lines{QString(), text::paragraph({text::operandName(operand, pass.shape.split),
                                                  text::operandCaption(pass, operand)})};
    const auto gpuAt = [&](int row, int column) { return pass.gpuOf({operand, row, column}); };
    for (int row = 0; row < grid.rows; ++row) {
        if (row > 0 && gpuAt(row, 0) != gpuAt(row - 1, 0))
            lines << u"  "_s + QString((grid.columns * (width + 2)) - 2, u'-');
        QString line;
        for (int column = 0; column < grid.columns; ++column) {
            const bool seam = column > 0 && gpuAt(row, column) != gpuAt(row, column - 1);
            line += (seam ? u" | "_s : u"  "_s) + text::integer(grid.at(row, column)).rightJustified(width);
        }
        lines << line;
    }
    return lines;
}

Read<Answer> answerTensor(const QCommandLineParser& parser)
{
    const Read<TensorSetup> setup = readSetup(parser);
    if (!setup)
        return std::unexpected(setup.error());
    const ShardedPass pass = runPass(*setup);
    Answer result{.json = io::toJson(pass), .lines = {text::shapeSentence(pass.shape)}};
    for (int index = 0; index < operandCount; ++index) {
        if (pass.grids.at(index).rows > 0)
            result.lines << gridLines(pass, static_cast<Operand>(index));
    }
    result.lines << QString()
                 << text::paragraph({text::computeSentence(pass, -1), text::collectiveSentence(pass)})
                 << text::comparison(pass);
    return result;
}

} // namespace

Command tensorCommand()
{
    TensorSetup setup;
    const QList<QCommandLineOption> options = optionsFor(io::tensorSettings(setup));
    return {.name = u"tensor"_s,
            .summary = Tr::tr("Run one forward pass through a sharded matrix of small numbers."),
            .synopsis = u"--gpus N [--rows R] [--cols C] [--split columns|rows|mlp] [--seed S]"_s,
            .example = u"--gpus 4 --rows 6 --cols 10 --split columns"_s,
            .required = options.first(1),
            .optional = options.sliced(1),
            .answer = answerTensor};
}

} // namespace shardwise::cli
