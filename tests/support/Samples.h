#pragma once

#include "core/decide/Decision.h"
#include "io/frameworks/Frameworks.h"

#include <QString>

class QTemporaryDir;

namespace shardwise::test {

/// fixtures/toy-llama.json by hand: two vocabulary matrices, three layers and the last norm.
/// A layer is 4,096 + 2 × 1,024 + 4,096 of attention, 3 × 10,240 of MLP and two norms.
inline constexpr double toyLlamaParameters = (2 * 64'000) + (3 * (10'240 + 30'720 + 128)) + 64;

[[nodiscard]] QString fixture(const QString& name);
[[nodiscard]] QByteArray readFile(const QString& path);

/// Returns the path. Makes the folders in `name`.
QString writeFile(const QTemporaryDir& folder, const QString& name, const QByteArray& bytes);

[[nodiscard]] const io::Target& target(const QString& key);
[[nodiscard]] inline Framework framework(const QString& key)
{
    return target(key).framework;
}

[[nodiscard]] Hardware hardware(int gpus, const QString& gpu);
[[nodiscard]] CostModel costs(const QString& model, int gpus, Job job = {},
                              const QString& gpu = QStringLiteral("H100-80GB"));
[[nodiscard]] Estimate estimateOf(const CostModel& costs, const LayoutSettings& settings = {});
[[nodiscard]] Decision decision(const QString& model, int gpus,
                                const QString& gpu = QStringLiteral("A100-80GB"));

[[nodiscard]] std::optional<QString> unlessItContains(const QString& text, const auto& part)
{
    return text.contains(part) ? std::nullopt : std::optional(text);
}

} // namespace shardwise::test

/// QVERIFY(text.contains(part)), showing the text when it fails.
#define VERIFY_CONTAINS(text, part)                                                                          \
    do {                                                                                                     \
        const std::optional<QString> lacking = shardwise::test::unlessItContains(text, part);                \
        QVERIFY2(!lacking, qUtf8Printable(lacking.value_or(QString())));                                     \
    } while (false)
