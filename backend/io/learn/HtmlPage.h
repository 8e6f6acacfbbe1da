#pragma once

#include <QXmlStreamWriter>

#include <functional>

namespace shardwise::io {

/// An element that is open for as long as this lives.
class Element {
public:
    Element(QXmlStreamWriter& html, const char* name, const char* attribute = nullptr,
            const QString& value = {})
        : m_html(html)
    {
        html.writeStartElement(QString::fromLatin1(name));
        if (attribute != nullptr)
            html.writeAttribute(QString::fromLatin1(attribute), value);
    }
    ~Element() { m_html.writeEndElement(); }
    Q_DISABLE_COPY_MOVE(Element)

    void write(const QString& words) const { m_html.writeCharacters(words); }

private:
    QXmlStreamWriter& m_html;
};

/// A page that needs no other file, with its title as the heading. Whatever is written into it stays text.
[[nodiscard]] QByteArray htmlPage(const QString& title,
                                  const std::function<void(QXmlStreamWriter&)>& writeBody);

} // namespace shardwise::io
