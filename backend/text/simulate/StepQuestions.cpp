#include "core/simulate/Working.h"
#include "text/Sums.h"
#include "text/Tr.h"
#include "text/simulate/CollectiveText.h"
#include "text/simulate/HoldingsText.h"
#include "text/simulate/RunQuestions.h"
#include "text/simulate/StepText.h"

#include <algorithm>

namespace shardwise::text {
namespace {

using sim::Action;
using sim::Content;
using sim::StepRun;

/// Each method returns nothing if the run has no suitable step.
class StepQuestions {
public:
    StepQuestions(const StepRun& run, SeededRandom& random) : m_run(run), m_random(random) {}

    std::optional<RunQuestion> aboutMemory()
    {
        if (!pick([this](int step) { return m_run.held(0, step) != m_run.held(0, step - 1); }))
            return std::nullopt;
        return atStep({.prompt = Tr::tr("How many numbers will GPU 0 hold after the next step?"),
                       .given = paragraph({next(), holdings(m_run, 0, m_step - 1)}),
                       .answer = 1.0 * m_run.held(0, m_step).total(),
                       .working = holdings(m_run, 0, m_step)});
    }

    std::optional<RunQuestion> aboutASum()
    {
        if (!pick([this](int step) {
                return operationOf(step).action == Action::AllReduce
                       || operationOf(step).action == Action::ReduceScatter;
            }))
            return std::nullopt;
        const sim::Block& block = written(event().operation.content);
        const int column = m_random.below(block.values.columns);
        const sim::Working working = sim::workingOf(m_run, block, 0, column);
        return atStep(
            {.prompt = Tr::tr("Which number will GPU %1 have in that place after the next step?")
                           .arg(number(block.gpu)),
             .given = paragraph({next(), Tr::tr("In one place, GPUs %1 have %2.")
                                             .arg(listOf(event().gpus.all()), listOf(working.terms))}),
             .answer = 1.0 * working.value,
             .working = cellWorking(m_run, block, block.firstRow, block.firstColumn + column)});
    }

    std::optional<RunQuestion> aboutTheUpdate()
    {
        pick([this](int step) { return operationOf(step).action == Action::Update; });
        const sim::Block& block = written(Content::Weights);
        const int column = m_random.below(block.values.columns);
        const sim::Working working = sim::workingOf(m_run, block, 0, column);
        return atStep({.prompt = Tr::tr("What will that weight be after the update?"),
                       .given = Tr::tr("A weight is %1, and its gradient is %2. The update moves it by 1 "
                                       "against the gradient's sign.")
                                    .arg(integer(working.terms.front()), integer(working.terms.back())),
                       .answer = 1.0 * working.value,
                       .working = cellWorking(m_run, block, block.firstRow, block.firstColumn + column)});
    }

    std::optional<RunQuestion> aboutTheCollective()
    {
        if (!pickTransfer())
            return std::nullopt;
        constexpr std::array kinds{Action::AllReduce, Action::ReduceScatter, Action::AllGather, Action::Send};
        QStringList names;
        std::ranges::transform(kinds, std::back_inserter(names), collectiveName);
        return atStep({.prompt = Tr::tr("How do they travel?"),
                       .given = Tr::tr("In the next step, %1 travel between GPUs %2.")
                                    .arg(contentName(event().operation.content), listOf(event().gpus.all())),
                       .options = names,
                       .answer = static_cast<double>(std::ranges::find(kinds, event().operation.action)
                                                     - kinds.begin()),
                       .working = stepSentence(m_run, m_step)});
    }

    std::optional<RunQuestion> aboutTheGroup()
    {
        const sim::StepSetup& setup = m_run.setup;
        if (setup.gpus() < 4 || !pickTransfer())
            return std::nullopt;
        const int gpu = event().gpus.front();
        return atStep(
            {.prompt = Tr::tr("Which GPU does GPU %1 send to? In a ring, it is the next of its group.")
                           .arg(number(gpu)),
             .given = paragraph({next(), Tr::tr("The GPUs are numbered through the TP group first, then the "
                                                "replicas, then the stages.")}),
             .answer = 1.0 * event().gpus[1],
             .working = groupsOf(setup, gpu)});
    }

    std::optional<RunQuestion> aboutTheTraffic()
    {
        const int end = m_run.replay.lastStep();
        if (!pickTransfer())
            return std::nullopt;
        Numbers sent;
        for (const sim::Event& each : m_run.replay.trace().events) {
            if (each.sentBy(0) > 0)
                sent.push_back(each.sentBy(0));
        }
        const int width = m_run.setup.size.width;
        return RunQuestion{{.prompt = Tr::tr("How many numbers will GPU 0 have sent by the end?"),
                            .given = paragraph({stepOpening(m_run),
                                                Tr::tr("To all-gather or reduce-scatter a layer, each GPU "
                                                       "sends all of its %1 rows but one GPU's share.")
                                                    .arg(number(width))}),
                            .answer = 1.0 * m_run.replay.sent(0, end),
                            .working = Tr::tr("Its collectives send %1.").arg(sumOf(sent))},
                           0,
                           end};
    }

private:
    /// Makes a random step that `fits` the current one. False if there is none.
    bool pick(const auto& fits)
    {
        Numbers steps;
        for (int step = 1; step <= m_run.replay.lastStep(); ++step) {
            if (fits(step))
                steps.push_back(step);
        }
        m_step = steps.empty() ? 0 : m_random.pick(steps);
        return m_step > 0;
    }

    bool pickTransfer()
    {
        return pick([this](int step) { return usesLink(operationOf(step).action); });
    }

    [[nodiscard]] const sim::Operation& operationOf(int step) const
    {
        return m_run.replay.step(step).operation;
    }
    /// The current step's event on the stage's first GPU, which owns row 0 of each layer.
    [[nodiscard]] const sim::Event& event() const
    {
        return *m_run.replay.eventOn(m_run.setup.rankOf(0, operationOf(m_step).stage, 0), m_step);
    }
    [[nodiscard]] const sim::Block& written(Content content) const
    {
        return *m_run.replay.trace().find(event().writes, event().gpus.front(), content);
    }
    [[nodiscard]] QString next() const { return Tr::tr("Next: %1.").arg(stepTitle(m_run, m_step)); }
    [[nodiscard]] RunQuestion atStep(Question question) const
    {
        return {std::move(question), m_step - 1, m_step};
    }

    const StepRun& m_run;
    SeededRandom& m_random;
    int m_step = 0;
};

} // namespace

RunQuestion stepQuestion(const StepRun& run, int turn, SeededRandom& random)
{
    const bool replicasOnly = run.setup.gpus() == run.setup.dp;
    const std::array kinds{&StepQuestions::aboutTheCollective, &StepQuestions::aboutASum,
                           &StepQuestions::aboutMemory,
                           replicasOnly ? &StepQuestions::aboutTheTraffic : &StepQuestions::aboutTheGroup,
                           &StepQuestions::aboutTheUpdate};
    StepQuestions asker(run, random);
    for (std::size_t kind = turn % kinds.size();; ++kind) {
        if (const std::optional<RunQuestion> runQuestion = (asker.*kinds.at(kind))())
            return *runQuestion;
    }
}

} // namespace shardwise::text
