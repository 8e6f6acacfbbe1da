#pragma once

#include "io/export/Recipe.h"

#include <QLocale>
#include <QStringList>

namespace shardwise::io {

/// The lines of a bash array, and what they cannot say.
class MegatronArguments {
public:
    void flag(const char* name, bool wanted = true)
    {
        if (wanted)
            m_lines << QStringLiteral("    --") + QLatin1StringView(name);
    }
    void set(const char* name, const QString& value)
    {
        flag(name);
        m_lines.last() += u' ' + value;
    }
    void set(const char* name, int value) { set(name, QString::number(value)); }
    void set(const char* name, double value)
    {
        set(name, QString::number(value, 'f', QLocale::FloatingPointShortest));
    }

    /// Something of the model that has no flag.
    void lack(const QString& what, bool lacking = true)
    {
        if (lacking)
            m_lacking << what;
    }

    [[nodiscard]] const QStringList& lines() const { return m_lines; }
    [[nodiscard]] const QStringList& lacking() const { return m_lacking; }

private:
    QStringList m_lines;
    QStringList m_lacking;
};

/// Megatron-LM's defaults are GPT-2's, so whatever differs has to be said.
void addModel(MegatronArguments& arguments, const ModelShape& shape, const Recipe& recipe);

} // namespace shardwise::io
