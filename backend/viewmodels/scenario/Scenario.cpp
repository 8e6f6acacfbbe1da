#include "viewmodels/scenario/Scenario.h"

#include "core/cluster/Wiring.h"
#include "io/TypedText.h"
#include "io/cluster/ClusterSource.h"
#include "io/cluster/GpuCatalogue.h"
#include "io/cluster/GpuDescription.h"
#include "io/cluster/GpuNames.h"
#include "io/model/ModelSource.h"
#include "text/Format.h"
#include "text/InputError.h"
#include "text/ScenarioText.h"
#include "text/cluster/ClusterText.h"

namespace shardwise {

template <typename Value>
bool Scenario::accept(Value& current, const Value& chosen, void (Scenario::*notify)())
{
    dismissProblem();
    if (current != chosen) {
        current = chosen;
        emit changed();
        if (notify != &Scenario::planChanged)
            emit modelOrHardwareChanged();
        emit(this->*notify)();
    }
    return true;
}

bool Scenario::refuse(const InputError& error)
{
    m_problem = error;
    emit problemChanged();
    emit refused(problem());
    return false;
}

void Scenario::restore(const ScenarioState& state)
{
    dismissProblem();
    if (state == m_state)
        return;
    if (state.model.value)
        m_readModels.insert(state.model.key, *state.model.value);
    if (state.gpu.value)
        m_describedGpus.insert(state.gpu.key, *state.gpu.value);
    const ScenarioState before = std::exchange(m_state, state);
    emit changed();
    ScenarioState withNewJob = before;
    withNewJob.plan = m_state.plan;
    withNewJob.pages = m_state.pages;
    if (withNewJob != m_state)
        emit modelOrHardwareChanged();
    if (before.model != m_state.model)
        emit modelChanged();
    if (before.gpu != m_state.gpu)
        emit gpuChanged();
    if (before.gpus != m_state.gpus)
        emit gpuCountChanged();
    if (before.inputs != m_state.inputs || before.typed != m_state.typed)
        emit clusterChanged();
    if (before.plan != m_state.plan || before.pages != m_state.pages)
        emit planChanged();
}

void Scenario::setCluster(const io::ClusterInputs& inputs)
{
    if (const auto listed = io::listedGpuType(inputs.cluster);
        listed && listed != io::listedGpuType(cluster()))
        setGpu(QString::fromStdString(listed->name));
    if (const auto count = inputs.cluster.gpusShown();
        count && count != cluster().gpusShown() && !clusterOverrides().gpus)
        setGpuCount(*count);
    accept(m_state.inputs, inputs, &Scenario::clusterChanged);
}

QString Scenario::clusterCaution() const
{
    const auto chosen = hardware();
    return text::paragraph({io::listedGpuNote(cluster(), gpu()),
                            chosen ? text::beyondCluster(cluster(), *chosen) : QString(),
                            text::caveats(cluster(), gpu()).isEmpty()
                                ? QString()
                                : tr("The Cluster screen has cautions about this cluster.")});
}

void Scenario::setClusterOverrides(const ClusterOverrides& facts)
{
    accept(m_state.typed, facts, &Scenario::clusterChanged);
}

void Scenario::setPlan(const PlanInputs& inputs)
{
    accept(m_state.plan, inputs, &Scenario::planChanged);
}

void Scenario::setPages(const PlanPages& pages)
{
    accept(m_state.pages, pages, &Scenario::planChanged);
}

QStringList Scenario::usualSizes()
{
    return QStringLiteral("1B 7B 13B 70B 405B").split(u' ');
}

bool Scenario::setModel(const QString& key)
{
    if (key.isEmpty())
        return accept(m_state.model, {}, &Scenario::modelChanged);
    if (m_readModels.contains(key))
        return accept(m_state.model, {key, m_readModels.value(key)}, &Scenario::modelChanged);
    return chooseModel(key);
}

bool Scenario::chooseModel(const QString& typed)
{
    // Treat "-" as a file name: only the command line may block on standard input.
    const Read<Model> model = io::findModel(typed.trimmed() == u"-" ? QStringLiteral("./-") : typed);
    if (!model)
        return refuse(model.error());
    return adoptModel(typed, *model);
}

bool Scenario::adoptModel(const QString& key, const Model& model)
{
    m_readModels.insert(key, model);
    return accept(m_state.model, {key, model}, &Scenario::modelChanged);
}

bool Scenario::openModel(const QUrl& file)
{
    return chooseModel(file.toString(QUrl::PreferLocalFile));
}

void Scenario::pickModelFile(FilePicker* picker)
{
    if (picker == nullptr)
        return;
    picker->pickToOpen(tr("Open a model's config.json"), {tr("Model configs (*.json)"), tr("All files (*)")},
                       this, [this](const QString& path) {
                           if (chooseModel(path))
                               emit modelFileOpened();
                       });
}

bool Scenario::setGpuCount(int count)
{
    return count == 0 ? accept(m_state.gpus, 0, &Scenario::gpuCountChanged)
                      : chooseGpuCount(QString::number(count));
}

bool Scenario::chooseGpuCount(const QString& typed)
{
    const Read<int> count = io::readCount(io::fromLocalNumbers(typed), allowedGpuCount, tr("GPU count"));
    return count ? accept(m_state.gpus, *count, &Scenario::gpuCountChanged) : refuse(count.error());
}

bool Scenario::setGpu(const QString& key)
{
    if (key.isEmpty())
        return accept(m_state.gpu, {}, &Scenario::gpuChanged);
    if (m_describedGpus.contains(key))
        return accept(m_state.gpu, {key, m_describedGpus.value(key)}, &Scenario::gpuChanged);
    return chooseGpu(key);
}

bool Scenario::chooseGpu(const QString& typed)
{
    const Read<GpuType> gpu = io::findGpu(typed);
    return gpu ? accept(m_state.gpu, {typed, *gpu}, &Scenario::gpuChanged) : refuse(gpu.error());
}

QList<FormField> Scenario::gpuFields()
{
    QJsonObject figures;
    return fieldsOf(io::gpuSettings(figures));
}

bool Scenario::describeGpu(const QString& name, QStringList figures)
{
    std::ranges::transform(figures, figures.begin(),
                           [](const QString& each) { return io::fromLocalNumbers(each); });
    const Read<GpuType> gpu = io::readGpuDescription(name, figures);
    if (!gpu)
        return refuse(gpu.error());
    const QString key = QString::fromStdString(gpu->name);
    m_describedGpus.insert(key, *gpu);
    return setGpu(key);
}

QString Scenario::problem() const
{
    return m_problem ? text::describe(*m_problem) : QString();
}

void Scenario::dismissProblem()
{
    if (std::exchange(m_problem, std::nullopt))
        emit problemChanged();
}

QList<Listing> Scenario::presetsMatching(const QString& typed)
{
    const QStringList names = io::presetsWith(typed);
    QList<Listing> listings;
    for (const Model& model : io::modelPresets()) {
        if (names.contains(QString::fromStdString(model.name)))
            listings << Listing{.name = text::modelName(model), .facts = text::modelSize(model)};
    }
    return listings;
}

QList<Listing> Scenario::gpus()
{
    QList<Listing> listings;
    for (const GpuType& gpu : io::gpuCatalogue())
        listings << Listing{.name = text::gpuName(gpu), .facts = text::gpuFacts(gpu)};
    return listings;
}

QList<Listing> Scenario::gpusMatching(const QString& typed)
{
    QList<Listing> listings = gpus();
    const QStringList words = typed.split(u' ', Qt::SkipEmptyParts);
    listings.removeIf([&words](const Listing& gpu) {
        const QString about = io::withoutJoints(gpu.name) + u' ' + gpu.facts;
        return !std::ranges::all_of(words, [&](const QString& word) {
            return about.contains(io::withoutJoints(word), Qt::CaseInsensitive);
        });
    });
    return listings;
}

QString Scenario::mostGpusText()
{
    return text::number(shardwise::mostGpus);
}

} // namespace shardwise
