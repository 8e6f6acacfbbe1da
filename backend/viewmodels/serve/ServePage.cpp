#include "viewmodels/serve/ServePage.h"

#include "io/serve/Checkpoints.h"
#include "io/serve/ServeText.h"
#include "text/Format.h"

#include <QClipboard>
#include <QGuiApplication>

namespace shardwise {

ServePage::ServePage(Scenario& scenario, Announcer& announcer, QObject* parent)
    : QObject(parent), m_scenario(scenario), m_announcer(announcer), m_form(scenario, this)
{
    connect(&m_form, &Form::refused, &announcer, &Announcer::announce);
    connect(&scenario, &Scenario::changed, this, [this] {
        if (m_shown && search())
            emit answered();
    });
}

void ServePage::setShown(bool shown)
{
    m_shown = shown;
    if (shown)
        search();
}

bool ServePage::search()
{
    const Inputs inputs{m_scenario.model(), m_scenario.hardware(), m_scenario.state().pages.workload};
    if (std::exchange(m_searched, inputs) == inputs)
        return false;
    const auto& [model, hardware, workload] = inputs;
    m_plan = model && hardware ? std::optional(planServing(io::servingOf(*model, *hardware, workload)))
                               : std::nullopt;
    m_remedies = m_plan ? remediesFor(*m_plan) : std::vector<ServingRemedy>();
    m_place = m_plan ? m_plan->recommended : 0;
    m_list.show(m_plan);
    refresh();
    return true;
}

const ServingEstimate* ServePage::open() const
{
    return m_plan && !m_plan->layouts.empty() ? &m_plan->layouts[m_place] : nullptr;
}

void ServePage::refresh()
{
    m_answer = {.headline = m_plan ? tr("No layout is possible") : tr("Choose a model and GPUs")};
    m_detail = {};
    m_plot = {};
    if (const ServingEstimate* estimate = open()) {
        m_answer = {.headline = io::servingHeadline(*estimate),
                    .outcome = io::servingOutcome(m_plan->served, *estimate)};
        m_answer.setFigures(io::servingFigures(m_plan->served, *estimate));
        m_detail = detailOf(m_plan->served, *estimate);
        m_plot = joiningPlot(*m_plan, *estimate);
    }
    emit changed();
}

QString ServePage::count() const
{
    return open() == nullptr ? QString()
                             : tr("It starts in %1 of %2 layouts. Speeds are in tokens a second.")
                                   .arg(text::number(m_list.rowCount()),
                                        text::number(static_cast<double>(m_plan->layouts.size())));
}

QStringList ServePage::remedies() const
{
    QStringList names;
    std::ranges::transform(m_remedies, std::back_inserter(names), [](const ServingRemedy& remedy) {
        const QString name = io::remedyName(remedy);
        return name.left(1).toUpper() + name.mid(1);
    });
    return names;
}

void ServePage::takeRemedy(int index)
{
    if (index < 0 || index >= std::ssize(m_remedies))
        return;
    ScenarioState state = m_scenario.state();
    state.pages.workload = m_remedies[index].workload;
    state.gpus = m_remedies[index].gpus;
    m_scenario.restore(state);
}

void ServePage::openPlace(int place)
{
    if (place < 0 || place >= m_list.rowCount())
        return;
    m_place = place;
    refresh();
}

void ServePage::step(int offset)
{
    if (const int target = m_place + offset;
        m_list.rowCount() > 0 && (target < 0 || target >= m_list.rowCount())) {
        m_announcer.announce(offset < 0 ? tr("This is the first layout.") : tr("This is the last layout."));
        return;
    }
    openPlace(m_place + offset);
    m_announcer.announce(brief());
}

void ServePage::reset()
{
    step(m_plan ? m_plan->recommended - m_place : 0);
}

QString ServePage::standing() const
{
    const QString users = io::userCount(m_scenario.state().pages.workload.users);
    if (open() == nullptr || !open()->surelyStarts())
        return tr("Serving %1 at once").arg(users);
    return open() == m_plan->best() ? tr("Recommended for %1 at once").arg(users)
                                    : tr("Place %1 for %2 at once").arg(text::number(m_place + 1), users);
}

QList<Listing> ServePage::points() const
{
    const ServingEstimate* estimate = open();
    if (estimate == nullptr)
        return m_plan && m_plan->fault ? QList<Listing>{{tr("Why"), io::faultSentence(*m_plan->fault)}}
                                       : QList<Listing>();
    const ServingModel& served = m_plan->served;
    const std::optional<ServingFault> fault = faultOf(served, estimate->layout);
    QList<Listing> all{
        {tr("Why"),
         text::paragraph({io::cacheSentence(served, *estimate), io::rivalSentence(*m_plan, *estimate)})},
        {tr("Note"),
         text::paragraph(io::servingWarnings(served) << (fault ? io::faultSentence(*fault) : QString()))},
        {tr("Checked"), io::servingChecked(served, estimate->layout)},
        {tr("Remedies"),
         m_remedies.empty()
             ? QString()
             : text::paragraph({m_plan->best()->surelyStarts()
                                    ? tr("With any of these, the cheapest first, it holds all your users.")
                                    : tr("With any of these, the cheapest first, it starts."),
                                io::quantisingCaution(m_remedies)})}};
    all.removeIf([](const Listing& point) { return point.facts.isEmpty(); });
    return all;
}

QString ServePage::pace() const
{
    return open() != nullptr ? io::paceSentence(*open()) : QString();
}

Read<io::ServerCommand> ServePage::command() const
{
    return open() != nullptr ? io::serverCommand(m_plan->served, *open())
                             : refuse(tr("Layout"), text::closed(m_answer.headline));
}

QStringList ServePage::commandLines() const
{
    return command().value_or(io::ServerCommand()).text.split(u'\n', Qt::SkipEmptyParts);
}

QString ServePage::commandNotes() const
{
    const Read<io::ServerCommand> written = command();
    return written ? text::paragraph(written->notes + io::servingWarnings(m_plan->served))
                   : text::describe(written.error());
}

void ServePage::copyCommand()
{
    if (const Read<io::ServerCommand> written = command()) {
        QGuiApplication::clipboard()->setText(written->text + u'\n');
        m_announcer.announce(
            tr("The command for %1 is copied.").arg(io::engineName(m_plan->served.workload().engine)));
    }
}

QString ServePage::brief() const
{
    return text::paragraph({text::closed(m_answer.headline), m_answer.outcome, tr("F2 says more.")});
}

QString ServePage::summary() const
{
    QStringList sentences{text::closed(standing()), text::closed(m_answer.headline), m_answer.figuresSpeech};
    std::ranges::transform(points(), std::back_inserter(sentences), &Listing::facts);
    return text::paragraph(
        sentences << (m_remedies.empty() ? QString() : text::closed(remedies().join(u"; "))));
}

void ServePage::retranslate()
{
    emit m_form.changed();
    m_list.show(m_plan);
    refresh();
}

} // namespace shardwise
