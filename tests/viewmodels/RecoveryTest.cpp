#include "support/ManualClock.h"
#include "support/WholeSession.h"
#include "text/Language.h"

#include <QDirIterator>

using namespace shardwise;
using namespace std::chrono_literals;

namespace {

/// One run of the program, which keeps its copies in `kept`.
struct Run : test::WholeSession {
    explicit Run(const QTemporaryDir& kept) { recovery.keepIn(kept.path()); }

    test::ManualClock clock;
    Workspace& workspace = *session.workspace();
    Recovery recovery{workspace, *session.director(), nullptr, clock.alarm()};
};

QStringList copiesIn(const QTemporaryDir& kept)
{
    QStringList paths;
    for (QDirIterator file(kept.path(), {"*.shardwise"}, QDir::Files, QDirIterator::Subdirectories);
         file.hasNext();)
        paths << file.next();
    return paths;
}

} // namespace

class RecoveryTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { text::installLanguage(); }

    void aCopyFollowsUnsavedWorkAndGoesWithAnOrderlyEnd()
    {
        const QTemporaryDir kept;
        {
            Run run(kept);
            run.decide.setModel("70B");
            run.clock.advance(1s);
            QTRY_COMPARE(copiesIn(kept).size(), 1);
            QCOMPARE(Run(kept).recovery.offer(), "");

            QVERIFY(run.workspace.saveTo(run.folder.filePath("talk.shardwise")));
            run.clock.advance(1s);
            QCOMPARE(copiesIn(kept), QStringList());
            run.decide.setModel("13B");
            run.clock.advance(1s);
        }
        QVERIFY(QDir(kept.path()).isEmpty());
    }

    void workComesBackUnsavedAndStillBelongsToItsFile()
    {
        const QTemporaryDir kept;
        const QTemporaryDir documents;
        const QString path = documents.filePath("talk.shardwise");
        WorkspaceFile lost;
        {
            Run run(kept);
            QVERIFY(run.workspace.saveTo(path));
            run.pass.setRows(5);
            run.workspace.add("Mine");
            lost = run.workspace.contents();
            run.recovery.keepBeyondExit();
        }
        VERIFY_CONTAINS(Run(kept).recovery.offer(), "talk.shardwise");

        Run next(kept);
        QCOMPARE(Run(kept).recovery.offer(), "");
        next.recovery.restore();
        QVERIFY(next.settled() && next.workspace.contents() == lost && next.workspace.modified());
        QCOMPARE(next.recovery.offer(), "");
        QCOMPARE(copiesIn(kept).size(), 1);
        next.workspace.save();
        QVERIFY(readWorkspace(path, test::screens()) == lost);
    }

    void aCopyThatCannotBeReadStaysUntilItIsDiscarded()
    {
        const QTemporaryDir kept;
        test::writeFile(kept, "earlier/unsaved.shardwise",
                        R"({"format": "shardwise-workspace", "version": 99})");
        Run run(kept);
        run.recovery.restore();
        QVERIFY(!run.settled());
        QCOMPARE(copiesIn(kept).size(), 1);
        run.recovery.discard();
        QCOMPARE(copiesIn(kept), QStringList());
    }
};

QTEST_GUILESS_MAIN(RecoveryTest)
#include "RecoveryTest.moc"
