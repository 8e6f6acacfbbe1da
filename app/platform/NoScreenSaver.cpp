#include "platform/ScreenSaver.h"

namespace shardwise {

std::unique_ptr<QObject> inhibitScreenSaver()
{
    return nullptr;
}

} // namespace shardwise
