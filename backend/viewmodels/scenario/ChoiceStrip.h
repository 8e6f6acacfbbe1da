#pragma once

#include <QObject>
#include <QStringList>
#include <QtQml/qqmlregistration.h>

namespace shardwise {

/// The chips of one setting: the fixed options, then the latest custom value. The custom chip stays when the
/// user picks another, so an imported model is one key away.
class ChoiceStrip : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A view model provides it.")
    Q_PROPERTY(QStringList labels READ labels NOTIFY changed)
    Q_PROPERTY(int optionCount READ optionCount NOTIFY changed)
    Q_PROPERTY(int currentIndex READ currentIndex NOTIFY changed)

public:
    struct Entry {
        QString key; ///< Empty for no choice.
        QString label;
    };

    ChoiceStrip(QStringList options, QObject* parent);

    [[nodiscard]] QStringList options() const { return m_options; }
    [[nodiscard]] int optionCount() const { return static_cast<int>(m_options.size()); }
    [[nodiscard]] QStringList labels() const;

    /// -1 while nothing is chosen.
    [[nodiscard]] int currentIndex() const;

    void setOptions(const QStringList& options);
    void setCurrent(const Entry& current);

    Q_INVOKABLE void choose(int index);

signals:
    void changed();
    void optionsChanged();
    void chosen(const QString& key);

private:
    [[nodiscard]] int optionIndexOf(const Entry& entry) const;
    [[nodiscard]] bool hasExtra() const;

    QStringList m_options;
    Entry m_current;
    Entry m_extra;
};

} // namespace shardwise
