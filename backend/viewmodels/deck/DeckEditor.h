#pragma once

#include "scenes/deck/Deck.h"

#include "viewmodels/common/GrowingList.h"

namespace shardwise {

class Announcer;
class Director;
class FilePicker;
class Rehearsal;
class Workspace;

/// A slide as the outline lists it.
struct OutlineRow {
    Q_GADGET
    QML_VALUE_TYPE(outlineRow)
    Q_PROPERTY(QString title MEMBER title CONSTANT)
    Q_PROPERTY(QString facts MEMBER facts CONSTANT)
    Q_PROPERTY(QString section MEMBER section CONSTANT)
    Q_PROPERTY(QString sectionMinutes MEMBER sectionMinutes CONSTANT)
    Q_PROPERTY(QString speech MEMBER speech CONSTANT)

public:
    QString title;
    QString facts;
    QString section; ///< Set only for a section's first slide.
    QString sectionMinutes;
    QString speech;
};

/// Edits the workspace's deck, one slide at a time. Its rows are the outline.
class DeckEditor : public shardwise::GrowingList {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The session provides it.")
    Q_PROPERTY(bool open READ isOpen WRITE setOpen NOTIFY openChanged)
    Q_PROPERTY(bool choosing READ choosing NOTIFY openChanged)
    Q_PROPERTY(bool adjusting READ adjusting NOTIFY openChanged)
    Q_PROPERTY(int current READ current WRITE setCurrent NOTIFY changed)
    Q_PROPERTY(QString summary READ summary NOTIFY changed)
    Q_PROPERTY(int kind READ kind NOTIFY changed)
    Q_PROPERTY(QVariantMap fields READ fields NOTIFY changed)
    Q_PROPERTY(bool optional READ isOptional WRITE setOptional NOTIFY changed)
    Q_PROPERTY(bool hasPicture READ hasPicture NOTIFY changed)
    Q_PROPERTY(int rightOption READ rightOption WRITE setRightOption NOTIFY changed)
    Q_PROPERTY(int optionCount READ optionCount NOTIFY changed)

public:
    /// Slide::Kind, for QML.
    enum Kind { Figure, Text, Question };
    Q_ENUM(Kind)

    DeckEditor(Workspace& workspace, Director& director, Rehearsal& rehearsal, Announcer& announcer,
               FilePicker* picker, QObject* parent);

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QHash<int, QByteArray> roleNames() const override { return {{Qt::UserRole, "row"}}; }

    [[nodiscard]] bool isOpen() const { return m_open; }
    void setOpen(bool open);
    /// -1 if the deck is empty.
    [[nodiscard]] int current() const { return std::min(m_current, rowCount() - 1); }
    void setCurrent(int current);
    /// "64 slides, 75 minutes".
    [[nodiscard]] QString summary() const;

    /// A new slide goes after the current one. A figure takes what the screens show.
    Q_INVOKABLE void add(Kind kind);
    Q_INVOKABLE void duplicate();
    Q_INVOKABLE void remove();
    /// Removes all the slides of the current one's section.
    Q_INVOKABLE void removeSection();
    Q_INVOKABLE void move(int offset);

    [[nodiscard]] int kind() const { return static_cast<int>(slide().kind); }
    /// The texts of the deck and of the current slide, by the keys that `type` takes.
    [[nodiscard]] QVariantMap fields() const;
    /// Returns why the text was not taken, or nothing. Typing on in one field is one step of undo.
    Q_INVOKABLE QString type(const QString& key, const QString& text);
    [[nodiscard]] bool isOptional() const { return slide().optional; }
    void setOptional(bool optional);
    [[nodiscard]] int optionCount() const { return static_cast<int>(slide().options.size()); }
    [[nodiscard]] int rightOption() const { return slide().rightOption; }
    void setRightOption(int option);

    [[nodiscard]] bool hasPicture() const { return !slide().picture.bytes.isEmpty(); }
    /// A picture needs its description first.
    Q_INVOKABLE void pickPicture(const QString& description);
    void addPicture(const QString& path, const QString& description);
    Q_INVOKABLE void removePicture();

    /// Which of its screen's frames a figure goes through: the `first`, the `last` and their `total`, from 1.
    [[nodiscard]] Q_INVOKABLE QVariantMap range();
    Q_INVOKABLE void setRange(int first, int last);
    /// Shows the figure's screen, until `finishAdjusting` comes back with or without its changes.
    Q_INVOKABLE void adjust();
    /// Like `adjust`, for a slide that is still to be added.
    Q_INVOKABLE void chooseFigure();
    [[nodiscard]] bool choosing() const { return m_choosing; }
    Q_INVOKABLE void finishAdjusting(bool keep);
    [[nodiscard]] bool adjusting() const { return m_adjusting; }

signals:
    void openChanged();
    void changed();

private:
    [[nodiscard]] const Deck& deck() const;
    [[nodiscard]] const Slide& slide() const;
    void change(const std::function<void(Slide&)>& edit, const QString& sentence = {});
    void insert(const Slide& slide);
    void refresh();

    Workspace& m_workspace;
    Director& m_director;
    Rehearsal& m_rehearsal;
    Announcer& m_announcer;
    FilePicker* m_picker;
    QString m_rightText; ///< The right option, as it was before the typing began.
    QString m_typedKey;  ///< The field of the last change, if that was typing.

    int m_current = 0;
    bool m_open = false;
    bool m_adjusting = false;
    bool m_choosing = false;
};

} // namespace shardwise
