#include "viewmodels/tensor/TensorPass.h"

#include "io/TypedText.h"
#include "text/Format.h"
#include "text/InputError.h"
#include "text/tensor/CellText.h"
#include "text/tensor/PassText.h"

#include <algorithm>

namespace shardwise {
namespace {

struct Limit {
    int TensorShape::* value;
    Range allowed;
    const char* name;
};

/// In the order of TensorPass::Dimension.
constexpr auto limits = std::to_array<Limit>(
    {{&TensorShape::gpus, allowedTensorGpus, QT_TRANSLATE_NOOP("shardwise::TensorPass", "GPUs")},
     {&TensorShape::rows, allowedTensorSide, QT_TRANSLATE_NOOP("shardwise::TensorPass", "Rows")},
     {&TensorShape::columns, allowedTensorSide, QT_TRANSLATE_NOOP("shardwise::TensorPass", "Columns")}});

std::optional<InputError> errorIn(TensorShape shape)
{
    for (const Limit& limit : limits) {
        const Read<int> read =
            io::readCount(QString::number(shape.*limit.value), limit.allowed, TensorPass::tr(limit.name));
        if (!read)
            return read.error();
    }
    if (!shape.canBeCut())
        return InputError{.source = TensorPass::tr("Not changed"), .cause = text::tooManyShards(shape)};
    return std::nullopt;
}

} // namespace

TensorPass::TensorPass(QObject* parent, std::unique_ptr<Alarm> alarm)
    : QObject(parent), m_pass(runPass(m_setup)), m_player(this, std::move(alarm))
{
    connect(&m_player, &PassPlayer::moved, this, &TensorPass::narrate);
    connect(&m_player, &PassPlayer::stuck, this,
            [this] { announce(step() == 0 ? tr("The pass has not started.") : tr("The pass is over.")); });
    connect(&m_player, &PassPlayer::phaseChanged, this, &TensorPass::phaseChanged);
    connect(&m_player, &PassPlayer::activeGpuChanged, this, &TensorPass::activeGpuChanged);
    connect(&m_player, &PassPlayer::playingChanged, this, &TensorPass::playingChanged);
    connect(&m_player, &PassPlayer::oneAtATimeChanged, this, &TensorPass::oneAtATimeChanged);
    connect(&m_player, &PassPlayer::stepDurationChanged, this, &TensorPass::stepDurationChanged);
    connect(&m_ring, &RingViewModel::said, this, &TensorPass::announce);
    m_player.load(gpus());
}

void TensorPass::classBegin()
{
    // Defer validation to componentComplete(), so that QML can set the properties in any order.
    m_complete = false;
    m_player.fit(mostTensorGpus);
}

void TensorPass::componentComplete()
{
    takeWantedShape();
    m_player.fit(gpus());
    m_complete = true;
}

void TensorPass::setGpus(int gpus)
{
    want(&TensorShape::gpus, gpus);
}

void TensorPass::setRows(int rows)
{
    want(&TensorShape::rows, rows);
}

void TensorPass::setColumns(int columns)
{
    want(&TensorShape::columns, columns);
}

void TensorPass::setSplit(SplitKind split)
{
    want(&TensorShape::split, static_cast<Split>(std::clamp(split, Columns, Mlp)));
}

void TensorPass::takeWantedShape()
{
    setSetup({.shape = m_wantedShape, .seed = seed(), .edits = m_setup.edits});
}

void TensorPass::setSeed(int seed)
{
    if (seed == m_setup.seed)
        return;
    const TensorShape wanted = m_wantedShape;
    setSetup({.shape = m_setup.shape, .seed = seed});
    m_wantedShape = wanted;
}

void TensorPass::setLabels(bool labels)
{
    if (std::exchange(m_labels, labels) != labels)
        emit labelsChanged();
}

void TensorPass::setAnnouncer(Announcer* announcer)
{
    if (std::exchange(m_announcer, announcer) != announcer)
        emit announcerChanged();
}

void TensorPass::choose(Dimension dimension, const QString& typed)
{
    const Limit& limit = limits.at(dimension);
    const Read<int> value = io::readCount(io::fromLocalNumbers(typed), limit.allowed, tr(limit.name));
    if (!value) {
        refuse(value.error());
        return;
    }
    TensorSetup chosen = m_setup;
    chosen.shape.*limit.value = *value;
    setSetup(chosen);
}

void TensorPass::chooseSplit(SplitKind split)
{
    TensorSetup chosen = m_setup;
    chosen.shape.split = static_cast<Split>(split);
    setSetup(chosen);
}

void TensorPass::reshuffle()
{
    announce(tr("W and x have new numbers."));
    setSetup({.shape = m_setup.shape, .seed = seedAfter(seed())});
}

bool TensorPass::type(const QString& key)
{
    const std::optional<Cell> cell = m_tables.picked();
    if (!cell || !m_tables.editing() || key.size() != 1)
        return false;
    const int value = m_pass.at(*cell);
    if (key.front().isDigit())
        setFocusedCell(key.front().digitValue());
    else if (key == u"-" || key == u"+")
        setFocusedCell(key == u"-" ? -value : std::abs(value));
    else
        return false;
    return true;
}

void TensorPass::nudge(int amount)
{
    if (const auto cell = m_tables.picked();
        cell && m_tables.editing() && allowedCellValue.contains(m_pass.at(*cell) + amount))
        setFocusedCell(m_pass.at(*cell) + amount);
}

void TensorPass::setFocusedCell(int value)
{
    const Cell cell = *m_tables.picked();
    announce(tr("%1: %2.").arg(text::cellPlace(m_pass, cell), text::integer(value)));
    if (value == m_pass.at(cell))
        return;
    TensorSetup edited = m_setup;
    edited.edits[cell] = value;
    setSetup(edited);
}

bool TensorPass::setSetup(const TensorSetup& setup)
{
    if (const auto error = errorIn(setup.shape))
        return refuse(*error);
    dismissProblem();
    m_wantedShape = setup.shape;
    if (setup == m_setup)
        return true;

    const TensorSetup before = std::exchange(m_setup, setup);
    show(before.shape != m_setup.shape);
    if (before.shape != m_setup.shape)
        announce(text::shapeSentence(m_setup.shape));
    if (before.shape.gpus != gpus())
        emit gpusChanged();
    if (before.shape.rows != rows())
        emit rowsChanged();
    if (before.shape.columns != columns())
        emit columnsChanged();
    if (before.shape.split != m_setup.shape.split)
        emit splitChanged();
    if (before.seed != seed())
        emit seedChanged();
    emit setupChanged();
    return true;
}

void TensorPass::setVeil(Veil veil)
{
    const Veil before = std::exchange(m_veil, veil);
    m_tables.setEditable(veil == NoVeil);
    if (before != veil)
        show((before == OverCut) != (veil == OverCut));
}

void TensorPass::show(bool reshaped)
{
    TensorSetup visible = m_setup;
    if (m_veil == OverCut)
        visible.shape.gpus = 1;
    m_pass = runPass(visible);
    if (reshaped && m_complete)
        m_player.load(visible.shape.gpus);
    else
        m_tables.refresh();
    m_ring.close();
    emit shown();
}

void TensorPass::hold(int gpu)
{
    if (m_veil != NoVeil || gpus() == 1)
        return;
    m_player.hold(gpu == heldGpu() || gpu >= gpus() ? PassPlayer::allGpus : gpu);
}

void TensorPass::holdNeighbour(int offset)
{
    hold(heldGpu() == PassPlayer::allGpus && offset < 0 ? gpus() - 1 : heldGpu() + offset);
}

int TensorPass::heldGpu() const
{
    return phase() == PassPlayer::Compute ? activeGpu() : PassPlayer::allGpus;
}

void TensorPass::openRing()
{
    m_player.pause();
    if (hasRing())
        m_ring.open(m_pass.partials);
}

void TensorPass::retranslate()
{
    m_tables.refresh();
    m_ring.refresh();
    emit shown();
    dismissProblem();
}

bool TensorPass::refuse(const InputError& error)
{
    m_problem = error;
    announce(problem());
    emit problemChanged();
    return false;
}

QString TensorPass::problem() const
{
    return m_problem ? text::describe(*m_problem) : QString();
}

void TensorPass::dismissProblem()
{
    if (std::exchange(m_problem, std::nullopt))
        emit problemChanged();
}

QString TensorPass::collectiveName() const
{
    return text::collectiveName(m_pass.collective);
}

QStringList TensorPass::phaseNames() const
{
    QStringList names{tr("Idle"), tr("Compute"), m_veil == NoVeil ? collectiveName() : tr("Collective"),
                      tr("Done")};
    if (m_pass.collective == Collective::None)
        names.removeAt(PassPlayer::AllReduce);
    return names;
}

QStringList TensorPass::phaseCaptions() const
{
    if (m_pass.collective == Collective::None)
        return {tr("x waits"), tr("W multiplies x"), tr("Y is ready")};
    const QString combining = m_veil != NoVeil                             ? tr("the GPUs talk")
                              : m_pass.collective == Collective::AllReduce ? tr("partials are summed")
                                                                           : tr("slices are joined");
    return {tr("x waits, W is cut"), tr("each GPU multiplies"), combining, tr("every GPU has Y")};
}

QString TensorPass::comparison() const
{
    return text::comparison(m_pass);
}

QString TensorPass::megatronNote() const
{
    return text::megatronNote(m_setup.shape.split);
}

QString TensorPass::phaseSentence() const
{
    switch (m_player.phase()) {
    case PassPlayer::Idle: return tr("Idle. Nothing has been computed yet.");
    case PassPlayer::Compute:
        return tr("Compute. %1").arg(text::computeSentence(m_pass, m_player.activeGpu()));
    case PassPlayer::AllReduce: return tr("%1. %2").arg(collectiveName(), text::collectiveSentence(m_pass));
    case PassPlayer::Done: break;
    }
    return tr("Done. %1").arg(comparison());
}

QString TensorPass::summary() const
{
    return text::paragraph({text::shapeSentence(m_setup.shape), phaseSentence()});
}

void TensorPass::announce(const QString& sentence)
{
    if (m_announcer != nullptr && m_complete)
        m_announcer->announce(sentence);
}

void TensorPass::narrate(PassPlayer::Move move)
{
    // Before componentComplete(), the player may be on a GPU that the pass does not have yet.
    if (!m_complete)
        return;
    using enum Playback::Move;
    if (move == Forward || move == Back || move == Reset)
        announce(phaseSentence());
    else if (move == Paused)
        announce(tr("Paused. %1").arg(phaseSentence()));
    if ((move != Started && move != Ticked && move != Resumed) || m_announcer == nullptr)
        return;
    // During playback a step is too short for a full sentence, so only the last step gets one.
    if (m_player.phase() == PassPlayer::Done)
        m_announcer->append(phaseSentence());
    else if (m_player.phase() == PassPlayer::Compute && m_player.activeGpu() != PassPlayer::allGpus)
        m_announcer->append(tr("GPU %1 computes.").arg(text::number(m_player.activeGpu())));
    else
        m_announcer->append(tr("%1.").arg(phaseNames().value(m_player.phase())));
}

} // namespace shardwise
