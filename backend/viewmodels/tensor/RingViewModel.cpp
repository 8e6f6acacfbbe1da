#include "viewmodels/tensor/RingViewModel.h"

#include "text/Format.h"
#include "text/tensor/PassText.h"

namespace shardwise {

RingViewModel::RingViewModel(QObject* parent) : Playback(parent, {})
{
    connect(this, &Playback::moved, this, [this] {
        refresh();
        emit said(summary());
    });
    connect(this, &Playback::stuck, this, [this] {
        emit said(step() == 0 ? tr("The ring has not started.") : tr("The ring has finished."));
    });
}

void RingViewModel::open(const std::vector<Numbers>& partials)
{
    m_steps = ringAllReduce(partials);
    reload(static_cast<int>(m_steps.size()) - 1);
    if (!std::exchange(m_open, true))
        emit openChanged();
}

void RingViewModel::close()
{
    if (std::exchange(m_open, false))
        emit openChanged();
}

QString RingViewModel::title() const
{
    return text::ringTitle(m_steps, step());
}

QString RingViewModel::sentence() const
{
    return text::ringSentence(m_steps, step());
}

QStringList RingViewModel::bytesSent() const
{
    QStringList amounts;
    for (const int bytes : m_steps[step()].bytesSent)
        amounts << text::number(bytes);
    return amounts;
}

void RingViewModel::refresh()
{
    const AllReduceStep& now = m_steps[step()];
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
    emit refreshed();
}

} // namespace shardwise
