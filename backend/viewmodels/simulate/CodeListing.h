#pragma once

#include "viewmodels/screen/ScreenEntry.h"
#include "viewmodels/simulate/RunView.h"

#include <QPointer>

namespace shardwise {

/// The present run as PyTorch code. The code is generated on first use.
class CodeListing : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A SimulateViewModel provides it.")
    Q_PROPERTY(bool open READ isOpen WRITE setOpen NOTIFY openChanged)
    Q_PROPERTY(QStringList lines READ lines NOTIFY changed)
    Q_PROPERTY(QStringList classes READ classes NOTIFY changed)

public:
    CodeListing(const ScreenContext& context, QObject* parent);

    void show(const RunView* view);
    [[nodiscard]] bool isOpen() const { return m_open; }
    void setOpen(bool open);

    /// Empty if the topic has no toy numbers to run.
    [[nodiscard]] QStringList lines() const;
    /// The same with PyTorch's own classes.
    [[nodiscard]] QStringList classes() const { return m_view->classesCode().split(u'\n'); }
    /// The indices of the lines that a step runs.
    [[nodiscard]] Q_INVOKABLE QList<int> litAt(int step) const;
    /// Code is read out for as long as the item that shows it lives.
    Q_INVOKABLE void watch(QObject* item) { m_watcher = item; }
    /// The first run of lines that a step lights, to be spoken. Empty while no item shows the code.
    [[nodiscard]] QString speechAt(int step) const;
    /// A line as styled text, with its calls to other GPUs in the colour `accent`.
    [[nodiscard]] Q_INVOKABLE static QString styled(const QString& line, const QString& accent);

    Q_INVOKABLE void save();

signals:
    void openChanged();
    void changed();

private:
    [[nodiscard]] const io::Code& code() const;

    Announcer& m_announcer;
    FilePicker* m_picker;
    QPointer<const RunView> m_view;
    mutable std::optional<io::Code> m_code;
    QPointer<QObject> m_watcher;
    bool m_open = false;
};

} // namespace shardwise
