#include "viewmodels/tensor/OrderViewModel.h"

#include "text/Format.h"
#include "text/tensor/PassText.h"

namespace shardwise {

void OrderViewModel::setPass(TensorPass* pass)
{
    m_pass = pass;
    if (pass == nullptr)
        return;
    m_trial = runColumnsFirst(pass->setup());

    const auto rowSpeech = [this](int row, int /*column*/) {
        return tr("Row %1: %2 with the sum first, %3 with the ReLU first.")
            .arg(text::number(row), text::integer(m_trial.sumThenRelu[row]),
                 text::integer(m_trial.reluThenSum[row]));
    };
    QHash<int, CellTable::Tone> wrong;
    for (const int row : m_trial.wrongRows())
        wrong.insert(row, CellTable::Wrong);

    m_partials.show({.name = tr("Partials of W x"),
                     .description = tr("A column for each GPU."),
                     .grid = m_trial.partials,
                     .cut = Cut::Columns,
                     .shardCount = m_trial.partials.columns,
                     .speech = [this](int row, int gpu) {
                         return tr("Row %1, on GPU %2: %3.")
                             .arg(text::number(row), text::number(gpu),
                                  text::integer(m_trial.partials.at(row, gpu)));
                     }});
    m_sumThenRelu.show(
        {.name = tr("Sum, then ReLU"), .grid = Grid::ofColumns({m_trial.sumThenRelu}), .speech = rowSpeech});
    m_reluThenSum.show({.name = tr("ReLU, then sum"),
                        .grid = Grid::ofColumns({m_trial.reluThenSum}),
                        .marks = wrong,
                        .speech = rowSpeech});
    emit changed();
}

QString OrderViewModel::sentence() const
{
    return text::columnsFirstSentence(m_trial);
}

} // namespace shardwise
