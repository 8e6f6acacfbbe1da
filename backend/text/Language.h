#pragma once

namespace shardwise::text {

/// Loads the catalogue of sentences, and makes numbers follow its language. Needs a QCoreApplication.
void installLanguage();

} // namespace shardwise::text
