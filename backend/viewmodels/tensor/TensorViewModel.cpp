#include "viewmodels/tensor/TensorViewModel.h"

#include "io/TypedText.h"
#include "text/ErrorText.h"
#include "text/Format.h"
#include "text/PassText.h"
#include "text/TensorQuizText.h"

namespace shardwise {
TensorViewModel::TensorViewModel(const Scenario& scenario, QObject* parent)
    : QObject(parent), m_scaling(scenario, this), m_history([this](const TensorSetup& setup) {
          if (m_pass != nullptr)
              m_pass->setSetup(setup);
      })
{
    m_history.startFrom(View().tensor);
    connect(&m_asker, &Asker::settled, this, &TensorViewModel::reveal);
    connect(&m_asker, &Asker::said, this,
            [this](const QString& sentence) { m_pass->announce(text::paragraph({sentence, score()})); });
}

void TensorViewModel::attach(TensorPass* pass)
{
    m_pass = pass;
    pass->setSetup(explored());
    pass->setOneAtATime(m_oneAtATime);
    connect(pass, &TensorPass::setupChanged, this, &TensorViewModel::record);
    emit changed();
}

void TensorViewModel::explore(const TensorSetup& setup, bool oneAtATime)
{
    setMode(Explore);
    m_history.record(setup);
    m_oneAtATime = oneAtATime;
    if (m_pass != nullptr)
        m_pass->setOneAtATime(oneAtATime);
    emit changed();
}

void TensorViewModel::record()
{
    if (m_mode == Challenge)
        return;
    m_history.record(m_pass->setup());
    if (m_mode == Predict)
        ask();
    emit changed();
}

void TensorViewModel::undo()
{
    const bool possible = canUndo() && m_history.undo();
    m_pass->announce(possible ? tr("Undone. %1").arg(state()) : tr("There is nothing to undo."));
    emit changed();
}

void TensorViewModel::redo()
{
    const bool possible = canRedo() && m_history.redo();
    m_pass->announce(possible ? tr("Redone. %1").arg(state()) : tr("There is nothing to redo."));
    emit changed();
}

void TensorViewModel::setHistoryOnHold(bool onHold)
{
    m_history.setOnHold(onHold);
    emit changed();
}

QString TensorViewModel::state() const
{
    if (m_mode == Explore)
        return m_pass->summary();
    return text::paragraph(
        {tr("%1.").arg(heading()), m_asker.given(), m_asker.prompt(), m_asker.mark(), score()});
}

void TensorViewModel::setMode(Mode mode)
{
    if (mode == m_mode)
        return;
    m_pass->setSetup(explored());
    m_mode = mode;
    m_turn = 0;
    m_outcomes.clear();
    if (mode == Challenge) {
        startRound(m_roundSeed);
    } else if (mode == Predict) {
        ask();
    } else {
        m_pass->setVeil(TensorPass::NoVeil);
        m_pass->tables()->pointAt({});
        m_pass->announce(state());
        emit changed();
    }
}

QString TensorViewModel::heading() const
{
    if (m_mode != Challenge)
        return tr("Predict, then watch");
    return tr("Question %1 of %2")
        .arg(text::number(m_turn + 1), text::number(static_cast<double>(m_round.size())));
}

QString TensorViewModel::score() const
{
    return Asker::scoreOf(m_outcomes);
}

void TensorViewModel::next()
{
    if (m_mode == Explore || m_asker.outcome() == Asker::Open)
        return;
    if (!score().isEmpty()) {
        startRound(m_roundSeed < allowedSeed.most ? m_roundSeed + 1 : 0);
        return;
    }
    ++m_turn;
    ask();
}

void TensorViewModel::chooseRound(const QString& typed)
{
    if (const Read<int> seed = io::readCount(io::fromLocalNumbers(typed), allowedSeed, tr("Round")); !seed)
        m_pass->refuse(seed.error());
    else if (m_mode == Challenge)
        startRound(*seed);
}

void TensorViewModel::startRound(int seed)
{
    m_roundSeed = seed;
    m_round = challengeRound(seed, m_scaling.scalings());
    m_outcomes.fill(Asker::Open, std::ssize(m_round));
    m_turn = 0;
    ask();
}

void TensorViewModel::ask()
{
    const TensorQuestion question = m_mode == Challenge ? m_round[m_turn] : predictionFor(explored(), m_turn);
    m_pass->setSetup(question.setup);
    m_pass->setVeil(question.isAboutTheCut() ? TensorPass::OverCut : TensorPass::OverResults);
    // A question about what follows the compute needs all of its results in view.
    m_pass->player()->setOneAtATime(m_pass->player()->oneAtATime() && !question.followsCompute());
    m_pass->player()->goTo(question.followsCompute() ? PassPlayer::Compute : PassPlayer::Idle);
    m_pass->tables()->pointAt(question.cell);
    m_asker.ask(text::wordQuestion(question));
    emit changed();
    m_pass->announce(state());
}

void TensorViewModel::reveal()
{
    if (m_mode == Challenge)
        m_outcomes[m_turn] = m_asker.outcome();
    m_pass->setVeil(TensorPass::NoVeil);
    PassPlayer* player = m_pass->player();
    if (player->reducedMotion())
        player->goTo(PassPlayer::Done);
    else
        player->toggle();
    emit changed();
}

} // namespace shardwise
