#include "text/learn/ExerciseText.h"

#include "text/Sums.h"
#include "text/Tr.h"
#include "text/cluster/ClusterText.h"
#include "text/learn/CalculationText.h"

using namespace Qt::StringLiterals;

namespace shardwise::text {
namespace {

QString pairName(std::pair<int, int> pair)
{
    return Tr::tr("GPU %1 and GPU %2").arg(number(pair.first), number(pair.second));
}

QString degreesOf(const Layout& layout)
{
    return Tr::tr("TP %1 × PP %2 × DP %3").arg(number(layout.tp()), number(layout.pp()), number(layout.dp()));
}

Question word(const exercise::FindGroups& exercise)
{
    Question question{.prompt = Tr::tr("Which are the NVLink groups of this node?"),
                      .given = Tr::tr("A group is a set of GPUs that NVLink joins."),
                      .answer = 1.0 * exercise.answer};
    for (const auto& groups : exercise.options) {
        QStringList names;
        for (const GpuSet& group : groups)
            names << Tr::tr("GPUs %1").arg(integers(group).join(u", "_s));
        question.options << names.join(u"; "_s);
    }
    QStringList rows{Tr::tr("Look for the cells that start with NV.")};
    for (const GpuSet& group : exercise.options[exercise.answer]) {
        rows << Tr::tr("The row of GPU %1 has them under %2.")
                    .arg(number(group.front()), listOf(GpuSet(group.begin() + 1, group.end())));
    }
    question.working = paragraph(rows);
    return question;
}

Question word(const exercise::LargestTp& exercise)
{
    const QString found = exercise.mesh.size() == 1
                              ? Tr::tr("No cell starts with NV, so no two GPUs have a fast link.")
                              : Tr::tr("The largest such set is GPUs %1.").arg(listOf(exercise.mesh));
    return {.prompt = Tr::tr("What is the largest TP on this node?"),
            .given = Tr::tr("TP is a power of two, and its GPUs must all have NVLink to one another."),
            .answer = 1.0 * exercise.answer,
            .working = paragraph({found, Tr::tr("The largest power of two within %1 is %2.")
                                             .arg(number(static_cast<double>(exercise.mesh.size())),
                                                  number(exercise.answer))})};
}

Question word(const exercise::MemoryPerGpu& exercise)
{
    const LayoutSettings settings = exercise.settings;
    const QString given = exercise.basis == Basis::Weights
                              ? Tr::tr("A model of %1 parameters runs at TP %2 × PP %3. Count only its "
                                       "weights, at %4 bytes per parameter.")
                              : Tr::tr("A model of %1 parameters trains at TP %2 × PP %3, without ZeRO. Its "
                                       "state takes %4 bytes per "
                                       "parameter.");
    // Three figures below 1 GB: rounding 0.125 to 0.13 would exceed the 3% tolerance.
    const QString each = exercise.answer < gigabyte
                             ? Tr::tr("%1 GB").arg(preciseNumber(exercise.answer / gigabyte))
                             : decimalMemory(exercise.answer);
    return {
        .prompt = Tr::tr("How many GB does each GPU hold?"),
        .given = given.arg(parameterCount(exercise.parameters), number(settings.tp), number(settings.pp),
                           number(exercise.bytesEach)),
        .answer = exercise.answer / gigabyte,
        .working =
            Tr::tr(
                "%1 × %2 bytes is %3. TP and PP share that over %4 × %5 = %6 GPUs, which leaves %7 on each.")
                .arg(parameterCount(exercise.parameters), number(exercise.bytesEach),
                     decimalMemory(exercise.parameters * exercise.bytesEach), number(settings.tp),
                     number(settings.pp), number(settings.tp * settings.pp), each),
        .unit = Tr::tr("GB"),
        .tolerance = 0.03 * exercise.answer / gigabyte,
        .answerText = each};
}

Question word(const exercise::CrossSocket& exercise)
{
    Question question{.prompt = Tr::tr("Which of these pairs has to cross between the CPU sockets?"),
                      .given = Tr::tr("That is the slowest path in a node."),
                      .answer = 1.0 * exercise.answer};
    QStringList cells{Tr::tr("SYS marks a path between the sockets.")};
    for (const auto& pair : exercise.options) {
        question.options << pairName(pair);
        cells << Tr::tr("%1: %2.").arg(pairName(pair), pathName(exercise.node.path(pair.first, pair.second)));
    }
    question.working = paragraph(cells);
    return question;
}

Question word(const exercise::SizeJob& exercise)
{
    const Layout& layout = exercise.sizing.result->layout;
    Question question{
        .prompt = Tr::tr("Which layout do the sizing steps reach?"),
        .given = Tr::tr("A model of %1 parameters is to run on %2 of %3 each, in NVLink groups of %4. Count "
                        "only its weights, at 2 bytes per parameter. Give TP a whole group, "
                        "add the fewest stages that fit, and leave the rest to DP.")
                     .arg(parameterCount(exercise.parameters), gpuCount(exercise.hardware.gpus),
                          decimalMemory(exercise.sizing.checks.front().limit),
                          number(exercise.hardware.interconnect.fastGroup)),
        .answer = 1.0 * exercise.answer};
    for (const Layout& option : exercise.options)
        question.options << degreesOf(option);
    QStringList steps;
    for (const SizingCheck& check : exercise.sizing.checks) {
        steps << (check.answer() ? Tr::tr("At TP %1 × PP %2 a GPU needs %3, which fits.")
                                 : Tr::tr("At TP %1 × PP %2 a GPU needs %3, too much."))
                     .arg(number(check.tp), number(check.pp), decimalMemory(check.need));
    }
    steps << Tr::tr("DP is %1 ÷ %2 = %3.")
                 .arg(number(layout.gpus()), number(layout.gpusPerReplica()), number(layout.dp()));
    question.working = paragraph(steps);
    return question;
}

Question word(const exercise::Calculation& exercise)
{
    return wordCalculation(exercise);
}

} // namespace

QString subjectName(Subject subject)
{
    switch (subject) {
    case Subject::Mixed: return Tr::tr("Mixed");
    case Subject::Memory: return Tr::tr("Memory");
    case Subject::Activations: return Tr::tr("Activations");
    case Subject::Collectives: return Tr::tr("Collectives");
    case Subject::Overlap: return Tr::tr("Overlap");
    case Subject::Zero: return u"ZeRO"_s;
    case Subject::Layer: return Tr::tr("Split layers");
    case Subject::Pipeline: return Tr::tr("Pipelines");
    case Subject::Context: return Tr::tr("Long sequences");
    case Subject::Experts: return Tr::tr("Experts");
    case Subject::Adapters: return Tr::tr("LoRA, QLoRA");
    case Subject::Serving: return Tr::tr("Serving");
    case Subject::Topology: break;
    }
    return Tr::tr("Topology, sizing");
}

QString selfCheckTitle(int seed, Subject subject)
{
    const QString title = Tr::tr("Self-check %1").arg(seed);
    return subject == Subject::Topology ? title : Tr::tr("%1: %2").arg(title, subjectName(subject));
}

QString skillName(Skill skill)
{
    switch (skill) {
    case Skill::FindGroups: return Tr::tr("Find the NVLink groups");
    case Skill::LargestTp: return Tr::tr("Name the largest TP");
    case Skill::MemoryPerGpu: return Tr::tr("Compute memory per GPU");
    case Skill::CrossSocket: return Tr::tr("Spot the cross-socket link");
    case Skill::SizeJob: return Tr::tr("Size TP, PP and DP");
    case Skill::Memory: return Tr::tr("Count the training state");
    case Skill::Activations: return Tr::tr("Count the activations");
    case Skill::Collectives: return Tr::tr("Price a collective");
    case Skill::Overlap: return Tr::tr("Hide the traffic");
    case Skill::Zero: return Tr::tr("Weigh up a ZeRO stage");
    case Skill::Layer: return Tr::tr("Price a split layer");
    case Skill::Pipeline: return Tr::tr("Measure the bubble");
    case Skill::Context: return Tr::tr("Cut up a long sequence");
    case Skill::Adapters: return Tr::tr("Count adapters");
    case Skill::Serving: return Tr::tr("Size a server");
    case Skill::Experts: break;
    }
    return Tr::tr("Send tokens to experts");
}

Question wordExercise(const Exercise& exercise)
{
    return std::visit([](const auto& each) { return word(each); }, exercise);
}

} // namespace shardwise::text
