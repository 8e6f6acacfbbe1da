#include "platform/LessMotion.h"

#import <AppKit/AppKit.h>

namespace shardwise {

bool systemPrefersLessMotion()
{
    return NSWorkspace.sharedWorkspace.accessibilityDisplayShouldReduceMotion;
}

} // namespace shardwise
