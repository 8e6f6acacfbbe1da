#pragma once

#include "core/model/Model.h"
#include "io/model/Hub.h"
#include "text/InputError.h"

#include <QNetworkAccessManager>

#include <functional>

namespace shardwise::io {

/// Fetches a model's config.json, which is the only connection that Shardwise makes. It stops when it is
/// destroyed.
class HubDownload {
public:
    using Done = std::function<void(const Read<Model>&)>;

    /// `done` is called once, from the event loop. A config that reads is kept for the next time.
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
    QObject m_alive; ///< It goes first, so that no reply is heard while the manager aborts it.
};

} // namespace shardwise::io
