#include "text/tensor/TensorQuizText.h"

#include "text/Format.h"
#include "text/Sums.h"
#include "text/Tr.h"
#include "text/tensor/CellText.h"
#include "text/tensor/PassText.h"
#include "text/tensor/ScalingText.h"

namespace shardwise::text {
namespace {

QString cutSentence(TensorShape shape)
{
    const QString sentence = shape.split == Split::Columns ? Tr::tr("W is %1, cut by columns over %2.")
                             : shape.split == Split::Rows
                                 ? Tr::tr("W is %1, cut by rows over %2.")
                                 : Tr::tr("W is %1, cut by rows over %2. W2 follows, cut by columns.");
    return sentence.arg(dimensions(shape.rows, shape.columns), gpuCount(shape.gpus));
}

Question shardShape(const TensorQuestion& question)
{
    const TensorShape shape = question.setup.shape;
    Question worded{.prompt = Tr::tr("What shape is the shard of W on GPU %1?").arg(number(question.gpu)),
                    .given = paragraph({cutSentence(shape), Tr::tr("The last GPU takes any remainder.")})};
    for (const BlockSize size : question.sizes) {
        worded.options << Tr::tr("%1 × %2").arg(Tr::tr("%Ln row(s)", nullptr, size.rows),
                                                Tr::tr("%Ln column(s)", nullptr, size.columns));
    }
    worded.working =
        paragraph({Tr::tr("%1 ÷ %2 is %3, with %4 left over. The other side stays whole.")
                       .arg(number(shape.cutLength()), number(shape.gpus),
                            integer(shape.cutLength() / shape.gpus), integer(shape.cutLength() % shape.gpus)),
                   shapeSentence(shape)});
    return worded;
}

Question partial(const TensorQuestion& question, const ShardedPass& pass)
{
    const Cell cell = *question.cell;
    const Derivation derivation = derivationOf(pass, cell);
    Numbers weights;
    Numbers inputs;
    for (const Product product : derivation.products.front()) {
        weights.push_back(product.weight);
        inputs.push_back(product.input);
    }
    const QString given = pass.shape.split == Split::Mlp
                              ? Tr::tr("In row %1 of W2, GPU %2 holds %3. Its ReLU gave %4.")
                              : Tr::tr("In row %1 of W, GPU %2 holds %3. Of x it has %4.");
    return {.prompt = Tr::tr("What does GPU %1 get for row %2?").arg(number(question.gpu), number(cell.row)),
            .given = given.arg(number(cell.row), number(question.gpu), listOf(weights), listOf(inputs)),
            .working =
                Tr::tr("Multiply pair by pair, and add: %1.").arg(cellEquation(pass, cell).simplified())};
}

Question output(const TensorQuestion& question, const ShardedPass& pass)
{
    const int row = question.cell->row;
    const QString prompt = Tr::tr("What will row %1 of Y be?").arg(number(row));
    if (pass.shape.split == Split::Rows) {
        return {.prompt = prompt,
                .given = Tr::tr("GPU %1 holds %2 of W, and has computed %3.")
                             .arg(number(question.gpu), spanName(pass.shards[question.gpu], Cut::Rows),
                                  listOf(pass.partials[question.gpu])),
                .working = Tr::tr("An all-gather adds nothing up: row %1 is what GPU %2 computed for it.")
                               .arg(number(row), number(question.gpu))};
    }
    const Numbers partials = pass[Operand::Partials].row(row);
    return {.prompt = prompt,
            .given = Tr::tr("For row %1 the GPUs have computed %2.").arg(number(row), listOf(partials)),
            .working = Tr::tr("The all-reduce adds the partials: %1 = %2.")
                           .arg(sumOf(partials), integer(question.answer))};
}

Question collective(const ShardedPass& pass)
{
    return {.prompt = Tr::tr("Which collective gives every GPU all of Y?"),
            .given = cutSentence(pass.shape),
            .options = {Tr::tr("None is needed"), Tr::tr("An all-reduce"), Tr::tr("An all-gather")},
            .working = paragraph({computeSentence(pass, -1), collectiveSentence(pass)})};
}

Question ringSteps(const TensorQuestion& question)
{
    const int gpus = question.setup.shape.gpus;
    return {.prompt = Tr::tr("How many steps does a ring all-reduce take on %1?").arg(gpuCount(gpus)),
            .given = Tr::tr("In one step, every GPU sends one chunk to the next."),
            .working =
                Tr::tr("A chunk passes the other GPUs once to be summed, and once more to be handed round: "
                       "2 × (%1 − 1) = %2.")
                    .arg(number(gpus), number(question.answer))};
}

Question memoryBudget(const TensorQuestion& question)
{
    TensorShape shape = question.setup.shape;
    QStringList tries;
    for (shape.gpus = 1; shape.gpus <= question.answer; ++shape.gpus) {
        const BlockSize last = shardSize(shape, shape.gpus - 1);
        tries << Tr::tr("On %1 the largest shard is %2, or %3 bytes.")
                     .arg(gpuCount(shape.gpus), dimensions(last.rows, last.columns),
                          number(largestShardBytes(shape)));
    }
    const QString given = shape.split == Split::Columns
                              ? Tr::tr("W is %1, at %2 bytes per number. It is cut by columns, and the last "
                                       "GPU takes any remainder.")
                              : Tr::tr("W is %1, at %2 bytes per number. It is cut by rows, and the last GPU "
                                       "takes any remainder.");
    return {
        .prompt =
            Tr::tr("A GPU has room for %1 bytes of W. How few GPUs will do?").arg(number(question.budget)),
        .given = given.arg(dimensions(shape.rows, shape.columns), number(bytesPerNumber)),
        .working = paragraph(tries)};
}

Question timeBudget(const TensorQuestion& question)
{
    Question worded{
        .prompt = Tr::tr("The layer may take %1. How few GPUs will do?").arg(milliseconds(question.budget))};
    QStringList costs;
    QStringList sums;
    for (const LayerTime& time : question.scaling.times) {
        worded.options << gpuCount(time.gpus);
        sums << Tr::tr("%1: %2.").arg(gpuCount(time.gpus), layerTimeSum(time));
        if (time.gpus > 1)
            costs << Tr::tr("%1 on %2").arg(milliseconds(time.communication), gpuCount(time.gpus));
    }
    worded.options << Tr::tr("None of these is fast enough");
    worded.given =
        Tr::tr("One GPU computes a layer of your model in %1. Split, the GPUs share that work, but "
               "their all-reduces take %2.")
            .arg(milliseconds(question.scaling.times.front().compute), listOf(costs));
    worded.working = paragraph(QStringList{Tr::tr("Divide the compute, then add the all-reduces.")} + sums);
    return worded;
}

Question withoutAnswer(const TensorQuestion& question)
{
    using enum TensorQuestion::Kind;
    switch (question.kind) {
    case ShardShape: return shardShape(question);
    case Partial: return partial(question, runPass(question.setup));
    case Output: return output(question, runPass(question.setup));
    case Collective: return collective(runPass(question.setup));
    case RingSteps: return ringSteps(question);
    case MemoryBudget: return memoryBudget(question);
    case TimeBudget: break;
    }
    return timeBudget(question);
}

} // namespace

Question wordQuestion(const TensorQuestion& question)
{
    Question worded = withoutAnswer(question);
    worded.answer = question.answer;
    return worded;
}

} // namespace shardwise::text
