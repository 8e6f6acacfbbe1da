#pragma once

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace shardwise {

/// One row of a list: a name and a line of details.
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
