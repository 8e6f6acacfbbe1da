#include "viewmodels/decide/DecideViewModel.h"

#include "core/decide/Decide.h"
#include "text/Format.h"
#include "text/ScenarioText.h"
#include "text/cluster/ClusterText.h"
#include "text/decide/VerdictText.h"
#include "viewmodels/walk/WalkNarrator.h"

using namespace Qt::StringLiterals;

namespace shardwise {

DecideViewModel::DecideViewModel(QObject* parent)
    : Screen(parent),
      m_modelStrip(Scenario::usualSizes(), this),
      m_gpuCountStrip({u"1"_s, u"4"_s, u"8"_s, u"64"_s, u"256"_s, u"1024"_s}, this),
      m_gpuTypeStrip({u"A100-40GB"_s, u"A100-80GB"_s, u"H100-80GB"_s}, this)
{
    connect(&m_modelStrip, &ChoiceStrip::chosen, this, &DecideViewModel::setModel);
    connect(&m_gpuCountStrip, &ChoiceStrip::chosen, this,
            [this](const QString& key) { m_scenario->chooseGpuCount(key); });
    connect(&m_gpuTypeStrip, &ChoiceStrip::chosen, this, &DecideViewModel::setGpuType);
    connect(&m_modelStrip, &ChoiceStrip::optionsChanged, this, &DecideViewModel::modelOptionsChanged);
    connect(&m_gpuCountStrip, &ChoiceStrip::optionsChanged, this, &DecideViewModel::gpuCountOptionsChanged);
    connect(&m_gpuTypeStrip, &ChoiceStrip::optionsChanged, this, &DecideViewModel::gpuTypeOptionsChanged);
    connect(&m_stepper, &WalkStepper::moved, this, [this](WalkStepper::Move move) {
        if (m_announcer != nullptr)
            narrate(move, m_walk, m_stepper, *m_announcer);
    });
    connect(&m_stepper, &WalkStepper::stuck, this, [this] { announce(whyStuck(m_stepper)); });
    connect(&m_lead, &LeadSearch::found, this, &DecideViewModel::leadChanged);
    setScenario(nullptr);
}

DecideViewModel::DecideViewModel(const ScreenContext& context) : DecideViewModel()
{
    m_sessionAnnouncer = &context.announcer;
    setScenario(&context.scenario);
    setFilePicker(context.filePicker);
}

DecideViewModel::~DecideViewModel()
{
    m_scenario->disconnect(this);
}

void DecideViewModel::setScenario(Scenario* scenario)
{
    if (scenario == nullptr)
        scenario = &m_ownScenario;
    if (scenario == m_scenario)
        return;
    if (m_scenario != nullptr)
        m_scenario->disconnect(this);
    m_scenario = scenario;

    connect(scenario, &QObject::destroyed, this, [this] { setScenario(nullptr); });
    connect(scenario, &Scenario::modelChanged, this, &DecideViewModel::modelChanged);
    connect(scenario, &Scenario::gpuCountChanged, this, &DecideViewModel::gpuCountChanged);
    connect(scenario, &Scenario::gpuChanged, this, &DecideViewModel::gpuTypeChanged);
    connect(scenario, &Scenario::refused, this, &DecideViewModel::announce);
    connect(scenario, &Scenario::modelOrHardwareChanged, this, [this] {
        decideAgain();
        announce(text::paragraph({choicesInBrief(), modelWarning()}));
    });

    decideAgain();
    emit scenarioChanged();
    emit modelChanged();
    emit gpuCountChanged();
    emit gpuTypeChanged();
}

void DecideViewModel::setAnnouncer(Announcer* announcer)
{
    if (std::exchange(m_announcer, announcer) != announcer)
        emit announcerChanged();
}

void DecideViewModel::setFilePicker(FilePicker* filePicker)
{
    if (std::exchange(m_filePicker, filePicker) != filePicker)
        emit filePickerChanged();
}

QVariantList DecideViewModel::gpuCountOptions() const
{
    QVariantList counts;
    for (const QString& option : m_gpuCountStrip.options())
        counts << option.toInt();
    return counts;
}

void DecideViewModel::setGpuCountOptions(const QVariantList& options)
{
    QStringList keys;
    for (const QVariant& count : options)
        keys << QString::number(count.toInt());
    m_gpuCountStrip.setOptions(keys);
}

void DecideViewModel::showChoices()
{
    const auto& chosenModel = m_scenario->model();
    const auto& gpu = m_scenario->gpu();
    m_modelStrip.setCurrent({model(), chosenModel ? text::modelName(*chosenModel) : QString()});
    m_gpuCountStrip.setCurrent(
        {gpuCount() > 0 ? QString::number(gpuCount()) : QString(), text::number(gpuCount())});
    m_gpuTypeStrip.setCurrent({gpuType(), gpu ? text::gpuName(*gpu) : QString()});
}

void DecideViewModel::decideAgain()
{
    const auto& chosenModel = m_scenario->model();
    const auto hardware = m_scenario->hardware();
    m_decision = chosenModel && hardware ? std::optional(decide(*chosenModel, *hardware)) : std::nullopt;

    // Reset the stepper first, so that the old verdict is hidden while the new one is loaded.
    m_stepper.load(m_decision ? static_cast<int>(m_decision->checks.size()) : 0);
    m_lead.load(chosenModel.value_or(Model()), hardware.value_or(Hardware()), pick());
    showDecision();
}

void DecideViewModel::showDecision()
{
    if (m_decision)
        m_diagram.show(*m_decision);
    showChoices();
    emit decided();
    emit leadChanged();
}

void DecideViewModel::announce(const QString& sentence)
{
    if (m_announcer != nullptr)
        m_announcer->announce(sentence);
}

QString DecideViewModel::missing() const
{
    QStringList choices;
    if (!m_scenario->model())
        choices << tr("a model size");
    if (gpuCount() == 0)
        choices << tr("a GPU count");
    if (!m_scenario->gpu())
        choices << tr("a GPU type");
    return choices.isEmpty() ? QString() : tr("Choose %1 first.").arg(text::listOf(choices));
}

QString DecideViewModel::title() const
{
    return m_scenario->state().title();
}

QString DecideViewModel::modelFacts() const
{
    const auto& chosen = m_scenario->model();
    return chosen && chosen->origin != Model::Origin::Size
               ? tr("%1 parameters").arg(text::parameterCount(chosen->parameters))
               : QString();
}

QString DecideViewModel::modelWarning() const
{
    const auto& chosen = m_scenario->model();
    return chosen ? text::modelWarning(*chosen) : QString();
}

QString DecideViewModel::clusterNote() const
{
    if (!m_decision || !m_scenario->knowsCluster())
        return {};
    return text::paragraph({text::wiring(m_decision->hardware), m_scenario->clusterCaution()});
}

MemorySummary DecideViewModel::memory() const
{
    return m_decision ? MemorySummary::of(*m_decision) : MemorySummary();
}

Verdict DecideViewModel::verdict() const
{
    return m_decision ? Verdict::of(*m_decision) : Verdict();
}

QString DecideViewModel::choicesInBrief() const
{
    if (!m_decision)
        return missing();
    const MemorySummary figures = memory();
    return tr("%1. Training takes %2 GiB; %3 is usable on each GPU.")
        .arg(title(), figures.total, figures.usableMemory);
}

QString DecideViewModel::summary() const
{
    if (m_stepper.phase() == WalkStepper::Result)
        return text::paragraph({tr("%1.").arg(title()), m_walk.spokenVerdict(), lead()});
    const int active = m_stepper.activeQuestion();
    return text::paragraph({choicesInBrief(), active < 0
                                                  ? QString()
                                                  : text::numberedQuestion(active, m_walk.questionCount(),
                                                                           m_walk.step(active).words.title)});
}

QString DecideViewModel::reason() const
{
    return reasonOf(m_walk, m_stepper);
}

QString DecideViewModel::brief() const
{
    if (!m_decision)
        return missing();
    return m_stepper.phase() == WalkStepper::Result
               ? tr("%1: %2. F2 says more.").arg(title(), text::headline(*m_decision))
               : tr("%1. Ctrl+Enter evaluates. F2 says more.").arg(title());
}

void DecideViewModel::evaluate()
{
    if (ready())
        m_stepper.toggle();
    else
        announce(missing());
}

void DecideViewModel::takeGpuCount(int count)
{
    if (m_scenario->setGpuCount(count))
        m_stepper.start();
}

void DecideViewModel::retranslate()
{
    m_cards.refresh();
    showDecision();
}

std::optional<FitCheck> DecideViewModel::pick() const
{
    return m_decision && m_decision->fit() != nullptr ? std::optional(m_decision->fit()->fitCheck)
                                                      : std::nullopt;
}

QList<Frame> DecideViewModel::frames() const
{
    const int last = m_stepper.lastStep();
    const QString now = summary();
    QList<Frame> all;
    for (int step = 0; step <= last; ++step)
        all << Frame{.name = u"Cards"_s, .step = step, .speech = now};
    if (ready()) {
        all << Frame{.name = u"Verdict"_s, .step = last, .speech = now}
            << Frame{.name = u"Memory"_s, .step = last, .speech = memory().speech, .aside = true};
    }
    return all;
}

Frame DecideViewModel::frameFor(const QString& part, int step) const
{
    const bool onCards = part == u"questions" || part == u"memory";
    return firstFrameOf({onCards ? u"Cards"_s : u"Verdict"_s, u"Cards"_s}, step);
}

} // namespace shardwise
