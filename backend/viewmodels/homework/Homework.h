#pragma once

#include "viewmodels/common/KeptList.h"
#include "viewmodels/homework/AssignmentEditor.h"
#include "viewmodels/homework/Marker.h"
#include "viewmodels/homework/StudentDesk.h"

namespace shardwise {

/// Learn's pages for setting, doing and marking homework. Its rows are the homework that is under way.
class Homework : public shardwise::KeptList {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A LearnViewModel provides it.")
    Q_PROPERTY(Page page READ page NOTIFY pageChanged)
    Q_PROPERTY(shardwise::AssignmentEditor* editor READ editor CONSTANT)
    Q_PROPERTY(shardwise::StudentDesk* desk READ desk CONSTANT)
    Q_PROPERTY(shardwise::Marker* marker READ marker CONSTANT)

public:
    enum Page { Closed, Setting, Doing, Marking };
    Q_ENUM(Page)

    Homework(QSettings& settings, Announcer& announcer, FilePicker* picker, QObject* parent);

    [[nodiscard]] Page page() const { return m_page; }
    [[nodiscard]] AssignmentEditor* editor() { return &m_editor; }
    [[nodiscard]] StudentDesk* desk() { return &m_desk; }
    [[nodiscard]] Marker* marker() { return &m_marker; }
    [[nodiscard]] bool isBusy() const { return m_marker.isBusy(); }
    /// Describes the open page.
    [[nodiscard]] QString summary() const;

    /// Opens an assignment, or marks hand-ins and folders of them. Returns false for any other single file.
    bool openFiles(const QStringList& paths);
    Q_INVOKABLE void pickFile();
    Q_INVOKABLE void setNew();
    /// Edits the assignment that is being marked.
    Q_INVOKABLE void edit();
    Q_INVOKABLE void close() { turnTo(Closed); }
    /// Opens the student's page again, if they have left it.
    void resume();
    void retranslate();

signals:
    void pageChanged();

protected:
    [[nodiscard]] QList<Entry> entries() override;

private:
    void openAssignment(const Read<io::Assignment>& assignment, const QString& path);
    /// Resumes a student's work. Returns false without their copy here, or if the teacher's is here too.
    bool goOnFrom(const io::HandIn& handIn);
    void turnTo(Page page);

    Announcer& m_announcer;
    FilePicker* m_picker;
    HomeworkShelf m_shelf;
    AssignmentEditor m_editor{m_shelf, m_announcer, m_picker, this};
    StudentDesk m_desk{m_shelf, m_announcer, m_picker, this};
    Marker m_marker{m_shelf, m_announcer, m_picker, this};
    Page m_page = Closed;
};

} // namespace shardwise
