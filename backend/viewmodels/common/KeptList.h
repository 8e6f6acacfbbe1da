#pragma once

#include "viewmodels/common/Listing.h"

#include <QList>
#include <QObject>
#include <QtQml/qqmlregistration.h>

#include <functional>

namespace shardwise {

/// A list of stored items, each of which the user can open or discard.
class KeptList : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A view model provides it.")
    Q_PROPERTY(QList<shardwise::Listing> rows READ rows NOTIFY changed)

public:
    using QObject::QObject;

    /// The items as of the last `refresh`.
    [[nodiscard]] QList<Listing> rows() const;
    /// Reloads the items, since another window may have changed them.
    Q_INVOKABLE void refresh();
    Q_INVOKABLE void open(int row);
    Q_INVOKABLE void discard(int row);

signals:
    void changed();
    void discarded(const QString& name);

protected:
    struct Entry {
        QString name;
        QString facts;
        std::function<void()> open;
        std::function<void()> discard;
    };

    [[nodiscard]] virtual QList<Entry> entries() = 0;

private:
    QList<Entry> m_entries;
};

} // namespace shardwise
