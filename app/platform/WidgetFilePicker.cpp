#include "platform/WidgetFilePicker.h"

#include <QFileDialog>
#include <QGuiApplication>
#include <QWindow>

namespace shardwise {
namespace {

void show(QFileDialog* dialog, QObject* receiver, FilePicker::Picked picked)
{
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setModal(true);
    QObject::connect(dialog, &QFileDialog::fileSelected, receiver, std::move(picked));

    // A widget cannot have a Qt Quick window as its parent, but its native window can.
    dialog->winId();
    if (QWindow* parent = QGuiApplication::focusWindow()) {
        dialog->windowHandle()->setTransientParent(parent);
        QObject::connect(dialog, &QObject::destroyed, parent, &QWindow::requestActivate);
    }
    dialog->show();
}

} // namespace

void WidgetFilePicker::pickToOpen(const QString& title, const QStringList& filters, QObject* receiver,
                                  Picked picked)
{
    auto* dialog = new QFileDialog(nullptr, title);
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->setNameFilters(filters);
    show(dialog, receiver, std::move(picked));
}

void WidgetFilePicker::pickToSave(const QString& title, const QString& filter, const QString& suggestion,
                                  QObject* receiver, Picked picked)
{
    auto* dialog = new QFileDialog(nullptr, title, {}, filter);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(QFileInfo(suggestion).suffix());
    dialog->selectFile(suggestion);
    show(dialog, receiver, std::move(picked));
}

void WidgetFilePicker::pickFolder(const QString& title, QObject* receiver, Picked picked)
{
    auto* dialog = new QFileDialog(nullptr, title);
    dialog->setFileMode(QFileDialog::Directory);
    dialog->setOption(QFileDialog::ShowDirsOnly);
    show(dialog, receiver, std::move(picked));
}

} // namespace shardwise
