#include "viewmodels/tensor/OrderViewModel.h"

#include "text/Format.h"
#include "text/tensor/PassText.h"

namespace shardwise {

void OrderViewModel::setPass(TensorPass* pass)
{
    m_pass = pass;
    if (pass == nullptr)
        return;
    m_run = runColumnsFirst(pass->setup());

    const auto rowSpeech = [this](int row, int /*column*/) {
        return tr("Row %1: %2 with the sum first, %3 with the ReLU first.")
            .arg(text::number(row), text::integer(m_run.sumThenRelu[row]),
                 text::integer(m_run.reluThenSum[row]));
    };
    QHash<int, CellTable::Tone> wrong;
    for (const int row : m_run.wrongRows())
        wrong.insert(row, CellTable::Wrong);

    m_partials.show({.name = tr("Partials of W x"),
                     .description = tr("A column for each GPU."),
                     .grid = m_run.partials,
                     .cut = Cut::Columns,
                     .shardCount = m_run.partials.columns,
                     .speech = [this](int row, int gpu) {
                         return tr("Row %1, on GPU %2: %3.")
                             .arg(text::number(row), text::number(gpu),
                                  text::integer(m_run.partials.at(row, gpu)));
                     }});
    m_sumThenRelu.show(
        {.name = tr("Sum, then ReLU"), .grid = Grid::ofColumns({m_run.sumThenRelu}), .speech = rowSpeech});
    m_reluThenSum.show({.name = tr("ReLU, then sum"),
                        .grid = Grid::ofColumns({m_run.reluThenSum}),
                        .marks = wrong,
                        .speech = rowSpeech});
    emit changed();
}

QString OrderViewModel::sentence() const
{
    return text::columnsFirstSentence(m_run);
}

} // namespace shardwise
