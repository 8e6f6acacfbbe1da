#include "support/Suite.h"
#include "support/WholeSession.h"
#include "text/Language.h"

#include <QSignalSpy>

using namespace shardwise;

class TextReaderTest : public QObject {
    Q_OBJECT

    static void write(TextReader& reader)
    {
        reader.begin("A <b>title");
        reader.heading(2, "Nothing under it");
        reader.heading(2, "Figure");
        reader.paragraph("It takes 1.5 GiB. That fits H100-80GB.");
        reader.startHere();
        reader.matrix("Weights & more", 2, {"1", "", "3", "4"});
        reader.code("a\n\nb");
        reader.heading(2, "Nor under this");
        reader.finish();
    }

private slots:
    void initTestCase() { text::installLanguage("en"); }

    void readsBySentenceAndByRow()
    {
        test::WholeSession app;
        TextReader& reader = *app.session.reader();
        write(reader);
        QStringList lines;
        for (int index = 0; index < reader.lineCount(); ++index)
            lines << reader.lineAt(index).speech();
        QCOMPARE(lines, (QStringList{"A <b>title, heading 1", "Figure, heading 2", "It takes 1.5 GiB.",
                                     "That fits H100-80GB.", "Table of 2 rows by 2 columns. Weights & more",
                                     "Columns: 0; 1", "0: 1; blank", "1: 3; 4", "a", "blank", "b"}));
        QCOMPARE(reader.line(), 4);
    }

    void readsByWordAndByCell()
    {
        test::WholeSession app;
        TextReader& reader = *app.session.reader();
        QSignalSpy spoken(app.session.announcer(), &Announcer::spoken);
        const auto heard = [&spoken] { return spoken.wait() ? spoken.last().first().toString() : QString(); };
        write(reader);
        reader.setLine(3);
        for (int word = 0; word < 3; ++word)
            reader.nextWord(1);
        QCOMPARE(heard(), "H100-80GB.");
        QCOMPARE(std::pair(reader.start(), reader.end()), std::pair(10, 20));
        reader.nextWord(1);
        QCOMPARE(heard(), "The line ends here.");

        reader.nextTable(1);
        reader.setLine(reader.line() + 3);
        for (int cell = 0; cell < 3; ++cell)
            reader.nextWord(1);
        QCOMPARE(heard(), "1: 4");
        reader.nextHeading(-1);
        QCOMPARE(reader.line(), 1);
        reader.nextHeading(1);
        QCOMPARE(heard(), "There are no more headings.");
    }

    void thePageHasHeadersAndKeepsTextAsText()
    {
        test::WholeSession app;
        write(*app.session.reader());
        const QString html = app.session.reader()->document().html();
        VERIFY_CONTAINS(html, "<html lang=\"en\">");
        VERIFY_CONTAINS(html, "<h1>A &lt;b&gt;title</h1>\n<h2>Figure</h2>");
        VERIFY_CONTAINS(html, "<caption>Weights &amp; more</caption>");
        VERIFY_CONTAINS(html, R"(<th scope="col">1</th>)");
        VERIFY_CONTAINS(html, R"(<tr><th scope="row">1</th><td>3</td><td>4</td></tr>)");
        VERIFY_CONTAINS(app.session.reader()->document().plainText(), "Row\t0\t1\n0\t1\t\n1\t3\t4");
    }

    void noLessonAssumesSight()
    {
        const QRegularExpression sight(R"(\b(You see|Look (at|for)|hatched|shaded|at the (left|right))\b)");
        const QFileInfoList files = QDir(FIXTURES "/../../resources/lessons").entryInfoList({"*.json"});
        QVERIFY(!files.isEmpty());
        for (const QFileInfo& file : files)
            QCOMPARE(sight.match(QString::fromUtf8(test::readFile(file.filePath()))).captured(), QString());
    }
};

const test::Suite<TextReaderTest> textReaderSuite;
#include "TextReaderTest.moc"
