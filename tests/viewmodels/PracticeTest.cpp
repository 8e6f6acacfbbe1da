#include "io/learn/ExerciseSheet.h"
#include "io/learn/Marking.h"
#include "support/Samples.h"
#include "support/Suite.h"
#include "support/WholeSession.h"
#include "text/Language.h"
#include "text/learn/ExerciseText.h"
#include "text/learn/Glossary.h"
#include "viewmodels/common/Listing.h"

#include <QTest>
#include <QXmlStreamReader>

using namespace shardwise;

namespace {

QByteArray lessonAsking(const QByteArray& ask)
{
    return R"({"format": "shardwise-lesson", "version": 3, "title": "<b>Mine</b> & yours", "summary": "Own questions.",
               "steps": [{"title": "One", "text": "Think.", "ask": {"prompt": "How <i>much</i>?", )"
           + ask + "}}]}";
}

/// Each element's own text, by its name.
QMultiMap<QString, QString> textsOf(const QByteArray& page)
{
    QMultiMap<QString, QString> texts;
    QString element;
    for (QXmlStreamReader html(page); !html.atEnd();) {
        if (html.readNext() == QXmlStreamReader::StartElement)
            element = html.name().toString();
        else if (html.isCharacters() && !html.isWhitespace())
            texts.insert(element, html.text().toString());
        else if (html.hasError())
            return {};
    }
    return texts;
}

} // namespace

class PracticeTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { text::installLanguage("en"); }

    void anAnswerIsReadAsPeopleWriteIt()
    {
        const text::Question memory{.answer = 104.3, .unit = "GiB", .tolerance = 3.1};
        const text::Question share{.answer = 42.9, .unit = "%", .tolerance = 1.3};
        const text::Question count{.answer = 16};
        const text::Question rate{.answer = 400, .unit = "GB/s", .tolerance = 12};
        for (const auto& [question, typed] : std::initializer_list<std::pair<text::Question, const char*>>{
                 {memory, "104"},
                 {memory, "about 104 gib."},
                 {memory, "112 GB"},
                 {rate, "3200 Gbps"},
                 {{.answer = 17'500}, "17.5k tokens"},
                 {memory, "106,800 MiB"},
                 {share, "0.43"},
                 {share, "43 %"},
                 {share, "3/7"},
                 {share, "43 percent"},
                 {count, "16 bytes"},
                 {count, "= 16"},
                 {count, "2+2+12"},
                 {count, "2 + 2 + 3 × 4 bytes"},
                 {count, "(1 + 3) * 8 / 2"},
                 {count, "2 x 2^3"},
                 {count, "2^2^2"},
                 {count, "20 - -(-2^2)"},
                 {count, "1.6e10 ÷ 1,000,000,000"},
                 {count, "4 + 12 = 16"},
                 {count, "１６"},
                 {rate, "3200 Gb/s"},
                 {rate, "400 gb/s"}})
            QVERIFY2(io::markTyped(question, QString::fromUtf8(typed)).verdict == io::Marking::Verdict::Right,
                     typed);
        for (const auto& [question, typed] :
             std::initializer_list<std::pair<text::Question, const char*>>{{memory, "120 GB"},
                                                                           {share, "0.43%"},
                                                                           {count, "-16"},
                                                                           {count, "17 bytes"},
                                                                           {rate, "400 Gb/s"}})
            QVERIFY2(io::markTyped(question, typed).verdict == io::Marking::Verdict::Wrong, typed);
        for (const char* typed :
             {"", "many", "1/0", "104 ms", "104 or 105", "(104", "104)", "2 + * 52", "52 (2)", "9^9^9"})
            QVERIFY2(io::markTyped(memory, typed).verdict == io::Marking::Verdict::NotYet, typed);
        VERIFY_CONTAINS(io::markTyped(memory, "(7 * 16").remark, "Check its brackets");
        QCOMPARE(io::markTyped(memory, "112").verdict, io::Marking::Verdict::NotYet);
        QCOMPARE(io::markTyped(memory, "7e9 * 16").rightIn, "bytes");
        VERIFY_CONTAINS(io::markTyped(memory, "112").remark, "That is right in GB");
        VERIFY_CONTAINS(io::markTyped(memory, "52").remark, "a factor of 2");
        QCOMPARE(io::markTyped(count, "-16").remark, "Check the sign.");
    }

    void aTeacherGivesTheirOwnAnswer_data()
    {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<int>("chosen");
        QTest::addColumn<QString>("mark");
        QTest::newRow(R"("answer": 1.5, "options": [1, 1.5, 2])") << "" << 1 << "Right: 1.5.";
        QTest::newRow(R"("answer": "1.5", "options": ["1", "1.5", "2"])") << "" << 1 << "Right: 1.5.";
        QTest::newRow(R"("answer": "Less", "options": ["More", "Less"])") << "" << 1 << "Right: Less.";
        QTest::newRow(R"("answer": 35, "unit": "ms")") << "0.035 s" << -1 << "Right: 35 ms.";
        QTest::newRow(R"("answer": "14 GB")") << "14.2" << -1 << "Right: 14 GB.";
        QTest::newRow(R"("answer": 100, "tolerance": 10)") << "92" << -1 << "Right: 100.";
        QTest::newRow(R"("answer": 100)") << "99" << -1 << "Not quite. Try again, or show the answer.";
    }

    void aTeacherGivesTheirOwnAnswer()
    {
        QFETCH(const QString, typed);
        QFETCH(const int, chosen);
        QFETCH(const QString, mark);
        test::WholeSession app;
        QVERIFY2(
            app.openLesson(test::writeFile(app.folder, "own.json", lessonAsking(QTest::currentDataTag()))),
            qPrintable(app.caption()));
        Asker& asker = *app.session.lesson()->asker();
        asker.choose(chosen);
        asker.check(typed);
        QCOMPARE(asker.mark(), mark);
    }

    void anAnswerThatIsNoOptionIsRefused()
    {
        test::WholeSession app;
        QVERIFY(!app.openLesson(
            test::writeFile(app.folder, "own.json", lessonAsking(R"("answer": 3, "options": [1, 2])"))));
        VERIFY_CONTAINS(app.session.announcer()->problem(), R"(the answer, "3", but 0 are)");
    }

    void aLikelySlipGetsItsWordBeforeTheHint()
    {
        test::WholeSession app;
        app.session.learn()->startLesson(0);
        app.session.lesson()->goTo(1);
        app.session.lesson()->asker()->check("12");
        QCOMPARE(app.session.lesson()->asker()->working(),
                 "That is the optimizer alone. Hint: Add the weight, its gradient and the optimizer's three "
                 "numbers.");
    }

    void aTeachersLessonStaysInTheListUntilItIsRemoved()
    {
        test::WholeSession app;
        const qsizetype shipped = app.session.learn()->lessons().size();
        const QString file = test::writeFile(app.folder, "own.json", lessonAsking(R"("answer": 1)"));
        QVERIFY(app.openLesson(file) && app.openLesson(file) && QFile::remove(file));

        const Session later(&app.preferences, nullptr);
        QTRY_COMPARE(later.learn()->lessons().size(), shipped + 1);
        QCOMPARE(later.learn()->lessons().last().title, "<b>Mine</b> & yours");
        later.learn()->removeLesson(0);
        later.learn()->removeLesson(static_cast<int>(shipped));
        QCOMPARE(later.learn()->lessons().size(), shipped);
        QVERIFY(QDir(app.folder.filePath("lessons")).isEmpty());
    }

    void aLessonsResultHasTheFirstAnswersEvenAfterABreak()
    {
        test::WholeSession app;
        LessonPlayer& lesson = *app.session.lesson();
        app.session.learn()->startLesson(0);
        lesson.goTo(1);
        lesson.asker()->check("8");
        lesson.asker()->check("16");
        lesson.leave();
        app.session.learn()->startLesson(0);
        lesson.asker()->check("16");
        lesson.goTo(3);
        lesson.asker()->check("112");
        lesson.asker()->check("104");
        lesson.goTo(5);

        const ResultsPage& results = *app.session.learn()->results();
        QCOMPARE(app.session.director()->key(), "learn");
        QCOMPARE(app.caption(),
                 "You have finished Where training memory goes. 1 of 3 right at the first try.");
        QStringList outcomes;
        for (const auto& entry : results.entries())
            outcomes << entry.facts;
        QCOMPARE(outcomes, (QStringList{"Wrong. First answer: 8. The answer: 16.",
                                        "Right. First answer: 104.", "Skipped."}));

        app.session.learn()->startLesson(0);
        QVERIFY(!results.active());
        lesson.goTo(5);
        QCOMPARE(results.score(), "0 of 3 right at the first try.");
    }

    void textInAResultStaysText()
    {
        test::WholeSession app;
        QVERIFY(app.openLesson(test::writeFile(app.folder, "own.json", lessonAsking(R"("answer": 1)"))));
        app.session.lesson()->asker()->check("2 <script>");
        app.session.lesson()->goTo(1);
        ResultsPage& results = *app.session.learn()->results();
        QVERIFY(!results.save(" "));
        results.saveTo(app.folder.filePath("result.html"), "</dd><img src=x>\a");
        const auto texts = textsOf(test::readFile(app.folder.filePath("result.html")));
        QCOMPARE(texts.value("h1"), "Result of <b>Mine</b> & yours");
        QCOMPARE(texts.value("h2"), "1. How <i>much</i>?");
        QVERIFY(texts.contains("dd", "</dd><img src=x>"));
        QVERIFY(texts.contains("p", "Wrong. First answer: 2 <script>. The answer: 1."));
        VERIFY_CONTAINS(texts.values("p").join(' '), "not tamper-proof");
    }

    void aRoundEndsInItsResultAndKeepsItsSeed()
    {
        test::WholeSession app;
        SelfCheck& check = *app.session.learn()->selfCheck();
        check.chooseSeed("2026");
        check.setSubject(static_cast<int>(Subject::Pipeline));
        check.start();
        check.round()->asker()->check("1234");
        // The answers so far are part of a workspace.
        QVERIFY(app.save(app.folder.filePath("round.shardwise")));
        check.stop();
        check.setSubject(0);
        QVERIFY(app.open(app.folder.filePath("round.shardwise")));
        for (; check.active(); check.round()->next())
            check.round()->asker()->showAnswer();
        QCOMPARE(check.seed(), 2026);
        app.session.learn()->results()->saveTo(app.folder.filePath("result.html"), "A student");
        const auto texts = textsOf(test::readFile(app.folder.filePath("result.html")));
        QCOMPARE(texts.value("h1"), "Result of Self-check 2026: Pipelines");
        QVERIFY(texts.contains("dd", "2026") && texts.count("h2") == 6);
        VERIFY_CONTAINS(texts.values("p").join(' '), "First answer: 1234.");
    }

    void theFormulasGiveTheWorkedValues()
    {
        exercise::Calculation given{.parameters = 8e9,
                                    .layers = 32,
                                    .hidden = 4096,
                                    .keyWidth = 1024,
                                    .tokens = 8192,
                                    .gpus = 4,
                                    .microBatches = 4,
                                    .pieceTokens = 2,
                                    .topK = 2,
                                    .rank = 16,
                                    .busiestLoad = 8,
                                    .zero = ZeroStage::Weights,
                                    .gpuMemory = 80e9,
                                    .payload = 4e9,
                                    .bandwidth = 50e9,
                                    .speed = 400e12,
                                    .backward = 0.05,
                                    .bubble = 0.1};
        QStringList answers;
        for (int formula = 0; formula < exercise::formulaCount; ++formula) {
            given.formula = static_cast<exercise::Formula>(formula);
            answers << text::rightAnswer(text::wordExercise(given)).simplified();
        }
        QCOMPARE(answers.join(" | "), "119 GiB | 5 | 34 GiB | 2 GiB | 120 ms | 3 GB | 6,000 | 70 ms | 32 GB "
                                      "| 36 GB | 12 GiB | 7.5 GiB | 42.9% | 27 | 8 MiB | 15 | 96 MiB | 37.5% "
                                      "| 131,072 | 5.28 GB | 1,024 MiB | 1,250");
    }

    void everyExerciseTakesItsOwnAnswerAsItIsShown()
    {
        for (int seed = 0; seed < 40; ++seed) {
            for (int subject = 0; subject < subjectCount; ++subject) {
                for (const Exercise& exercise : exercisesOf(seed, static_cast<Subject>(subject))) {
                    const text::Question question = text::wordExercise(exercise);
                    QVERIFY(question.answer >= 0
                            && !(question.given + question.prompt + question.working).contains('{'));
                    QVERIFY2(!question.options.isEmpty()
                                 || io::markTyped(question, text::rightAnswer(question)).verdict
                                        == io::Marking::Verdict::Right,
                             qPrintable(question.working));
                }
            }
        }
    }

    void theMixedRoundHasEverySubjectAndASeedKeepsIt()
    {
        QStringList answers;
        QSet<Skill> skills;
        for (const Exercise& exercise : exercisesOf(2026, Subject::Mixed)) {
            answers << text::rightAnswer(text::wordExercise(exercise)).simplified();
            skills << skillOf(exercise);
        }
        QCOMPARE(skills.size(), subjectCount);
        QCOMPARE(answers.first(12).join(" | "),
                 "5 | 170 GiB | 12 GB | 4,500 | 112 GB | 10.9 GiB | 8.57% | 58 | 28 MiB | 5.28 GB | "
                 "GPUs 0, 1, 2, 3; GPUs 4, 5; GPUs 6, 7 | TP 8 × PP 1 × DP 16");
        QCOMPARE(textsOf(io::exerciseSheet(2026, Subject::Mixed, true)).value("h1"),
                 "Answer key to self-check 2026: Mixed");
    }

    void aRoundIsPresentedToItsEnd()
    {
        test::WholeSession app;
        app.session.director()->setScreen("learn");
        SelfCheck& check = *app.session.learn()->selfCheck();
        check.start();
        Presenter& presenter = *app.session.presenter();
        presenter.start(false);
        QCOMPARE(presenter.stage()->heading(), check.round()->asker()->prompt());
        int slides = 0;
        for (; !app.caption().contains("last slide"); presenter.next())
            slides += presenter.stage()->frameName() == "Exercise" ? 1 : 0;
        QCOMPARE(slides, 2 * check.round()->outcomes().size());
    }

    void aLessonsOpenQuestionHidesTheRestOfTheRun()
    {
        test::WholeSession app;
        app.session.learn()->startLesson(8);
        app.session.lesson()->goTo(2);
        QVERIFY(app.session.simulate()->veiled() && !app.session.simulate()->summary().contains("21"));
        app.session.lesson()->asker()->check("21");
        QVERIFY(!app.session.simulate()->veiled());
        VERIFY_CONTAINS(app.session.simulate()->summary(), "takes 21 units");
    }

    /// A term is what a lesson introduces with "called", or writes in capitals.
    void theGlossaryHasTheTermsOfTheLessons()
    {
        QString terms = "pytorch lm";
        for (const auto& [term, meaning] : text::glossary())
            terms += ' ' + term.toLower() + "s " + term.toLower().replace(',', "s");
        const QRegularExpression introduced(
            R"((?:called (?:an? |the (?:model's )?)?([\w-]+))|\b([A-Z]\w*[A-Z]\w*)\b)");
        for (const Lesson& lesson : builtInLessons(test::screens())) {
            for (const LessonStep& step : lesson.steps) {
                for (const QRegularExpressionMatch& match : introduced.globalMatch(step.text)) {
                    const QString term = match.captured(1) + match.captured(2);
                    QVERIFY2(terms.contains(term.toLower()), qPrintable(term));
                }
            }
        }
    }
};

const test::Suite<PracticeTest> practiceSuite;
#include "PracticeTest.moc"
