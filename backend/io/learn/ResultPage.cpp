#include "io/learn/ResultPage.h"

#include "io/learn/HtmlPage.h"
#include "text/Tr.h"

namespace shardwise::io {

QByteArray resultPage(const text::Result& result, const QString& student)
{
    return htmlPage(Tr::tr("Result of %1").arg(result.title), [&](QXmlStreamWriter& html) {
        QList<std::pair<QString, QString>> facts{{Tr::tr("Name"), student},
                                                 {Tr::tr("Date"), result.time.date().toString(Qt::ISODate)}};
        if (result.seed)
            facts.emplace_back(Tr::tr("Round"), QString::number(*result.seed));
        facts.emplace_back(Tr::tr("Result"), text::resultScore(result));
        writeFacts(html, facts);
        Element(html, "p").write(text::resultCaveat());
        for (int number = 1; const text::Result::Entry& entry : result.entries) {
            const Element section(html, "section");
            Element(html, "h2").write(Tr::tr("%1. %2").arg(number++).arg(entry.question.prompt));
            if (!entry.question.given.isEmpty())
                Element(html, "p").write(entry.question.given);
            Element(html, "p").write(text::entryOutcome(entry));
        }
    });
}

} // namespace shardwise::io
