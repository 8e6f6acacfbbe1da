#pragma once

#include "core/model/Model.h"
#include "io/model/Hub.h"
#include "text/InputError.h"

#include <QNetworkAccessManager>

#include <functional>

namespace shardwise::io {

/// Downloads a model's config.json, the only network access in Shardwise. Destroying it cancels the download.
class HubDownload {
public:
    using Done = std::function<void(const Read<Model>&)>;

    /// `done` is called once, from the event loop. A valid config is cached on disk.
    HubDownload(HubModel model, Done done);

private:
    void request(const QUrl& url);
    void take(QNetworkReply& reply);
    [[nodiscard]] Read<Model> modelIn(QNetworkReply& reply) const;
    [[nodiscard]] Read<Model> failure(const QString& cause) const
    {
        return refuse(m_model.repository, cause);
    }

    HubModel m_model;
    Done m_done;
    QByteArray m_token = hubToken();
    int m_redirects = 0;
    QNetworkAccessManager m_network;
    QObject m_alive; ///< Destroyed before `m_network`, so aborted replies trigger no callback.
};

} // namespace shardwise::io
