#include "viewmodels/tensor/RingViewModel.h"

#include "text/Format.h"
#include "text/PassText.h"

namespace shardwise {

void RingViewModel::setPass(TensorPass* pass)
{
    if (m_pass != nullptr)
        m_pass->disconnect(this);
    m_pass = pass;
    if (pass != nullptr) {
        connect(pass, &TensorPass::shown, this, &RingViewModel::load);
        load();
    }
}

void RingViewModel::load()
{
    if (!m_pass->hasRing())
        return;
    m_steps = ringAllReduce(m_pass->numbers().partials);
    m_step = 0;
    show();
}

QString RingViewModel::title() const
{
    return text::ringTitle(m_steps, m_step);
}

QString RingViewModel::sentence() const
{
    return text::ringSentence(m_steps, m_step);
}

QStringList RingViewModel::bytesSent() const
{
    QStringList amounts;
    for (const int bytes : m_steps[m_step].bytesSent)
        amounts << text::number(bytes);
    return amounts;
}

void RingViewModel::move(int steps)
{
    m_step = std::clamp(m_step + steps, 0, stepCount());
    show();
    if (m_pass != nullptr)
        m_pass->announce(tr("%1. %2").arg(title(), sentence()));
}

void RingViewModel::show()
{
    const RingStep& now = m_steps[m_step];
    const Grid grid = Grid::ofColumns(now.buffers);
    CellTable::Content content{
        .name = tr("Buffers"),
        .description = tr("A column for each GPU."),
        .grid = grid,
        .cut = Cut::Columns,
        .shardCount = grid.columns,
        .speech = [now](int row, int gpu) { return text::ringCellSpeech(now, row, gpu); }};
    for (int index = 0; index < grid.rows * grid.columns; ++index) {
        const int row = index / grid.columns;
        const int gpu = index % grid.columns;
        if (now.received[gpu].contains(row))
            content.marks.insert(index, CellTable::Lit);
        else if (now.summands[gpu][row] == grid.columns)
            content.marks.insert(index, CellTable::Finished);
    }
    m_buffers.show(std::move(content));
    emit changed();
}

} // namespace shardwise
