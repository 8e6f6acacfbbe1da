#include "viewmodels/cluster/SizingViewModel.h"

#include "io/TypedText.h"
#include "text/Format.h"
#include "text/InputError.h"
#include "text/decide/SizingText.h"
#include "text/decide/VerdictText.h"
#include "text/plan/LayoutText.h"
#include "viewmodels/plan/LayoutDetail.h"

namespace shardwise {

SizingViewModel::SizingViewModel(const Scenario& scenario, QObject* parent)
    : QObject(parent), m_scenario(scenario)
{
    connect(&scenario, &Scenario::modelOrHardwareChanged, this, &SizingViewModel::sizeAgain);
    connect(&m_lead, &LeadSearch::found, this, &SizingViewModel::changed);
    sizeAgain();
}

void SizingViewModel::sizeAgain()
{
    const auto hardware = m_scenario.hardware();
    const bool ready = hardware && m_scenario.model();
    m_model = m_scenario.model().value_or(Model());
    m_hardware = hardware.value_or(Hardware());
    m_sizing = ready ? sizeModel(m_model, m_hardware, m_state.basis, m_state.backward) : Sizing();
    m_stepper.load(ready ? text::sizingStepCount : 0);
    m_lead.load(m_model, m_hardware,
                m_sizing.result && forTraining() ? std::optional(m_sizing.result->fitCheck) : std::nullopt);
    setLayoutIndex(0);
}

std::vector<Layout> SizingViewModel::offered() const
{
    if (!m_sizing.result)
        return {};
    std::vector<Layout> list{m_sizing.result->layout};
    if (m_sizing.result->rival)
        list.push_back(*m_sizing.result->rival);
    return list;
}

std::optional<FitCheck> SizingViewModel::shownFitCheck() const
{
    return m_sizing.result ? std::optional(tryInTraining(m_model, m_hardware, offered()[layoutIndex()]))
                           : std::nullopt;
}

void SizingViewModel::setLayoutIndex(int index)
{
    m_state.rivalShown = index == 1;
    refresh();
}

void SizingViewModel::refresh()
{
    if (m_sizing.result)
        m_ranks.show(offered()[layoutIndex()], m_model.shape.layers(), m_hardware);
    m_cards.refresh();
    emit changed();
}

void SizingViewModel::restore(const SizingState& state)
{
    m_state = state;
    sizeAgain();
    setLayoutIndex(state.rivalShown ? 1 : 0);
}

QString SizingViewModel::backward() const
{
    return m_state.backward ? text::number(*m_state.backward) : QString();
}

void SizingViewModel::setForTraining(bool training)
{
    m_state.basis = training ? Basis::Training : Basis::Weights;
    sizeAgain();
}

QString SizingViewModel::typeBackwardSeconds(const QString& typed)
{
    const Read<double> seconds =
        io::readNumber(io::fromLocalNumbers(typed), allowedBackwardSeconds, tr("Backward pass"));
    if (!seconds && !typed.trimmed().isEmpty())
        return text::describe(seconds.error());
    if (const auto backward = seconds ? std::optional(*seconds) : std::nullopt;
        std::exchange(m_state.backward, backward) != backward) {
        // Only the last step depends on it, so the walk stays where it is.
        const int step = m_stepper.step();
        sizeAgain();
        m_stepper.goToStep(step);
    }
    return {};
}

int SizingViewModel::questionCount() const
{
    return text::sizingStepCount;
}

WalkStep SizingViewModel::step(int index) const
{
    return {.words = text::wordSizingStep(m_sizing, index), .answer = answerOfStep(m_sizing, index)};
}

QString SizingViewModel::exchange() const
{
    return text::exchangeReason(m_sizing);
}

QString SizingViewModel::rivalNote() const
{
    return offered().size() > 1
               ? tr("%1 works too, and halves the weights on each GPU.").arg(layouts().constLast())
               : QString();
}

QString SizingViewModel::verdict() const
{
    return text::paragraph({text::sizingVerdict(m_sizing, m_hardware.gpu), rivalNote()});
}

QList<Segment> SizingViewModel::axes() const
{
    return m_sizing.result ? axesOf(m_sizing.result->layout) : QList<Segment>();
}

QString SizingViewModel::load() const
{
    return text::paragraph({text::sizingLoad(m_sizing, m_hardware.gpu), rivalNote()});
}

QString SizingViewModel::warning() const
{
    return text::sizingCaution(m_sizing, m_hardware.gpu);
}

QString SizingViewModel::spokenVerdict() const
{
    return text::paragraph({tr("Result: %1").arg(verdict()), warning(), lead()});
}

QStringList SizingViewModel::layouts() const
{
    QStringList names;
    for (const Layout& layout : offered())
        names << text::layoutName(layout);
    return names;
}

QString SizingViewModel::limit() const
{
    return m_sizing.checks.empty() ? QString() : text::decimalMemory(m_sizing.checks.front().limit);
}

QList<SizeCell> SizingViewModel::memoryGrid() const
{
    QList<SizeCell> cells;
    for (const int tp : m_sizing.checks.empty() ? QList<int>() : gridDegrees()) {
        for (const int pp : gridDegrees()) {
            const QString degrees = tr("TP %1 by PP %2").arg(tp).arg(pp);
            SizeCell cell{.speech =
                              tr("%1 does not divide the %2.").arg(degrees, text::gpuCount(m_hardware.gpus))};
            if (Layout::create(m_hardware.gpus, {.tp = tp, .pp = pp})) {
                const SizingCheck check = checkSize(m_model, m_hardware, m_state.basis, tp, pp);
                cell = {.amount = text::decimalMemory(check.need),
                        .fits = check.answer(),
                        .slow = check.tp > m_hardware.interconnect.fastGroup};
                cell.speech =
                    text::paragraph({(cell.fits ? tr("%1: %2, which fits.") : tr("%1: %2, too large."))
                                         .arg(degrees, cell.amount),
                                     cell.slow ? tr("That TP would cross slow links.") : QString()});
            }
            cells << cell;
        }
    }
    return cells;
}

} // namespace shardwise
