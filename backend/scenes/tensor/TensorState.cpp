#include "scenes/tensor/TensorState.h"

#include "io/tensor/TensorReport.h"
#include "text/Tr.h"
#include "text/tensor/PassText.h"

using namespace Qt::StringLiterals;

namespace shardwise {
namespace {

QList<ScreenPart> partsOfTensor()
{
    return {{u"partials"_s, Tr::tr("the GPUs' results"), u"partials"_s},
            {u"ring"_s, Tr::tr("the ring"), u"ringCard"_s},
            {u"split"_s, Tr::tr("the split"), u"split"_s},
            {u"timing"_s, Tr::tr("the time of a layer"), u"timingCard"_s},
            {u"w"_s, Tr::tr("the matrix W"), u"w"_s},
            {u"x"_s, Tr::tr("the input x"), u"x"_s},
            {u"y"_s, Tr::tr("the output Y"), u"y"_s}};
}

io::Words<Operand> inputWords()
{
    return {{Operand::X, u"x"_s}, {Operand::W, u"w"_s}, {Operand::W2, u"w2"_s}};
}

io::Words<Reach> linkWords()
{
    return {{Reach::FastGroup, u"fast"_s}, {Reach::Node, u"pcie"_s}, {Reach::Network, u"network"_s}};
}

void readSetup(io::JsonFields& fields, TensorSetup& setup)
{
    TensorShape& shape = setup.shape;
    shape.gpus = fields.count(u"gpus"_s, allowedTensorGpus, shape.gpus);
    shape.rows = fields.count(u"rows"_s, allowedTensorSide, shape.rows);
    shape.columns = fields.count(u"columns"_s, allowedTensorSide, shape.columns);
    fields.update(u"split"_s, io::splitWords(), shape.split);
    if (!shape.canBeCut())
        fields.report(text::tooManyShards(shape));
    setup.seed = fields.count(u"seed"_s, allowedSeed, setup.seed);

    constexpr Range allowedIndex{.most = allowedTensorSide.most - 1};
    for (io::JsonFields& edit : fields.objects(u"edits"_s, 10'000, Tr::tr("edit %1"))) {
        const Cell cell{.operand = inputWords().at(edit.choice(u"of"_s, inputWords().keys())),
                        .row = edit.count(u"row"_s, allowedIndex),
                        .column = edit.count(u"column"_s, allowedIndex, 0)};
        setup.edits[cell] = edit.count(u"value"_s, allowedCellValue);
        edit.rejectOthers();
    }
}

void readTensor(io::JsonFields& all, Scene& scene)
{
    io::JsonFields fields = all.object(u"tensor"_s);
    auto state = scene.states.of<TensorState>();
    readSetup(fields, state.setup);
    state.oneAtATime = fields.flag(u"one_at_a_time"_s, state.oneAtATime);
    state.labels = fields.flag(u"labels"_s, state.labels);
    state.stepDuration = fields.count(u"step_ms"_s, TensorState::allowedStepDuration, state.stepDuration);
    state.ringOpen = fields.flag(u"ring"_s, state.ringOpen);
    state.coveredStep = fields.count(u"under_ring"_s, {.most = Scene::lastStep}, state.coveredStep);
    fields.update(u"link"_s, linkWords(), state.link);
    readQuiz(fields, state.quiz);
    fields.rejectOthers();
    scene.states.set(state);
}

void writeTensor(const Scene& scene, QJsonObject& all)
{
    const auto state = scene.states.of<TensorState>();
    QJsonArray edits;
    for (const auto& [cell, value] : state.setup.edits)
        edits << QJsonObject{{u"of"_s, inputWords()[cell.operand]},
                             {u"row"_s, cell.row},
                             {u"column"_s, cell.column},
                             {u"value"_s, value}};
    const TensorShape& shape = state.setup.shape;
    QJsonObject object{{u"gpus"_s, shape.gpus},
                       {u"rows"_s, shape.rows},
                       {u"columns"_s, shape.columns},
                       {u"split"_s, io::splitWords()[shape.split]},
                       {u"seed"_s, state.setup.seed},
                       {u"edits"_s, edits},
                       {u"one_at_a_time"_s, state.oneAtATime},
                       {u"labels"_s, state.labels},
                       {u"step_ms"_s, state.stepDuration},
                       {u"ring"_s, state.ringOpen},
                       {u"under_ring"_s, state.coveredStep},
                       {u"link"_s, linkWords()[state.link]}};
    writeQuiz(state.quiz, object);
    all.insert(u"tensor", object);
}

void forgetLooksOfTensor(ScreenStates& states)
{
    const auto state = states.of<TensorState>();
    states.set(TensorState{.setup = state.setup,
                           .labels = state.labels,
                           .stepDuration = state.stepDuration,
                           .link = state.link,
                           .quiz = {.seed = state.quiz.seed}});
}

} // namespace

ScreenFormat tensorFormat()
{
    return {.key = u"tensor"_s,
            .parts = partsOfTensor,
            .read = readTensor,
            .write = writeTensor,
            .forgetLooks = forgetLooksOfTensor};
}

} // namespace shardwise
