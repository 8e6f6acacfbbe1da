#pragma once

#include <QCoreApplication>

namespace shardwise {

/// The translation context of free functions.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(Shardwise)
};

} // namespace shardwise
