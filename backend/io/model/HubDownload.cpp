#include "io/model/HubDownload.h"

#include "io/Causes.h"
#include "io/TextFile.h"
#include "io/model/ModelSource.h"
#include "text/Tr.h"

#include <QCoreApplication>
#include <QDir>
#include <QNetworkReply>

using namespace Qt::StringLiterals;

namespace shardwise::io {
namespace {

QString hubHost()
{
    return text::excerpt(hubEndpoint().host(), 100);
}

bool sameOrigin(const QUrl& one, const QUrl& other)
{
    const int usualPort = one.scheme() == u"https" ? 443 : 80;
    return one.scheme() == other.scheme() && one.host() == other.host()
           && one.port(usualPort) == other.port(usualPort);
}

/// Qt would also follow a redirect to a local file, or from HTTPS to HTTP.
bool mayFollow(const QUrl& from, const QUrl& to)
{
    return to.scheme() == u"https" || (to.scheme() == u"http" && from.scheme() == u"http");
}

} // namespace

HubDownload::HubDownload(HubModel model, Done done) : m_model(std::move(model)), m_done(std::move(done))
{
    QObject::connect(&m_network, &QNetworkAccessManager::finished, &m_alive,
                     [this](QNetworkReply* reply) { take(*reply); });
    // Follow redirects by hand, because Qt would forward the token to another host.
    m_network.setRedirectPolicy(QNetworkRequest::ManualRedirectPolicy);
    m_network.setAutoDeleteReplies(true);
    m_network.setTransferTimeout(static_cast<int>(std::chrono::milliseconds(hubTimeout()).count()));
    QMetaObject::invokeMethod(
        &m_network,
        [this] {
            if (isHubOffline())
                m_done(failure(
                    Tr::tr("nothing is downloaded while HF_HUB_OFFLINE or TRANSFORMERS_OFFLINE is set.")));
            else if (const QUrl url = m_model.configUrl(); !mayFollow(url, url) || url.host().isEmpty())
                m_done(
                    failure(Tr::tr("HF_ENDPOINT must be an address that starts with https:// or http://.")));
            else
                request(url);
        },
        Qt::QueuedConnection);
}

void HubDownload::request(const QUrl& url)
{
    QNetworkRequest wanted(url);
    wanted.setHeader(QNetworkRequest::UserAgentHeader,
                     u"shardwise/"_s + QCoreApplication::applicationVersion());
    if (!m_token.isEmpty() && sameOrigin(url, hubEndpoint()))
        wanted.setRawHeader("Authorization", "Bearer " + m_token);
    QNetworkReply* reply = m_network.get(wanted);
    QObject::connect(reply, &QIODevice::readyRead, reply, [reply] {
        if (static_cast<Bytes>(reply->bytesAvailable()) > largestConfig) {
            reply->setProperty("tooLarge", true);
            reply->abort();
        }
    });
}

void HubDownload::take(QNetworkReply& reply)
{
    constexpr int mostRedirects = 10;
    const QUrl location = reply.attribute(QNetworkRequest::RedirectionTargetAttribute).toUrl();
    if (location.isEmpty())
        m_done(modelIn(reply));
    else if (const QUrl next = reply.url().resolved(location);
             ++m_redirects <= mostRedirects && mayFollow(reply.url(), next))
        request(next);
    else
        m_done(failure(Tr::tr("%1 redirects in a loop, or to an address that is less safe.").arg(hubHost())));
}

Read<Model> HubDownload::modelIn(QNetworkReply& reply) const
{
    const int status = reply.attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
    const QByteArray code = reply.rawHeader("X-Error-Code");
    if (reply.property("tooLarge").toBool())
        return failure(cause::tooLarge(largestConfig));
    if (code == "GatedRepo")
        return failure(
            m_token.isEmpty()
                ? Tr::tr("this model is gated. Accept its terms on %1, and then set HF_TOKEN or run: hf auth "
                         "login")
                      .arg(hubHost())
                : Tr::tr("this model is gated, and your token has no access to it. Accept its terms on %1.")
                      .arg(hubHost()));
    if (code == "EntryNotFound")
        return failure(Tr::tr(
            "it has no config.json. For an adapter or a GGUF file, name the model that it was made from."));
    // The Hub does not reveal whether a repository is private or missing.
    if (status == 401 || status == 404)
        return failure(Tr::tr("%1 has no such model. Check the name, and for a private one check HF_TOKEN.")
                           .arg(hubHost()));
    if (status >= 400)
        return failure(
            Tr::tr("%1 answered with the HTTP status %2.").arg(hubHost(), QString::number(status)));
    if (reply.error() == QNetworkReply::OperationCanceledError)
        return failure(Tr::tr("%1 did not answer in time. HF_HUB_DOWNLOAD_TIMEOUT sets the seconds to wait.")
                           .arg(hubHost()));
    if (reply.error() != QNetworkReply::NoError)
        return failure(Tr::tr("the connection to %1 failed (%2).")
                           .arg(hubHost(), text::excerpt(reply.errorString(), 200)));

    const QByteArray bytes = reply.readAll();
    Read<Model> model = readConfigText(decodeText(bytes), m_model.repository, m_model.name());
    // A failed cache write is harmless: the config is just downloaded again next time.
    if (const QString place = m_model.placeOfDownload(); model && QDir().mkpath(QFileInfo(place).path()))
        std::ignore = writeFile(place, bytes);
    return model;
}

} // namespace shardwise::io
