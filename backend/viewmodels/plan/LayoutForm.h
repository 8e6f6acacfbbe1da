#pragma once

#include "core/plan/PlanInputs.h"

#include <QObject>
#include <QVariantList>
#include <QtQml/qqmlregistration.h>

namespace shardwise {

/// A setting that is typed, or if it has choices, chosen.
struct FormField {
    Q_GADGET
    QML_VALUE_TYPE(formField)
    Q_PROPERTY(QString key MEMBER key CONSTANT)
    Q_PROPERTY(QString name MEMBER name CONSTANT)
    Q_PROPERTY(QString hint MEMBER hint CONSTANT)
    Q_PROPERTY(QString placeholder MEMBER placeholder CONSTANT)
    Q_PROPERTY(QString text MEMBER text CONSTANT)
    Q_PROPERTY(QStringList choices MEMBER choices CONSTANT)
    Q_PROPERTY(int choice MEMBER choice CONSTANT)
    Q_PROPERTY(QString unit MEMBER unit CONSTANT)
    Q_PROPERTY(QString remark MEMBER remark CONSTANT)
    Q_PROPERTY(bool prominent MEMBER prominent CONSTANT)

public:
    QString key;
    QString name;
    QString hint;
    QString placeholder;
    QString text;
    QStringList choices;
    int choice = -1;
    QString unit;
    QString remark;
    bool prominent = false;
};

/// A layout's settings as a form: the pins of a search, each of which may be open, or one layout being
/// edited.
class LayoutForm : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A view model provides it.")
    Q_PROPERTY(QVariantList fields READ fields NOTIFY changed)
    Q_PROPERTY(QString problem READ problem NOTIFY changed)

public:
    LayoutForm(bool optional, QObject* parent) : QObject(parent), m_optional(optional) {}

    [[nodiscard]] QVariantList fields() const;
    [[nodiscard]] const Pins& values() const { return m_values; }
    void setValues(const Pins& values);

    [[nodiscard]] QString problem() const { return m_problem; }
    void refuse(const QString& problem);

    Q_INVOKABLE void type(int field, const QString& typed);
    Q_INVOKABLE void choose(int field, int choice);

signals:
    void changed();
    void edited();
    void refused(const QString& problem);

private:
    void set(Setting setting, std::optional<int> value);

    bool m_optional;
    Pins m_values;
    QString m_problem;
};

} // namespace shardwise
