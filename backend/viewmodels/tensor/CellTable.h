#pragma once

#include "core/tensor/ShardedPass.h"

#include <QAbstractListModel>
#include <QtQml/qqmlregistration.h>

#include <functional>

namespace shardwise {

/// The cells of one grid of numbers, in reading order, and how the GPUs share them.
class CellTable : public QAbstractListModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A view model provides it.")
    Q_PROPERTY(int rows READ rows NOTIFY shapeChanged)
    Q_PROPERTY(int columns READ columns NOTIFY shapeChanged)
    Q_PROPERTY(bool cutByRows READ cutByRows NOTIFY shapeChanged)
    Q_PROPERTY(bool cutByColumns READ cutByColumns NOTIFY shapeChanged)
    Q_PROPERTY(int shardCount READ shardCount NOTIFY shapeChanged)
    Q_PROPERTY(int shardLength READ shardLength NOTIFY shapeChanged)
    Q_PROPERTY(bool painted READ painted NOTIFY shapeChanged)
    Q_PROPERTY(QString name READ name NOTIFY changed)
    Q_PROPERTY(QString caption READ caption NOTIFY changed)
    Q_PROPERTY(QString description READ description NOTIFY changed)
    Q_PROPERTY(int longestText READ longestText NOTIFY changed)

public:
    /// How a cell looks. Those from 0 to `Darkest` are shades of its number, with zero at `Zero`.
    enum Tone { Zero = 8, Darkest = 16, Unknown, Lit, Finished, Wrong };
    Q_ENUM(Tone)

    enum Role {
        TextRole = Qt::UserRole,
        ToneRole,
        RowRole,
        ColumnRole,
        ShardRole,
        ColumnInShardRole,
        RowInShardRole
    };

    struct Content {
        QString name;
        QString caption;
        QString description;
        Grid grid;
        Cut cut = Cut::None;
        int shardCount = 1;
        /// Only this many shards, from the first, have been computed.
        int knownShards = mostTensorGpus;
        QHash<int, Tone> marks; ///< Keyed by cell index.
        std::function<QString(int row, int column)> speech;
    };

    using QAbstractListModel::QAbstractListModel;

    void show(Content content);

    [[nodiscard]] int rows() const { return m_content.grid.rows; }
    [[nodiscard]] int columns() const { return m_content.grid.columns; }
    [[nodiscard]] int cellCount() const { return rows() * columns(); }
    /// A grid above 16 × 16 has too many cells for an item each, and the model then lists none.
    [[nodiscard]] bool painted() const { return std::max(rows(), columns()) > 16; }
    [[nodiscard]] bool cutByRows() const { return m_content.cut == Cut::Rows; }
    [[nodiscard]] bool cutByColumns() const { return m_content.cut == Cut::Columns; }
    [[nodiscard]] int shardCount() const { return m_content.shardCount; }
    /// The rows or columns of every shard but the last.
    [[nodiscard]] int shardLength() const { return (cutByRows() ? rows() : columns()) / shardCount(); }
    [[nodiscard]] QString name() const { return m_content.name; }
    [[nodiscard]] QString caption() const { return m_content.caption; }
    [[nodiscard]] QString description() const { return m_content.description; }
    /// The length in characters of the longest cell text, including cells that are not revealed yet.
    [[nodiscard]] int longestText() const { return m_longestText; }

    /// The shard that holds a cell, or 0 if the grid is not sharded.
    [[nodiscard]] int shardAt(int index) const;
    [[nodiscard]] Q_INVOKABLE QString speechAt(int index) const;
    [[nodiscard]] bool isKnown(int index) const { return shardAt(index) < m_content.knownShards; }
    [[nodiscard]] QString textAt(int index) const;
    [[nodiscard]] Q_INVOKABLE QStringList texts() const;
    [[nodiscard]] int toneAt(int index) const;

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QHash<int, QByteArray> roleNames() const override;

signals:
    void shapeChanged();
    void changed();
    /// A number, a tone or the shape has changed.
    void cellsChanged();

private:
    Content m_content;
    int m_largest = 1;
    int m_longestText = 1;
};

} // namespace shardwise
