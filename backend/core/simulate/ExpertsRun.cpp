#include "core/simulate/ExpertsRun.h"

#include "core/simulate/Arithmetic.h"
#include "core/simulate/Machine.h"

#include <algorithm>
#include <functional>

namespace shardwise::sim {
namespace {

class ExpertsProgram {
public:
    ExpertsProgram(const ExpertsSetup& setup, const ToyExperts& layer)
        : m_setup(setup), m_machine(setup.gpus, {.speed = tokenWidth})
    {
        for (int gpu = 0; gpu < setup.gpus; ++gpu) {
            m_machine.place({{Content::Tokens}, gpu, layer.tokens, rowsIn(setup.tokensOn(gpu))});
            m_machine.place({{Content::Router}, gpu, layer.router, ~RowSet()});
        }
        for (int expert = 0; expert < setup.size.experts; ++expert) {
            const int gpu = setup.gpuOfExpert(expert);
            m_machine.place({{Content::Weights, expert}, gpu, layer.experts[expert], ~RowSet()});
            m_machine.place({{Content::Results, expert}, gpu, zeros(setup.size.tokens, tokenWidth)});
        }
    }

    Trace run() &&
    {
        onEveryGpu(Action::Route, ticksPerUnit, &ExpertsProgram::route);
        std::vector<Delivery> deliveries;
        for (int gpu = 0; gpu < m_setup.gpus; ++gpu) {
            for (int expert = 0; expert < m_setup.size.experts; ++expert) {
                const Name routed{Content::Routed, expert};
                deliveries.push_back({gpu,
                                      m_setup.gpuOfExpert(expert),
                                      routed,
                                      {Content::Arrived, expert},
                                      m_machine.rowsOf(gpu, routed)});
            }
        }
        allToAll(deliveries);
        for (int gpu = 0; gpu < m_setup.gpus; ++gpu)
            workThrough(gpu);
        for (Delivery& back : deliveries)
            back = {back.to,
                    back.from,
                    {Content::Results, back.source.layer},
                    {Content::Returned, back.source.layer},
                    back.rows};
        allToAll(deliveries);
        onEveryGpu(Action::Combine, 0, &ExpertsProgram::combine);
        return std::move(m_machine).finish();
    }

private:
    void onEveryGpu(Action action, Ticks duration, void (ExpertsProgram::*work)(Machine::Gpu&) const)
    {
        for (int gpu = 0; gpu < m_setup.gpus; ++gpu)
            m_machine.compute(gpu, {.action = action}, duration, std::bind_front(work, this));
    }

    void allToAll(const std::vector<Delivery>& deliveries)
    {
        m_machine.deliver(
            deliveries,
            {.action = Action::AllToAll, .axis = Axis::Expert, .content = deliveries.front().source.content});
    }

    void route(Machine::Gpu& gpu) const
    {
        const Block& tokens = gpu.readRows({Content::Tokens});
        const Grid scores = dotProducts(tokens.values, gpu.read({Content::Router}));
        std::vector<RowSet> bound(m_setup.size.experts);
        for (const int token : listed(tokens.rows)) {
            for (const int expert : topOf(scores.row(token), m_setup.size.topK))
                bound[expert].set(token);
        }
        gpu.write({Content::Scores}, scores, tokens.rows);
        for (int expert = 0; expert < m_setup.size.experts; ++expert)
            gpu.write({Content::Routed, expert}, tokens.values, bound[expert]);
    }

    /// Runs a GPU's experts, one token per turn.
    void workThrough(int gpu)
    {
        Operation operation{.action = Action::RunExpert};
        for (int expert = m_setup.expertsOn(gpu).begin; expert < m_setup.expertsOn(gpu).end; ++expert) {
            for (const int token : listed(m_machine.rowsOf(gpu, {Content::Arrived, expert}))) {
                ++operation.round;
                m_machine.compute(gpu, operation, ticksPerUnit, [&](Machine::Gpu& reach) {
                    const Grid& arrived =
                        reach.readRows({Content::Arrived, expert}, RowSet().set(token)).values;
                    Block results = reach.readRows({Content::Results, expert});
                    setRow(results.values, token,
                           dotProducts(arrived, reach.read({Content::Weights, expert})).row(token));
                    reach.write(results.name, std::move(results.values), results.rows.set(token));
                });
            }
        }
    }

    void combine(Machine::Gpu& gpu) const
    {
        Grid sum = zeros(m_setup.size.tokens, tokenWidth);
        for (int expert = 0; expert < m_setup.size.experts; ++expert)
            sum = std::move(sum) + gpu.readRows({Content::Returned, expert}).values;
        gpu.write({Content::Outputs}, std::move(sum), gpu.readRows({Content::Tokens}).rows);
    }

    const ExpertsSetup& m_setup;
    Machine m_machine;
};

} // namespace

std::optional<fault::BadStep> faultOf(const ExpertsSetup& setup)
{
    using enum fault::BadStep::Kind;
    if (setup.size.experts < setup.gpus)
        return fault::BadStep{TooFewExperts, setup.gpus, setup.size.experts};
    if (setup.size.tokens < setup.gpus)
        return fault::BadStep{TooFewTokens, setup.gpus, setup.size.tokens};
    if (setup.size.topK > setup.size.experts)
        return fault::BadStep{TooManyVisits, setup.size.topK, setup.size.experts};
    return std::nullopt;
}

ExpertsRun::ExpertsRun(const ExpertsSetup& setup)
    : m_setup(setup),
      m_layer(drawExperts(setup.size, setup.routing, setup.seed)),
      m_replay(ExpertsProgram(setup, m_layer).run())
{
    const Trace& trace = m_replay.trace();
    for (const Block& results : trace.blocks) {
        if (results.name.content != Content::Results || results.rows.none())
            continue;
        // An expert takes its tokens in order, so the last row is the new one.
        const int token = listed(results.rows).back();
        m_visits.push_back(
            {token, results.name.layer, m_replay.stepOf(results.writer), results.values.row(token)});
    }
}

std::vector<Visit> ExpertsRun::visitsOf(int token) const
{
    std::vector<Visit> own;
    std::ranges::copy_if(m_visits, std::back_inserter(own),
                         [token](const Visit& visit) { return visit.token == token; });
    return own;
}

Numbers ExpertsRun::loads() const
{
    Numbers loads(m_setup.size.experts);
    for (const Visit& visit : m_visits)
        ++loads[visit.expert];
    return loads;
}

Numbers ExpertsRun::rowOf(Content content, int token) const
{
    return m_replay.held(m_setup.gpuOfToken(token), {content}, m_replay.lastStep())->values.row(token);
}

int ExpertsRun::differences() const
{
    const Grid wanted = outputOnOneGpu(m_layer, m_setup.size.topK);
    int different = 0;
    for (int token = 0; token < wanted.rows; ++token)
        different += output(token) == wanted.row(token) ? 0 : 1;
    return different;
}

} // namespace shardwise::sim
