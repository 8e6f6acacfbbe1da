#include "scenes/decide/DecideState.h"

#include "text/Tr.h"

using namespace Qt::StringLiterals;

namespace shardwise {
namespace {

QList<ScreenPart> partsOfDecide()
{
    return {{u"diagram"_s, Tr::tr("the diagram"), u"diagram"_s},
            {u"figures"_s, Tr::tr("the memory and overhead"), u"verdictFigures"_s},
            {u"gpu"_s, Tr::tr("the GPU type"), u"gpuTypeStrip"_s},
            {u"gpus"_s, Tr::tr("the GPU count"), u"gpuCountStrip"_s},
            {u"memory"_s, Tr::tr("the training memory"), u"memorySummary"_s},
            {u"model"_s, Tr::tr("the model size"), u"modelStrip"_s},
            {u"questions"_s, Tr::tr("the three questions"), u"questions"_s}};
}

} // namespace

ScreenFormat decideFormat()
{
    return {.key = u"decide"_s, .parts = partsOfDecide};
}

} // namespace shardwise
