#pragma once

#include "io/settings/SettingTable.h"

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace shardwise {

/// One setting of a form. The user picks its value if it has `choices`, and otherwise types it.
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
    Q_PROPERTY(bool tucked MEMBER tucked CONSTANT)
    Q_PROPERTY(bool applies MEMBER applies CONSTANT)
    Q_PROPERTY(bool titled MEMBER titled CONSTANT)
    Q_PROPERTY(bool doubles MEMBER doubles CONSTANT)
    Q_PROPERTY(bool isFlag MEMBER isFlag CONSTANT)
    Q_PROPERTY(int count MEMBER count CONSTANT)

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
    bool tucked = false;
    bool applies = true; ///< False for a field that keeps its place in the form while it is not asked for.
    bool titled = true;
    bool doubles = false;
    bool isFlag = false;
    int count = 0; ///< The value as an integer, for a stepper.
};

[[nodiscard]] QList<FormField> fieldsOf(const io::SettingTable& table);

/// Parses localized text into a setting. If `mayBeEmpty`, empty text resets the setting to its default.
[[nodiscard]] Read<void> typeInto(const io::SettingRow& row, const QString& typed, bool mayBeEmpty = true);

/// A table of settings, for QML. Invalid input changes nothing and sets `problem`.
class Form : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A view model provides it.")
    Q_PROPERTY(QList<shardwise::FormField> fields READ fields NOTIFY changed)
    Q_PROPERTY(QString problem READ problem NOTIFY problemChanged)

public:
    Form(bool mayBeEmpty, QObject* parent) : QObject(parent), m_mayBeEmpty(mayBeEmpty) {}

    [[nodiscard]] virtual QList<FormField> fields() const = 0;
    Q_INVOKABLE void type(const QString& key, const QString& typed);
    Q_INVOKABLE void choose(const QString& key, int choice);

    [[nodiscard]] QString problem() const { return m_problem; }
    void refuse(const QString& problem);
    Q_INVOKABLE void dismissProblem();

signals:
    void changed();
    void problemChanged();
    void refused(const QString& problem);

protected:
    /// Changes one row of a table and returns that row, or null if nothing was changed.
    using Edit = std::function<const io::SettingRow*(const io::SettingTable&)>;

    /// Applies the edit to a copy of the form's value, and adopts the copy if the edit succeeded.
    virtual void apply(const Edit& edit) = 0;
    [[nodiscard]] bool mayBeEmpty() const { return m_mayBeEmpty; }

private:
    bool m_mayBeEmpty;
    QString m_problem;
};

} // namespace shardwise
