#pragma once

#include "io/homework/Gradebook.h"
#include "viewmodels/common/GrowingList.h"

namespace shardwise {

struct StudentRow {
    Q_GADGET
    QML_VALUE_TYPE(studentRow)
    Q_PROPERTY(QString name MEMBER name CONSTANT)
    Q_PROPERTY(QString marks MEMBER marks CONSTANT)
    Q_PROPERTY(int score MEMBER score CONSTANT)
    Q_PROPERTY(QString speech MEMBER speech CONSTANT)

public:
    QString name;
    QString marks; ///< A 1 for each right answer, and a 0 for each other.
    int score = 0;
    QString speech;
};

/// The students of a gradebook whose names hold the `filter`.
class StudentList : public shardwise::GrowingList {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A Marker provides it.")
    Q_PROPERTY(QString filter READ filter WRITE setFilter NOTIFY changed)
    Q_PROPERTY(bool byScore READ byScore WRITE setByScore NOTIFY changed)

public:
    using GrowingList::GrowingList;

    void show(const QList<io::StudentMarks>& students);

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QHash<int, QByteArray> roleNames() const override { return {{Qt::UserRole, "student"}}; }

    [[nodiscard]] Q_INVOKABLE QString speechOf(int row) const
    {
        return data(index(row), Qt::UserRole).value<StudentRow>().speech;
    }

    [[nodiscard]] QString filter() const { return m_filter; }
    void setFilter(const QString& filter);
    /// The lowest score comes first. Otherwise they go by name.
    [[nodiscard]] bool byScore() const { return m_byScore; }
    void setByScore(bool byScore);

signals:
    void changed();

private:
    void refresh();

    QList<io::StudentMarks> m_all;
    QList<io::StudentMarks> m_shown;
    QString m_filter;
    bool m_byScore = false;
};

} // namespace shardwise
