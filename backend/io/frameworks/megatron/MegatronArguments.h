#pragma once

#include "io/export/Flags.h"
#include "io/export/Recipe.h"

#include <QLocale>
#include <QStringList>

namespace shardwise::io {

/// Megatron-LM's arguments for a model, and the model features that they cannot express.
class MegatronArguments {
public:
    void flag(const char* name, bool wanted = true)
    {
        if (wanted)
            m_values.append({QString::fromLatin1(name), true});
    }
    void set(const char* name, const QString& value) { m_values.append({QString::fromLatin1(name), value}); }
    void set(const char* name, int value) { set(name, QString::number(value)); }
    void set(const char* name, double value)
    {
        set(name, QString::number(value, 'f', QLocale::FloatingPointShortest));
    }

    /// Records a model feature that has no flag.
    void lack(const QString& what, bool lacking = true)
    {
        if (lacking)
            m_lacking << what;
    }

    [[nodiscard]] const FlagValues& values() const { return m_values; }
    [[nodiscard]] const QStringList& lacking() const { return m_lacking; }

private:
    FlagValues m_values;
    QStringList m_lacking;
};

/// Megatron-LM defaults to GPT-2's architecture, so every difference needs a flag.
void addModel(MegatronArguments& arguments, const ModelShape& shape, const Recipe& recipe);

} // namespace shardwise::io
