#include "viewmodels/simulate/ZeroView.h"

#include "io/topics/ZeroTopic.h"

namespace shardwise {

ZeroView::ZeroView(const io::Experiment& experiment, int seed, QObject* parent)
    : TrainingView(experiment, experiment.as<io::ZeroSettings>().setup(seed), parent)
{
    for (int step = 0; step <= run().replay.lastStep() + 1; ++step)
        m_held << run().held(0, step).total();
    sim::StepSetup plain = setup();
    plain.zero = ZeroStage::None;
    m_withoutZero = sim::runStep(plain).held(0, 0).total();
}

QList<int> ZeroView::kept() const
{
    const sim::Held counts = run().held(0, 0);
    return {counts.weights, counts.gradients, counts.optimizer};
}

QString ZeroView::samples(int gpu) const
{
    const int first = setup().samplesOf(gpu, 0).begin;
    const int last = setup().samplesOf(gpu, setup().microBatches - 1).end - 1;
    return first == last ? tr("sample %1").arg(first) : tr("samples %1–%2").arg(first).arg(last);
}

} // namespace shardwise
