#include "text/learn/Fact.h"

#include "text/Format.h"
#include "text/Tr.h"

namespace shardwise {

Fact Fact::count(double value)
{
    return {.text = text::integer(static_cast<int>(value)), .number = value};
}

Fact Fact::share(double part)
{
    return {.text = text::percent(part), .number = 100 * part, .unit = Tr::tr("%")};
}

} // namespace shardwise
