#include "viewmodels/ScreenList.h"

#include "scenes/decide/DecideState.h"
#include "viewmodels/cluster/ClusterViewModel.h"
#include "viewmodels/decide/DecideViewModel.h"
#include "viewmodels/learn/LearnViewModel.h"
#include "viewmodels/plan/PlanViewModel.h"
#include "viewmodels/simulate/SimulateViewModel.h"
#include "viewmodels/tensor/TensorViewModel.h"

namespace shardwise {

QList<ScreenEntry> builtInScreens()
{
    return {
        ScreenEntry::of<DecideViewModel>(decideFormat()),
        ScreenEntry::of<TensorViewModel>(tensorFormat()),
        ScreenEntry::of<SimulateViewModel>(simulateFormat()),
        ScreenEntry::of<ClusterViewModel>(clusterFormat()),
        ScreenEntry::of<PlanViewModel>(planFormat()),
        ScreenEntry::of<LearnViewModel>(learnFormat()),
    };
}

} // namespace shardwise
