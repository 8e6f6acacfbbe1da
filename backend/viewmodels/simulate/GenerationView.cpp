#include "viewmodels/simulate/GenerationView.h"

#include "io/code/TopicCode.h"
#include "io/serve/ServeText.h"
#include "io/topics/TransformerTopic.h"
#include "viewmodels/serve/ServingLooks.h"

namespace shardwise {

GenerationView::GenerationView(const io::Experiment& experiment, int /*seed*/, QObject* parent)
    : RunView(experiment, parent), m_run(experiment.as<io::TransformerTopic>().generation())
{
}

const sim::Generation::Pass& GenerationView::passAt(int step) const
{
    return m_run.passes()[std::clamp(step, 1, operations()) - 1];
}

double GenerationView::shareOf(int written) const
{
    return static_cast<double>(m_run.prompt() + written) / (m_run.prompt() + sim::Generation::answerLength);
}

double GenerationView::cachedShare(int step) const
{
    return step > 0 ? shareOf(passAt(step).written) : 0;
}

QList<Stretch> GenerationView::stretches() const
{
    return {{tr("Prefill"), 1}, {tr("Decoding"), lastStep()}};
}

QString GenerationView::tokensAt(int step) const
{
    return tr("%1, each with %2 tokens of prompt and %3 of answer")
        .arg(io::userCount(users()), text::number(m_run.prompt()),
             text::number(step > 0 ? passAt(step).written : 0));
}

LayoutDetail GenerationView::memoryAt(int step) const
{
    return detailOf(m_run.memory(), step > 0 ? passAt(step).cache : 0);
}

QList<Segment> GenerationView::keyFigures(int step) const
{
    const sim::Generation::Pass& pass = passAt(std::max(2, step));
    return {{.label = tr("Tokens a second, in all"), .amount = text::roundNumber(users() / pass.total)},
            {.label = tr("Tokens a second, each"), .amount = text::roundNumber(1 / pass.total)},
            {.label = tr("Prefill of all prompts"), .amount = text::duration(passAt(1).total)}};
}

QList<Segment> GenerationView::limits(int step) const
{
    const sim::Generation::Pass& pass = passAt(step);
    const auto bar = [longest = std::max({pass.arithmetic, pass.reading(), pass.besides})](
                         Hue::Meaning hue, const QString& name, Seconds time) {
        return Segment{.hue = hue,
                       .label = name,
                       .amount = time > 0 ? text::milliseconds(time) : QStringLiteral("–"),
                       .share = time / longest};
    };
    return {bar(Hue::Compute, tr("Arithmetic"), pass.arithmetic),
            bar(Hue::Weights, tr("Reading the weights"), pass.readingWeights),
            bar(Hue::Activations, tr("Reading the cache"), pass.readingCache),
            bar(Hue::Tp, tr("Traffic and fixed costs"), pass.besides)};
}

QString GenerationView::holdings(int /*gpu*/, int step, bool /*foresight*/) const
{
    return tr("Each GPU holds %1 of weights and %2 of KV cache.")
        .arg(text::memory(m_run.memory().weights), text::smallMemory(step > 0 ? passAt(step).cache : 0));
}

QString GenerationView::operationTitle(int step) const
{
    return step == 1 ? tr("The prefill")
                     : tr("Token %1 of the answer").arg(text::number(passAt(step).written));
}

QString GenerationView::operationSentence(int step) const
{
    if (step == 1)
        return tr("All the tokens of a prompt go through the model together. Their keys and values stay in "
                  "the cache, and the first token of the answer comes out.");
    if (step == 2)
        return tr("Only the newest token of each user goes through the model. Attention takes the others "
                  "from the cache. The weights are read once for all the users.");
    return tr("Each token has added its key and its value in every layer, and each pass reads the cache "
              "again. It now takes %1 on each GPU.")
        .arg(text::smallMemory(passAt(step).cache));
}

QString GenerationView::operationNews(int step) const
{
    const sim::Generation::Pass& pass = passAt(step);
    return (pass.arithmetic > pass.reading()
                ? tr("Arithmetic sets the pace: %1, against %2 of reading.")
                : tr("Memory sets the pace: %2 of reading, against %1 of arithmetic."))
        .arg(text::milliseconds(pass.arithmetic), text::milliseconds(pass.reading()));
}

QString GenerationView::classesCode() const
{
    return io::classesCode(QStringLiteral("generate"));
}

QString GenerationView::opening() const
{
    return tr("A model writes its answer one token at a time, and each token needs a whole forward pass. The "
              "prompts have arrived, and the cache is empty.");
}

QString GenerationView::check() const
{
    const sim::Generation::Pass& last = m_run.passes().back();
    return text::paragraph(
        {tr("With traffic and fixed costs, the last pass took %1 and wrote a token for each of %2.")
             .arg(text::milliseconds(last.total), io::userCount(users())),
         m_run.fits() ? holdings(0, lastStep(), true)
                      : tr("All this does not fit the GPUs: it needs more TP or fewer users.")});
}

text::RunQuestion GenerationView::runQuestion(int turn, SeededRandom& /*random*/) const
{
    const int step = 1 + (turn % 2);
    const sim::Generation::Pass& pass = passAt(step);
    const QString given = text::closed(tokensAt(0));
    return {{.prompt = step == 1 ? tr("What takes longer in the prefill?")
                                 : tr("What takes longer in the pass for the second token?"),
             .given = given,
             .options = {tr("The arithmetic"), tr("Reading from memory")},
             .answer = pass.arithmetic > pass.reading() ? 0.0 : 1.0,
             .working = text::paragraph(
                 {operationNews(step),
                  tr("A weight is read once in a pass, and multiplied once for each of its tokens.")})},
            step - 1,
            step};
}

} // namespace shardwise
