#include "support/WholeSession.h"
#include "text/Language.h"
#include "viewmodels/common/Listing.h"

#include <QProcess>

#include <cstdio>
#include <random>

using namespace shardwise;

// Each seed is three runs of a child process in one home. A run does random work, marks each thing that it
// makes with a number of its own, and is killed or quits. The test then looks for every mark as a user would.
namespace {

constexpr int runsOfASeed = 3;
constexpr int lessonsInUse = 3;

class RandomUser {
public:
    RandomUser(const QDir& home, int run)
        : m_home(home), m_app(home), m_random(run), m_mark((100'000 * (1 + (run % runsOfASeed))) + 7'000'000)
    {
    }

    /// The parent kills it once it says "ready", while it goes on changing things.
    void work(bool quits)
    {
        static constexpr std::array actions{
            &RandomUser::paste, &RandomUser::setJob,     &RandomUser::bookmark,
            &RandomUser::visit, &RandomUser::takeLesson, &RandomUser::takeRound,
            &RandomUser::save,  &RandomUser::open,       &RandomUser::bringBack};
        for (int left = 5 + below(40); left > 0; --left) {
            (this->*actions.at(below(actions.size())))();
            m_app.settled();
            QTest::qWait(below(8) == 0 ? 250 : 0);
        }
        if (quits)
            return;
        std::ignore = QTest::qWaitFor([this] { return !m_session.recovery()->busy(); }, 60'000);
        say("ready");
        for (int rows = 0;; ++rows) {
            m_app.pass.setRows(8 + (rows % 4));
            m_session.recovery()->keepNow();
        }
    }

private:
    int below(std::size_t end) { return static_cast<int>(m_random() % end); }

    static void say(const QString& line)
    {
        std::puts(qPrintable(line));
        std::fflush(stdout);
    }

    QString made()
    {
        say(QString("made %1").arg(++m_mark));
        return QString::number(m_mark);
    }

    /// To type over something is to discard it.
    static void replaced(const QString& text)
    {
        for (const QRegularExpressionMatch& mark : QRegularExpression(R"(7\d{6})").globalMatch(text))
            say("replaced " + mark.captured());
    }

    void paste()
    {
        ClusterInput& input = *m_session.cluster()->input();
        replaced(input.text() + m_session.scenario()->state().inputs.paste);
        input.setText(
            (below(3) == 0 ? QString("Refused %1") : QString("SwitchName=s%1 Nodes=n[1-2]")).arg(made()));
    }

    void setJob()
    {
        PlanInputs inputs = m_session.scenario()->state().plan;
        replaced(QString::number(inputs.tokenBudget.value_or(0), 'f', 0));
        inputs.tokenBudget = made().toDouble();
        m_session.scenario()->setPlan(inputs);
    }

    void bookmark() { m_workspace.add("Bookmark " + made()); }
    void visit() { m_workspace.go(below(m_workspace.deck().slides.size() + 1)); }

    void answer(Asker& asker)
    {
        asker.choose(0);
        asker.check(asker.options().isEmpty() && asker.outcome() == Asker::Open && !asker.prompt().isEmpty()
                        ? made()
                        : "1");
    }

    void takeLesson()
    {
        LessonPlayer& lesson = *m_session.lesson();
        if (!lesson.active()) {
            m_session.learn()->startLesson(below(lessonsInUse));
            return;
        }
        // Only a first answer is kept, and a step that a lesson goes on from has had none.
        for (int steps = 1 + below(3); steps > 0 && lesson.active(); --steps) {
            answer(*lesson.asker());
            lesson.goTo(lesson.stepIndex() + 1);
        }
        if (below(3) == 0)
            lesson.leave();
    }

    void takeRound()
    {
        const int kind = below(3);
        SelfCheck& check = *m_session.learn()->selfCheck();
        if (kind == 0) {
            m_session.tensor()->setMode(TensorViewModel::Explore);
            m_session.tensor()->setMode(TensorViewModel::Challenge);
        } else if (kind == 1) {
            m_session.simulate()->setTopic(below(3));
            m_session.simulate()->setMode(SimulateViewModel::Challenge);
        } else {
            check.stop();
            check.chooseSeed(QString::number(1 + below(2)));
            check.start();
        }
        Round& round =
            *std::array{m_session.tensor()->quiz(), m_session.simulate()->quiz(), check.round()}.at(kind);
        for (int turns = 1 + below(4); turns > 0 && round.active(); --turns) {
            answer(*round.asker());
            round.next();
        }
    }

    void save()
    {
        const bool anew = m_workspace.origin().path.isEmpty() || below(3) == 0;
        m_workspace.saveTo(anew ? m_home.filePath(QString("%1.shardwise").arg(m_random())) : QString());
    }

    void open()
    {
        const QStringList files = m_home.entryList({"*.shardwise"});
        if (const int file = below(files.size() + 2); file < files.size())
            m_workspace.open(m_home.filePath(files[file]));
        else if (file == files.size())
            m_workspace.startAfresh();
        else
            m_workspace.openLecture();
    }

    void bringBack()
    {
        m_session.setAside()->refresh();
        m_session.setAside()->open(below(m_session.setAside()->rows().size() + 1));
    }

    QDir m_home;
    test::WholeSession m_app;
    Session& m_session = m_app.session;
    Workspace& m_workspace = *m_session.workspace();
    std::mt19937 m_random;
    int m_mark;
};

QByteArray workspacesIn(test::WholeSession& app, const QDir& home)
{
    Session& session = app.session;
    QByteArray found = bytesOf(session.workspace()->contents(), test::screens());
    session.workspace()->setDiscarded(true);
    session.workspace()->startAfresh();
    for (session.setAside()->refresh(); !session.setAside()->rows().isEmpty();
         session.setAside()->refresh()) {
        session.setAside()->open(0);
        if (!app.settled())
            return {};
        found += bytesOf(session.workspace()->contents(), test::screens());
        session.workspace()->setDiscarded(true);
        session.workspace()->startAfresh();
    }
    for (const QFileInfo& file : home.entryInfoList({"*.shardwise"})) {
        if (!app.open(file.filePath()))
            return {};
        found += bytesOf(session.workspace()->contents(), test::screens());
    }
    return found;
}

QByteArray answersIn(Session& session)
{
    LearnViewModel& learn = *session.learn();
    for (int lesson = 0; lesson < lessonsInUse; ++lesson) {
        learn.startLesson(lesson);
        session.lesson()->goTo(session.lesson()->stepCount());
    }
    QByteArray found;
    for (learn.records()->refresh(); !learn.records()->rows().isEmpty(); learn.records()->discard(0)) {
        learn.records()->open(0);
        for (const auto& entry : learn.results()->entries())
            found += entry.facts.toUtf8();
        if (const Round* round = session.director()->current().round())
            found += round->state().answers.join(' ').toUtf8();
    }
    return found;
}

} // namespace

class NothingLostTest : public QObject {
    Q_OBJECT

private slots:
    void allWorkIsFoundAgain_data()
    {
        QTest::addColumn<int>("seed");
        const int seeds = qEnvironmentVariableIsSet("SEEDS") ? qEnvironmentVariableIntValue("SEEDS") : 4;
        for (int seed = 1; seed <= seeds; ++seed)
            QTest::addRow("seed %d", seed) << seed;
    }

    void allWorkIsFoundAgain()
    {
        QFETCH(const int, seed);
        const QTemporaryDir home;
        QSet<QByteArray> owed;
        for (int run = runsOfASeed * seed; run < runsOfASeed * (seed + 1); ++run) {
            QProcess user;
            user.start(QCoreApplication::applicationFilePath(), {"user", home.path(), QString::number(run)});
            QByteArray said;
            while (!said.contains("ready") && user.waitForReadyRead(120'000))
                said += user.readAll();
            QTest::qSleep(run % 20);
            user.kill();
            user.waitForFinished();
            QVERIFY2(said.contains("ready") || said.contains("quit"), user.readAllStandardError());
            for (const QByteArray& line : said.split('\n')) {
                if (line.startsWith("made "))
                    owed.insert(line.split(' ').last());
                else
                    owed.remove(line.split(' ').last());
            }
        }

        test::WholeSession app{QDir(home.path())};
        QByteArray found = workspacesIn(app, home.path());
        found += answersIn(app.session);
        QVERIFY(!owed.isEmpty());
        for (const QByteArray& mark : std::as_const(owed))
            QVERIFY2(found.contains(mark), mark);
    }
};

int main(int argc, char* argv[])
{
    const QCoreApplication application(argc, argv);
    text::installLanguage("en");
    if (const QStringList words = QCoreApplication::arguments(); words.value(1) == "user") {
        RandomUser(words[2], words[3].toInt()).work(words[3].toInt() % 4 == 0);
        std::puts("quit");
        return 0;
    }
    NothingLostTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "NothingLostTest.moc"
