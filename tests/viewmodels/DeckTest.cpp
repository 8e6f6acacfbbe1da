#include "scenes/deck/LessonDeck.h"
#include "support/Suite.h"
#include "support/WholeSession.h"
#include "text/Language.h"
#include "viewmodels/deck/Markup.h"
#include "viewmodels/deck/WebHandout.h"

#include <QTest>
#include <QTextBoundaryFinder>

using namespace shardwise;

class DeckTest : public QObject {
    Q_OBJECT

    static QString kept() { return test::fixture("workspace-6.shardwise"); }

    /// "Memory/Welcome|The state".
    static QString outlineOf(test::WholeSession& app)
    {
        QStringList rows;
        for (const Slide& slide : app.session.workspace()->deck().slides)
            rows << (slide.section.isEmpty() ? slide.title : slide.section + '/' + slide.title);
        return rows.join('|');
    }

private slots:
    void initTestCase() { text::installLanguage(); }

    void aVersion6FileOpensWhole()
    {
        test::WholeSession app;
        QVERIFY2(app.open(kept()), qPrintable(app.caption()));
        const Deck deck = app.session.workspace()->deck();
        QCOMPARE(deck.title, "Our <own> talk");
        QCOMPARE(outlineOf(app), "Memory/Welcome|The state|Questions/Your turn");
        QCOMPARE(deck.slides[0].picture.bytes, test::readFile(test::fixture("two-dots.png")));
        QCOMPARE(deck.slides[0].notes, "A **private** remark.");
        QVERIFY(deck.slides[1].optional && deck.slides[1].figure == "Memory");
        QCOMPARE(deck.slides[2].rightOption, 1);
        QVERIFY(app.save(app.folder.filePath("again.shardwise")));
        QVERIFY(readWorkspace(app.folder.filePath("again.shardwise"), test::screens())->deck == deck);
    }

    void theRightOptionStaysWithItsWords()
    {
        test::WholeSession app;
        DeckEditor& editor = *app.session.editor();
        editor.add(DeckEditor::Question);
        editor.type("options", "None\nOne\nTwo");
        for (const int right : {0, 1}) {
            editor.type("options", "None\nOne\nTwo");
            editor.type("notes", QString::number(right));
            editor.setRightOption(right);
            for (const char* typed : {"FNone\nOne\nTwo", "FourNone\nOne\nTwo", "Four\nNone\nOne\nTwo"})
                editor.type("options", typed);
            QCOMPARE(editor.rightOption(), right + 1);
        }
    }

    void aSectionIsRemovedWholeAndComesBack()
    {
        test::WholeSession app;
        QVERIFY(app.open(kept()));
        app.session.editor()->removeSection();
        QCOMPARE(outlineOf(app), "Questions/Your turn");
        app.session.workspace()->undo();
        QCOMPARE(outlineOf(app), "Memory/Welcome|The state|Questions/Your turn");
    }

    void aFormulaHasTheUsualSigns()
    {
        QCOMPARE(Markup(R"($\sqrt{d_k} \cdot \alpha \le \unknown$)").spoken(), R"(√ (d k ) · α ≤ \unknown)");
    }

    void aBadSlideIsNamed_data()
    {
        QTest::addColumn<QByteArray>("from");
        QTest::addColumn<QByteArray>("to");
        QTest::newRow("right") << QByteArray(R"("right": 2)") << QByteArray(R"("right": 3)");
        QTest::newRow("PNG or JPEG") << QByteArray("iVBOR") << QByteArray("AAAAA");
        QTest::newRow("4 MiB") << QByteArray("iVBOR") << "iVBOR" + QByteArray(6'000'000, 'A');
        QTest::newRow("description") << QByteArray("A red dot and a blue one") << QByteArray();
        QTest::newRow("notes") << QByteArray("private") << QByteArray(Slide::longestText, 'x');
    }

    void aBadSlideIsNamed()
    {
        QFETCH(const QByteArray, from);
        QFETCH(const QByteArray, to);
        test::WholeSession app;
        QVERIFY(!app.open(test::writeFile(app.folder, "bad", test::readFile(kept()).replace(from, to))));
        VERIFY_CONTAINS(app.session.announcer()->problem(), QTest::currentDataTag());
        VERIFY_CONTAINS(app.session.announcer()->problem(), "slide ");
    }

    void aSlideMovesThroughSections()
    {
        test::WholeSession app;
        DeckEditor& editor = *app.session.editor();
        QVERIFY(app.open(kept()));
        editor.setCurrent(0);
        editor.move(1);
        QCOMPARE(outlineOf(app), "Memory/The state|Welcome|Questions/Your turn");
        editor.move(1);
        QCOMPARE(outlineOf(app), "Memory/The state|Questions/Welcome|Your turn");
        editor.move(1);
        QCOMPARE(outlineOf(app), "Memory/The state|Questions/Your turn|Welcome");
        editor.setCurrent(1);
        editor.remove();
        QCOMPARE(outlineOf(app), "Memory/The state|Questions/Welcome");
    }

    void undoBringsBackTheSlidesAndLeavesTheScenario()
    {
        test::WholeSession app;
        Workspace& workspace = *app.session.workspace();
        DeckEditor& editor = *app.session.editor();
        QVERIFY(app.open(kept()) && !workspace.canUndo());
        const Deck before = workspace.deck();
        for (const char* typed : {"H", "He", "Hello"})
            QCOMPARE(editor.type("title", typed), "");
        QVERIFY(workspace.modified());
        workspace.undo();
        QVERIFY(!workspace.modified());
        app.decide.setModel("13B");
        editor.remove();
        workspace.undo();
        QVERIFY(workspace.deck() == before);
        QCOMPARE(app.decide.model(), "13B");
        workspace.redo();
        QCOMPARE(workspace.deck().size(), 2);
    }

    void whatIsRefusedChangesNothing()
    {
        test::WholeSession app;
        DeckEditor& editor = *app.session.editor();
        QVERIFY(app.open(kept()));
        VERIFY_CONTAINS(editor.type("title", " \t"), "empty");
        VERIFY_CONTAINS(editor.type("title", QString(81, 'x')), "the limit is 80");
        VERIFY_CONTAINS(editor.type("minutes", "soon"), "Minutes");
        VERIFY_CONTAINS(editor.type("options", "a\nb\nc\nd\ne\nf\ng"), "up to 6");
        editor.addPicture(kept(), "Not a picture");
        VERIFY_CONTAINS(app.session.announcer()->problem(), "PNG or JPEG");
        editor.addPicture(test::writeFile(app.folder, "big.png", "\x89PNG" + QByteArray(5'000'000, 0)),
                          "Big");
        VERIFY_CONTAINS(app.session.announcer()->problem(), "4 MiB");
        editor.addPicture(test::fixture("two-dots.png"), " ");
        VERIFY_CONTAINS(app.session.announcer()->problem(), "Describe");
        QVERIFY(!app.session.workspace()->modified());
    }

    void whateverIsTypedReopens_data()
    {
        QTest::addColumn<QString>("typed");
        QTest::newRow("spaces") << "  two\n\n    lines \t";
        QTest::newRow("marks") << "\"<b>\\ %1 @TITLE@ \u200B";
        QTest::newRow("controls") << QString("a\x01\r\nb\u2028c");
    }

    void whateverIsTypedReopens()
    {
        QFETCH(const QString, typed);
        test::WholeSession app;
        QVERIFY(app.open(kept()));
        for (const int slide : {0, 2}) {
            app.session.editor()->setCurrent(slide);
            for (const char* key :
                 {"deck", "title", "section", "point", "notes", "text", "answer", "options"})
                QCOMPARE(app.session.editor()->type(key, typed), "");
        }
        const Deck made = app.session.workspace()->deck();
        const QString path = app.folder.filePath("typed.shardwise");
        QVERIFY(app.save(path) && app.open(path));
        QCOMPARE(app.session.workspace()->deck().slides[0].text, made.slides[0].text);
        QVERIFY(app.session.workspace()->deck() == made);
    }

    void aFiguresFramesAreChosen()
    {
        test::WholeSession app;
        DeckEditor& editor = *app.session.editor();
        app.session.director()->setScreen("tensor");
        editor.add(DeckEditor::Figure);
        editor.setRange(2, 3);
        app.session.presenter()->start(true);
        QList<int> steps;
        for (; !app.caption().contains("last slide"); app.session.presenter()->next())
            steps << app.session.director()->step();
        QCOMPARE(steps, (QList{1, 2}));
    }

    void aFullDeckTakesNoMore()
    {
        test::WholeSession app;
        Workspace& workspace = *app.session.workspace();
        workspace.change({.slides = QList<Slide>(Deck::mostSlides, workspace.slideOfScreen("One"))}, 0, {});
        QVERIFY(!workspace.add("More"));
        VERIFY_CONTAINS(app.session.announcer()->problem(), "500");
    }

    void markupStaysText_data()
    {
        QTest::addColumn<QString>("html");
        QTest::newRow("a <script>b()</script>") << "<p>a &lt;script&gt;b()&lt;/script&gt;</p>";
        QTest::newRow("[a link](javascript:b)") << "<p>a link</p>";
        QTest::newRow("$5 or $6, W_{in}") << "<p>$5 or $6, W_{in}</p>";
        QTest::newRow("`$x_1$`") << "<p><code>$x_1$</code></p>";
        QTest::newRow("- **a**\n- b") << "<ul><li><strong>a</strong></li><li>b</li></ul>";
        QTest::newRow("$<b>^{2}$")
            << "<p><math "
               "displaystyle=\"true\"><mrow><msup><mtext>&lt;b&gt;</mtext><mrow><mtext>2</mtext></mrow>"
               "</msup></mrow></math></p>";
    }

    void markupStaysText()
    {
        QFETCH(const QString, html);
        QCOMPARE(Markup(QTest::currentDataTag()).html(), html);
    }

    void markupHoldsNoImage()
    {
        const Markup markup(QString("![dots](%1)").arg(test::fixture("two-dots.png")));
        QVERIFY(!markup.toHtml().contains("<img") && !markup.html().contains("two-dots"));
    }

    void aNumberThatOpensALineIsNotBroken()
    {
        Markup markup("1,051 apples");
        markup.keepNumbersWhole();

        QTextBoundaryFinder breaks(QTextBoundaryFinder::Line, markup.toPlainText());
        QCOMPARE(markup.toPlainText().sliced(breaks.toNextBoundary()), "apples");
    }

    void aFormulaIsSpoken()
    {
        QCOMPARE(Markup("$\\frac{n - 1}{n^2}$ of it").spoken(), "n − 1, over n to the power of 2, of it");
        QVERIFY(!Markup('$' + QString("\\frac{").repeated(600) + '$').spoken().isEmpty());
    }

    void aLessonStaysPlainText()
    {
        const QTemporaryDir folder;
        const QByteArray lesson =
            R"({"format": "shardwise-lesson", "version": 4, "title": "T", "summary": "U", "steps":
            [{"title": "S", "text": "Cut W_{in}, *not* $x^{2}$ or <b>", "set": {"screen": "tensor"}}]})";
        const Read<Lesson> read = readLesson(test::writeFile(folder, "l.json", lesson), test::screens());
        QVERIFY2(read, read ? "" : qPrintable(text::describe(read.error())));
        QCOMPARE(Markup(deckOf(*read, test::screens()).slides[0].text).spoken(),
                 "Cut W_{in}, *not* $x^{2}$ or <b>");
    }

    void thePageHasNotesOnlyOnRequest()
    {
        const Deck deck = readWorkspace(kept(), test::screens())->deck;
        for (const bool withNotes : {false, true}) {
            WebHandout handout(deck.title, withNotes);
            handout.addWords(deck.slides[0], 1);
            handout.addWords(deck.slides[2], 3);
            const QString page = handout.page();
            QCOMPARE(page.contains("private"), withNotes);
            VERIFY_CONTAINS(page, "<title>Our &lt;own&gt; talk</title>");
            VERIFY_CONTAINS(page, "alt=\"A red dot and a blue one\"");
            VERIFY_CONTAINS(page, "<p>That is six times as much.</p></details>");
        }
    }
};

const test::Suite<DeckTest> deckSuite;
#include "DeckTest.moc"
