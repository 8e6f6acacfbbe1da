#include "platform/WidgetFilePicker.h"

#include <QFileDialog>
#include <QGuiApplication>
#include <QWindow>

namespace shardwise {
namespace {

void show(QFileDialog* dialog)
{
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setModal(true);

    // A widget cannot have a Qt Quick window as its parent, but its native window can.
    dialog->winId();
    if (QWindow* parent = QGuiApplication::focusWindow()) {
        dialog->windowHandle()->setTransientParent(parent);
        QObject::connect(dialog, &QObject::destroyed, parent, &QWindow::requestActivate);
    }
    dialog->show();
}

void show(QFileDialog* dialog, QObject* receiver, FilePicker::Picked picked)
{
    QObject::connect(dialog, &QFileDialog::fileSelected, receiver, std::move(picked));
    show(dialog);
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

void WidgetFilePicker::pickSeveral(const QString& title, QObject* receiver,
                                   std::function<void(const QStringList&)> picked)
{
    auto* dialog = new QFileDialog(nullptr, title);
    dialog->setFileMode(QFileDialog::ExistingFiles);
    connect(dialog, &QFileDialog::filesSelected, receiver, std::move(picked));
    show(dialog);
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
