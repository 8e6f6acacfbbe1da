#pragma once

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace shardwise {

/// A line of a list.
struct Listing {
    Q_GADGET
    QML_VALUE_TYPE(listing)
    Q_PROPERTY(QString name MEMBER name CONSTANT)
    Q_PROPERTY(QString facts MEMBER facts CONSTANT)

public:
    QString name;
    QString facts;
};

} // namespace shardwise
