#include "core/learn/Slips.h"
#include "io/homework/HomeworkPages.h"
#include "io/learn/Marking.h"
#include "support/Classroom.h"
#include "support/Samples.h"
#include "support/Suite.h"
#include "text/Language.h"
#include "text/learn/ExerciseText.h"

#include <QCryptographicHash>
#include <QJsonDocument>
#include <QStringEncoder>
#include <QTemporaryDir>
#include <QTest>

#include <ranges>

using namespace shardwise;

namespace {

QList<io::Task> everyExercise()
{
    QList<io::Task> tasks;
    for (const QString& key : io::exerciseWords().keys())
        tasks << io::Task{key, io::exerciseWords().at(static_cast<int>(tasks.size()))};
    return tasks;
}

text::Question questionFor(const io::Task& task, int student)
{
    return io::pose({.id = "id", .title = "Title"}, task, QString::number(student)).question;
}

/// It has the answers but not the words, which are free to change.
QByteArray digestOf(const QList<text::Question>& questions)
{
    QCryptographicHash hash(QCryptographicHash::Sha1);
    for (const text::Question& question : questions)
        hash.addData(QByteArray::number(question.answer, 'g', 8) + ' ');
    return hash.result().toHex();
}

} // namespace

class AssignmentTest : public QObject {
    Q_OBJECT

private slots:
    void init() { text::installLanguage("en"); }

    void theStudentsGetNoKey()
    {
        const io::Assignment homework = test::homework();
        const Read<io::Assignment> copy = io::readAssignmentFile(test::fixture("assignment-1-student.json"));
        QCOMPARE(copy.value().stored, io::studentsCopy(homework));
        QVERIFY(!copy->hasKey && copy->key() == homework.key());
        for (const QByteArray& handedOut :
             {QJsonDocument(copy->stored).toJson(), io::formPage(homework, "A")}) {
            for (const char* secret :
                 {"\"answer\"", "12288", "12,288", "frees", "by themselves", "backward 2", "16 bytes is"})
                QVERIFY2(!handedOut.contains(secret), secret);
        }
    }

    void aFileReadsAlikeHoweverItIsSaved()
    {
        const QTemporaryDir folder;
        const QByteArray file = test::readFile(test::fixture("assignment-1-teacher.json"));
        const QByteArray wide =
            QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(QString(file));
        for (const QByteArray& bytes : {"\xEF\xBB\xBF" + file, QByteArray(file).replace("\n", "\r\n"), wide})
            QCOMPARE(io::readAssignmentFile(test::writeFile(folder, "saved", bytes)).value().stored,
                     test::homework().stored);
    }

    void aFaultIsNamed_data()
    {
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        QTest::newRow("question 4, \"exercise\"") << R"("exercise": "bubble")" << R"("exercise": "bubbles")";
        QTest::newRow("question 5: \"answer\"") << R"("answer": 2)" << R"("answer": 4)";
        QTest::newRow("at least two options") << R"(, "Memory", "Traffic")" << "";
        QTest::newRow("question 6: \"answer\" is missing") << R"(, "answer": 12288)" << "";
        QTest::newRow("the same \"id\"") << R"("id": "tokens")" << R"("id": "Saves")";
        QTest::newRow("question 8, \"puzzle\"") << R"("dp": 2)" << R"("dp": 0)";
        QTest::newRow("\"answer\" is not a key") << R"("teacher")" << R"("student")";
        QTest::newRow("not an assignment") << "shardwise-assignment" << "shardwise-lesson";
    }

    void aFaultIsNamed()
    {
        QFETCH(const QString, from);
        QFETCH(const QString, to);
        const QTemporaryDir folder;
        const QByteArray file =
            test::readFile(test::fixture("assignment-1-teacher.json")).replace(from.toUtf8(), to.toUtf8());
        const Read<io::Assignment> read = io::readAssignmentFile(test::writeFile(folder, "a.json", file));
        QVERIFY(!read);
        VERIFY_CONTAINS(text::describe(read.error()), QTest::currentDataTag());
    }

    void aNameDrawsTheSameNumbersHoweverItIsTyped()
    {
        QCOMPARE(io::keyOf({" STUDENT  ４２ "}), io::keyOf({"student 42"}));
        QCOMPARE(io::keyOf({"Schu\u0308ler"}), io::keyOf({"Schüler"}));
        QVERIFY(io::keyOf({"a b", "c"}) != io::keyOf({"a", "b c"}));
        QVERIFY(!io::readStudentName(" \u200D ") && !io::readStudentName(QString(101, 'x')));
    }

    void releasedSeedsKeepTheirExercises()
    {
        QList<text::Question> checks;
        for (int seed = 0; seed < 100; ++seed) {
            for (int subject = 0; subject <= static_cast<int>(Subject::Topology); ++subject) {
                // Later releases may add exercises after these.
                const auto about = static_cast<Subject>(subject);
                const int released =
                    QMap<Subject, int>{{Subject::Mixed, 12}, {Subject::Topology, 10}, {Subject::Serving, 0}}
                        .value(about, 6);
                std::ranges::transform(exercisesOf(seed, about) | std::views::take(released),
                                       std::back_inserter(checks), text::wordExercise);
            }
        }
        QCOMPARE(digestOf(checks), "60010cd4251d13a892b75602098c37bbadb27aa3");

        QList<text::Question> homework;
        for (const io::Task& task : everyExercise().first(25)) {
            for (int student = 0; student < 100; ++student)
                homework << questionFor(task, student);
        }
        QCOMPARE(digestOf(homework), "90f1d8e1611a516c977105e648c1b492b4fc67d6");
    }

    void everyExerciseTakesItsAnswerAndNoSlip()
    {
        for (const io::Task& task : everyExercise()) {
            for (int student = 0; student < 300; ++student) {
                const text::Question question = questionFor(task, student);
                QVERIFY2(!question.options.isEmpty()
                             || io::markTyped(question, text::rightAnswer(question)).verdict
                                    == io::Marking::Verdict::Right,
                         qPrintable(question.working));
                for (const text::Slip& slip : question.slips)
                    QVERIFY2(io::markTyped(question, QString::number(slip.answer, 'f', 6)).verdict
                                 != io::Marking::Verdict::Right,
                             qPrintable(question.given + slip.remark));
            }
        }
    }

    void theSlipsGiveTheWorkedValues()
    {
        exercise::Calculation sum{.parameters = 8e9,
                                  .layers = 10,
                                  .hidden = 100,
                                  .keyWidth = 50,
                                  .tokens = 40,
                                  .gpus = 4,
                                  .microBatches = 12,
                                  .pieceTokens = 2,
                                  .topK = 2,
                                  .rank = 8,
                                  .busiestLoad = 8,
                                  .zero = ZeroStage::Weights,
                                  .gpuMemory = 32e9,
                                  .payload = 8e9,
                                  .bandwidth = 4e9,
                                  .speed = 4e12,
                                  .backward = 1,
                                  .bubble = 0.2};
        const QList<QList<double>> wanted{{16e9, 32e9},
                                          {16e9, 8e9},
                                          {136'000},
                                          {8000, 40'000},
                                          {1.5, 4},
                                          {8e9, 2e9},
                                          {1000},
                                          {3, 3},
                                          {128e9, 56e9, 44e9},
                                          {24e9, 48e9, 18e9},
                                          {640'000, 48'000},
                                          {100'000, 400'000, 30'000},
                                          {0.25, 0.25},
                                          {15, 16},
                                          {8000, 6000},
                                          {16, 13},
                                          {16'000, 6000},
                                          {0.5},
                                          {800},
                                          {4e9, 17.28e9}};
        for (int formula = 0; formula < wanted.size(); ++formula) {
            sum.formula = static_cast<exercise::Formula>(formula);
            const std::vector<exercise::Slip> slips = slipsOf(sum);
            QCOMPARE(std::ssize(slips), wanted[formula].size());
            for (int index = 0; const exercise::Slip& slip : slips)
                QCOMPARE(slip.answer, wanted[formula][index++]);
        }
    }

    void everyBuiltInPuzzleOpensAsHomeworkWithoutHelp()
    {
        for (const QString& language : text::languageCodes()) {
            text::installLanguage(language);
            for (const io::Puzzle& puzzle : io::builtInPuzzles()) {
                const io::Puzzle set = io::asHomework(puzzle, "slot");
                QVERIFY(set.hints.isEmpty() && set.solution.isEmpty());
                QCOMPARE(set.brief + set.start, puzzle.brief + puzzle.start);
            }
        }
    }
};

const test::Suite<AssignmentTest> assignmentSuite;
#include "AssignmentTest.moc"
