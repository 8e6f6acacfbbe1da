#include "viewmodels/simulate/CollectiveView.h"

#include "io/code/TopicCode.h"
#include "io/simulate/SimulateReport.h"
#include "io/topics/CollectivesTopic.h"
#include "text/Sums.h"
#include "text/simulate/CollectiveText.h"

using namespace Qt::StringLiterals;

namespace shardwise {

CollectiveView::CollectiveView(const io::Experiment& experiment, int seed, QObject* parent)
    : RunView(experiment, parent),
      m_run(experiment.as<io::CollectiveSettings>().run(seed)),
      m_byRound(experiment.as<io::CollectiveSettings>().byRound)
{
}

QString CollectiveView::holdings(int gpu, int step, bool /*foresight*/) const
{
    return text::bufferHoldings(m_run, gpu, roundAt(step));
}

text::RunQuestion CollectiveView::runQuestion(int turn, SeededRandom& random) const
{
    text::RunQuestion runQuestion = text::collectiveQuestion(m_run, m_byRound, turn, random);
    runQuestion.shown = std::min(runQuestion.shown, operations());
    return runQuestion;
}

QStringList CollectiveView::chunkNames() const
{
    QStringList names;
    for (int chunk = 0; chunk < gpus(); ++chunk)
        names << text::chunkLetter(chunk);
    return names;
}

Tile CollectiveView::buffer(int gpu, int step, bool worked) const
{
    const int round = roundAt(step);
    const std::vector<sim::Hop> hops =
        m_byRound && step <= operations() ? m_run.hops(round) : std::vector<sim::Hop>();
    const auto arrival = std::ranges::find(hops, gpu, &sim::Hop::to);
    Tile tile;
    for (int row = 0; row < gpus() * chunkSize(); ++row) {
        const int chunk = row / chunkSize();
        const std::vector<sim::Origin>& origins = m_run.origins[round][gpu][chunk];
        if (origins.empty()) {
            tile.add(Tone::Absent);
            continue;
        }
        const auto summed = std::ssize(origins);
        QString number = text::integer(m_run.buffer(gpu, round).values.at(row));
        if (worked && arrival != hops.end() && arrival->place == chunk && arrival->adds) {
            const int own = m_run.buffer(gpu, round - 1).values.at(row);
            const int arrived = m_run.buffer(gpu, round).values.at(row) - own;
            number = (own < 0 ? u"%1 − %2 = %3"_s : u"%1 + %2 = %3"_s)
                         .arg(text::integer(arrived), text::integer(std::abs(own)), number);
        }
        tile.add(summed == gpus()             ? Tone::AllSummed
                 : summed > 1                 ? (2 * summed > gpus() ? Tone::MostSummed : Tone::FewSummed)
                 : origins.front().gpu != gpu ? Tone::MostSummed
                                              : Tone::Plain,
                 number);
    }
    return tile;
}

QString CollectiveView::origin(int gpu, int chunk, int step) const
{
    const std::vector<sim::Origin>& origins = m_run.origins[roundAt(step)][gpu][chunk];
    if (origins.empty() || (origins.size() == 1 && origins.front().gpu == gpu))
        return {};
    if (origins.size() == 1)
        return tr("from GPU %1").arg(origins.front().gpu);
    Numbers summed;
    std::ranges::transform(origins, std::back_inserter(summed), &sim::Origin::gpu);
    return std::ssize(summed) == gpus() ? tr("all GPUs") : tr("GPUs %1").arg(text::sumOf(summed));
}

QList<Parcel> CollectiveView::parcels(int step) const
{
    if (step < 1 || step > operations())
        return {};
    const int round = m_byRound || !m_run.hops(roundAt(step)).empty() ? roundAt(step) : roundAt(step) - 1;
    QList<Parcel> all;
    for (const sim::Hop& hop : m_run.hops(round)) {
        all << Parcel{.from = hop.from,
                      .to = hop.to,
                      .chunk = hop.piece,
                      .place = hop.place,
                      .numbers = text::integers(m_run.chunk(hop.from, hop.piece, round - 1)).join(u'\n'),
                      .watched = m_byRound && hop.from == text::hopToWatch(m_run, round).from};
    }
    return all;
}

QString CollectiveView::cell(int gpu, int row, int step) const
{
    return text::bufferCell(m_run, gpu, row, roundAt(step));
}

QString CollectiveView::operationTitle(int step) const
{
    return m_byRound ? text::roundTitle(m_run, step) : text::collectiveName(m_run.kind);
}

QString CollectiveView::operationSentence(int step) const
{
    return m_byRound ? text::roundSentence(m_run, step) : text::collectiveOutcome(m_run);
}

QString CollectiveView::operationNews(int step) const
{
    return step == operations() ? text::collectiveOutcome(m_run) : QString();
}

QString CollectiveView::operationNumbers(int step) const
{
    return m_byRound ? text::everyHop(m_run, step) : holdings(0, step, false);
}

QString CollectiveView::opening() const
{
    return text::collectiveOpening(m_run);
}

QString CollectiveView::check() const
{
    return text::collectiveCheck(m_run);
}

QList<Stretch> CollectiveView::stretches() const
{
    using enum sim::Action;
    if (m_byRound && m_run.kind == AllReduce)
        return {{text::collectiveName(ReduceScatter), operations() / 2},
                {text::collectiveName(AllGather), lastStep()}};
    return {{text::collectiveName(m_run.kind), lastStep()}};
}

io::Code CollectiveView::code() const
{
    return io::collectiveCode(m_run);
}

QStringList CollectiveView::codeTags(int step) const
{
    if (!m_byRound)
        return {u"add"_s, u"copy"_s, u"keep"_s};
    const std::vector<sim::Hop> hops = m_run.hops(step);
    return {hops.empty() ? u"keep"_s : hops.front().adds ? u"add"_s : u"copy"_s};
}

QString CollectiveView::classesCode() const
{
    return io::classesCode(io::collectiveWords()[m_run.kind]);
}

} // namespace shardwise
