#include "platform/WidgetFilePicker.h"

#include <QFileDialog>
#include <QGuiApplication>
#include <QWindow>

namespace shardwise {

void WidgetFilePicker::pickToOpen(const QString& title, const QStringList& filters, QObject* receiver,
                                  std::function<void(const QString&)> picked)
{
    auto* dialog = new QFileDialog(nullptr, title);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->setNameFilters(filters);
    dialog->setModal(true);
    connect(dialog, &QFileDialog::fileSelected, receiver, std::move(picked));

    // A widget cannot have a Qt Quick window as its parent, but its native window can.
    dialog->winId();
    dialog->windowHandle()->setTransientParent(QGuiApplication::focusWindow());
    dialog->show();
}

} // namespace shardwise
