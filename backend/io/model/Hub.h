#pragma once

#include <QUrl>

#include <chrono>
#include <optional>

/// The Hugging Face Hub's names, cache and environment, as huggingface_hub has them. Nothing here connects.
namespace shardwise::io {

struct HubModel {
    QString repository; ///< "Qwen/Qwen3-32B".
    QString revision = QStringLiteral("main");

    /// Parses a repository name, or the URL of a model's page or of one of its files.
    [[nodiscard]] static std::optional<HubModel> named(const QString& typed);

    [[nodiscard]] QString name() const { return repository.section(u'/', 1); }
    [[nodiscard]] QUrl configUrl() const;
    /// The file in the Hub's cache, or else an earlier download. Empty if there is neither.
    [[nodiscard]] QString configOnDisk() const;
    /// Outside the Hub's cache, where a newer snapshot would hide the previous snapshot's weights.
    [[nodiscard]] QString placeOfDownload() const;
};

[[nodiscard]] QUrl hubEndpoint();
[[nodiscard]] bool isHubOffline();
/// Empty if no token is configured.
[[nodiscard]] QByteArray hubToken();
[[nodiscard]] std::chrono::seconds hubTimeout();

} // namespace shardwise::io
