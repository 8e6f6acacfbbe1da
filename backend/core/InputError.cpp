#include "core/InputError.h"

namespace shardwise {
namespace {

template <typename Kind>
void takeIfHeld(const std::any& held, FaultKind& found)
{
    if (const Kind* kind = std::any_cast<Kind>(&held))
        found = *kind;
}

template <typename... Kinds>
void takeAnyOf(std::type_identity<std::variant<Kinds...>> /*kinds*/, const std::any& held, FaultKind& found)
{
    (takeIfHeld<Kinds>(held, found), ...);
}

} // namespace

FaultKind Fault::kind() const
{
    FaultKind found;
    takeAnyOf(std::type_identity<FaultKind>(), m_kind, found);
    takeAnyOf(std::type_identity<fault::Paste>(), m_kind, found);
    takeAnyOf(std::type_identity<fault::Document>(), m_kind, found);
    return found;
}

} // namespace shardwise
