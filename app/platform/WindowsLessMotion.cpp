#include "platform/LessMotion.h"

#include <windows.h>

namespace shardwise {

bool systemPrefersLessMotion()
{
    BOOL animates = TRUE;
    SystemParametersInfoW(SPI_GETCLIENTAREAANIMATION, 0, &animates, 0);
    return animates == FALSE;
}

} // namespace shardwise
