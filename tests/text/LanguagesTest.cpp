#include "io/TypedText.h"
#include "scenes/learn/LessonFile.h"
#include "support/Samples.h"
#include "support/Suite.h"
#include "support/WholeSession.h"
#include "text/Format.h"
#include "text/Language.h"
#include "text/Spoken.h"

#include <QRegularExpression>
#include <QTest>
#include <QXmlStreamReader>

using namespace shardwise;

namespace {

QSet<QString> placeholdersOf(const QString& text)
{
    // Braces that follow a command or other braces belong to a formula.
    static const QRegularExpression placeholder(R"(%L?[\dn]|(?<![\w}])\{[\w.]+\})");
    QSet<QString> found;
    for (const QRegularExpressionMatch& match : placeholder.globalMatch(text))
        found << match.captured();
    return found;
}

} // namespace

class LanguagesTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { text::installLanguage(); }

    void aTagFindsItsCatalogue()
    {
        QCOMPARE(text::languageCodes(), (QStringList{"en", "de", "zh_CN"}));
        for (const char* tag : {"de", "DE", "de-AT", "de_CH.UTF-8"})
            QCOMPARE(text::languageFor(tag), "de");
        for (const char* tag : {"zh", "zh_CN", "zh-cn", "zh-Hans", "zh_SG"})
            QCOMPARE(text::languageFor(tag), "zh_CN");
        for (const char* tag : {"", "C", "fr", "zh_TW", "system"})
            QCOMPARE(text::languageFor(tag), "");
    }

    void everyTranslationIsThereAndKeepsItsPlaceholders()
    {
        for (const QString& code : text::languageCodes()) {
            QXmlStreamReader xml(
                test::readFile(test::fixture("../../translations/shardwise_" + code + ".ts")));
            QString source;
            bool plural = false;
            int seen = 0;
            while (!xml.atEnd()) {
                if (xml.readNext() != QXmlStreamReader::StartElement)
                    continue;
                if (xml.name() == u"message") {
                    plural = xml.attributes().hasAttribute("numerus");
                } else if (xml.name() == u"source") {
                    source = xml.readElementText();
                } else if (xml.name() == u"numerusform" || (xml.name() == u"translation" && !plural)) {
                    const QString translation = xml.readElementText();
                    QVERIFY2(!translation.isEmpty() && placeholdersOf(translation) == placeholdersOf(source),
                             qUtf8Printable(code + ": " + source));
                    ++seen;
                }
            }
            QVERIFY(!xml.hasError() && seen > 50);
        }
    }

    void numbersAndPluralsAreLocal()
    {
        text::installLanguage("de");
        QCOMPARE(text::number(1234.5), "1.234,5");
        QCOMPARE(text::gpuCount(1) + ' ' + text::gpuCount(16'384), "1 GPU 16.384 GPUs");
    }

    void unitsAreSpokenAsWords()
    {
        text::installLanguage();
        QCOMPARE(text::spoken("1 GiB, 2.1 GiB and 80 GB at 370 GB/s, 400 Gb/s: 0.5 s, 1 s, 3 ms."),
                 "1 gibibyte, 2.1 gibibytes and 80 gigabytes at 370 gigabytes per second, 400 gigabits per "
                 "second: 0.5 seconds, 1 second, 3 milliseconds.");
        QCOMPARE(text::spoken("Your answer, in GiB"), "Your answer, in gibibytes");
        for (const char* noUnit : {"H100-80GB", "GB200", "2 stages", "GPU 0's slice"})
            QCOMPARE(text::spoken(noUnit), noUnit);
        text::installLanguage("de");
        QCOMPARE(text::spoken("35,7 GiB"), "35,7 Gibibyte");
    }

    void typedNumbersAreReadAsTheLanguageWritesThem()
    {
        const auto read = [](const char* typed) {
            return io::readNumber(io::fromLocalNumbers(typed), {.most = 1e9}, {}).value_or(-1);
        };
        QCOMPARE(read("1,250"), 1250.0);
        QCOMPARE(read("12,5"), 12.5);
        text::installLanguage("de");
        QCOMPARE(read("1,250"), 1.25);
        QCOMPARE(read("4.096"), 4096.0);
        QCOMPARE(read("1.234.567,5"), 1'234'567.5);
        QCOMPARE(read("0.125"), 0.125);
        QCOMPARE(read("12.5"), 12.5);
        QCOMPARE(read("1,048,576"), 1'048'576.0);
        // A command line means the same in every language.
        QCOMPARE(io::readNumber("3,200", {.most = 1e9}, {}).value(), 3200.0);
    }

    void theLessonsAreTranslatedAndHaveTheSameAnswers()
    {
        const QList<Lesson> english = builtInLessons(test::screens());
        for (const char* code : {"de", "zh_CN"}) {
            text::installLanguage(code);
            const QList<Lesson> lessons = builtInLessons(test::screens());
            for (qsizetype index = 0; index < english.size(); ++index) {
                QCOMPARE(lessons[index].id, english[index].id);
                for (qsizetype step = 0; const LessonStep& original : english[index].steps) {
                    const LessonStep& translated = lessons[index].steps[step++];
                    QVERIFY(translated.text != original.text);
                    QCOMPARE(translated.question.value_or(text::Question()).answer,
                             original.question.value_or(text::Question()).answer);
                }
            }
        }
    }

    // It comes last, since it cannot be turned off again.
    void inTheWindowANumberStaysWithItsUnit()
    {
        QCOMPARE(text::memory(80 * gibibyte), "80 GiB");
        text::attachUnits();
        for (const QString& code : text::languageCodes()) {
            text::installLanguage(code);
            QCOMPARE(text::memory(80 * gibibyte), u"80\u00A0GiB");
            QVERIFY(!text::spoken(text::memory(80 * gibibyte)).contains("GiB"));
        }
    }
};

const test::Suite<LanguagesTest> languagesSuite;
#include "LanguagesTest.moc"
