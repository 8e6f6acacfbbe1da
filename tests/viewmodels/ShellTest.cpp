#include "support/ManualClock.h"
#include "support/Samples.h"
#include "support/Suite.h"
#include "viewmodels/shell/Announcer.h"
#include "viewmodels/shell/Preferences.h"

#include <QSettings>
#include <QSignalSpy>
#include <QTemporaryDir>
#include <QTest>

using namespace shardwise;
using namespace std::chrono_literals;

class ShellTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    QSettings settingsWith(const QByteArray& bytes)
    {
        return {test::writeFile(m_folder, QTest::currentTestFunction(), bytes), QSettings::IniFormat};
    }

private slots:
    void staleAnnouncementsAreNeverSpoken()
    {
        test::ManualClock clock;
        Announcer announcer(nullptr, clock.alarm());
        const QSignalSpy spoken(&announcer, &Announcer::spoken);
        announcer.announce("Old.");
        announcer.announce("New.");
        announcer.append("More.");
        QCOMPARE(announcer.caption(), "More.");
        clock.advance(1s);
        QCOMPARE(spoken.size(), 1);
        QCOMPARE(spoken.front().front(), "New. More.");
    }

    void aResultThatWentStaleIsNotSpoken()
    {
        test::ManualClock clock;
        Announcer announcer(nullptr, clock.alarm());
        const QSignalSpy spoken(&announcer, &Announcer::spoken);
        announcer.announce("Plan.");
        announcer.appendResult("It fits.");
        announcer.dropResults();
        announcer.appendResult("Nothing fits.");
        clock.advance(1s);
        QCOMPARE(spoken.size(), 1);
        QCOMPARE(spoken.front().front(), "Plan. Nothing fits.");
    }

    void systemFollowsTheDesktopsContrastAndTextSize()
    {
        QSettings settings = settingsWith({});
        Desktop desktop;
        Preferences preferences(settings, desktop);
        desktop.setWishes({.highContrast = true, .textScale = 1.3});
        QCOMPARE(preferences.shownTheme(), Preferences::HighContrast);
        QCOMPARE(preferences.shownTextScale(), 1.3);

        preferences.stepTextScale(1);
        QCOMPARE(Preferences(settings, desktop).shownTextScale(), 1.5);
        for (int press = 0; press < 4; ++press)
            preferences.stepTextScale(-1);
        QCOMPARE(preferences.shownTextScale(), 1.0);

        preferences.setTextScale(0);
        desktop.setWishes({.textScale = 3});
        QCOMPARE(Preferences(settings, desktop).shownTextScale(), 2.0);
    }

    void aMentionIsSpokenButNotWritten()
    {
        test::ManualClock clock;
        Announcer announcer(nullptr, clock.alarm());
        const QSignalSpy spoken(&announcer, &Announcer::spoken);
        announcer.announce("News.");
        announcer.mention("Old edge.");
        announcer.mention("Edge.");
        clock.advance(1s);
        QCOMPARE(spoken.size(), 1);
        QCOMPARE(spoken.front().front(), "Edge. News.");
        QCOMPARE(announcer.transcript(), QStringList{"News."});
    }

    void theWelcomeIsDismissedForGood()
    {
        QSettings settings = settingsWith({});
        const Desktop desktop;
        QVERIFY(!Preferences(settings, desktop, {.welcome = false}).welcome());
        Preferences first(settings, desktop);
        QVERIFY(first.welcome());
        first.setWelcome(false);
        QVERIFY(!Preferences(settings, desktop).welcome());
    }

    void theTranscriptKeepsTheRecentOnes()
    {
        Announcer announcer;
        for (int count = 0; count < 60; ++count)
            announcer.announce(QString::number(count));
        QCOMPARE(announcer.transcript().size(), Announcer::transcriptLength);
        QCOMPARE(announcer.transcript().constFirst(), "59");
    }

    void preferencesOfVersionOneOpenWhole()
    {
        QSettings settings = settingsWith(test::readFile(test::fixture("preferences-1.conf")));
        const Desktop desktop;
        const Preferences preferences(settings, desktop);
        QCOMPARE(preferences.theme(), Preferences::Projector);
        QCOMPARE(preferences.textScale(), 1.5);
        QVERIFY(preferences.reducedMotion());
        QVERIFY(!preferences.singleKeys());
    }

    void preferencesAreStoredAsVersionOne()
    {
        QSettings settings = settingsWith({});
        const Desktop desktop;
        Preferences preferences(settings, desktop);
        preferences.setTheme(Preferences::Projector);
        preferences.setTextScale(1.5);
        preferences.setMotion(Preferences::Reduced);
        preferences.setSingleKeys(false);
        QCOMPARE(test::readFile(settings.fileName()), test::readFile(test::fixture("preferences-1.conf")));
    }

    void damagedPreferencesGiveTheDefaults()
    {
        QSettings settings = settingsWith("[General\n\xff\ntheme=mauve\ntextScale=40\nmotion=\n");
        const Desktop desktop;
        const Preferences preferences(settings, desktop);
        QCOMPARE(preferences.shownTheme(), Preferences::Light);
        QCOMPARE(preferences.shownTextScale(), 1.0);
        QVERIFY(!preferences.reducedMotion());
    }

    void preferencesThatCannotBeWrittenStillApply()
    {
        QSettings settings(test::writeFile(m_folder, "file", {}) + "/below-a-file.conf",
                           QSettings::IniFormat);
        const Desktop desktop;
        Preferences preferences(settings, desktop);
        preferences.setTheme(Preferences::Dark);
        QCOMPARE(preferences.shownTheme(), Preferences::Dark);
        QVERIFY(!preferences.storable());
    }

    void anOverrideIsNotStored()
    {
        QSettings settings = settingsWith({});
        const Desktop desktop;
        Preferences preferences(settings, desktop, {.theme = Preferences::Dark});
        preferences.setTextScale(2);
        QCOMPARE(preferences.shownTheme(), Preferences::Dark);
        QVERIFY(!settings.contains("theme"));
    }

    void systemFollowsTheDesktopAndAChoiceDoesNot()
    {
        QSettings settings = settingsWith({});
        Desktop desktop;
        Preferences preferences(settings, desktop);
        const QSignalSpy changed(&preferences, &Preferences::changed);
        desktop.setWishes({.dark = true, .reducedMotion = true});
        QCOMPARE(changed.size(), 1);
        QCOMPARE(preferences.shownTheme(), Preferences::Dark);
        QVERIFY(preferences.reducedMotion());
        preferences.setMotion(Preferences::Full);
        QVERIFY(!preferences.reducedMotion());
    }
};

const test::Suite<ShellTest> shellSuite;
#include "ShellTest.moc"
