#include "support/Samples.h"
#include "support/VirtualDesktop.h"

#include <QTest>

#include <unistd.h>

using namespace shardwise;

namespace {

constexpr int patience = 30'000;

// Orca loads this at start-up. It takes the place of the speech server, so no sound system is needed,
// and it writes down each line that a braille display would get.
constexpr auto speechRecorder = R"(
import os
import orca.braille
import orca.settings
import orca.speech

orca.settings.enableKeyEcho = False
record = open(os.path.expanduser("~/speech"), "a", buffering=1, encoding="utf-8")
orca.speech.init = lambda: None
orca.speech._speak = lambda text, *voice: print(text, file=record)

cells = open(os.path.expanduser("~/braille"), "a", buffering=1, encoding="utf-8")
def refresh(*given, original=orca.braille.refresh, **named):
    original(*given, **named)
    print(orca.braille.getShowingLine().getLineInfo(False)[0], file=cells)
orca.braille.refresh = refresh
)";

} // namespace

/// The real program, driven by real key presses, as the real screen reader speaks it.
class OrcaTest : public QObject {
    Q_OBJECT

    test::VirtualDesktop m_desktop;
    qsizetype m_heardUpTo = 0;
    qsizetype m_feltUpTo = 0;

    [[nodiscard]] QString recorded(const QString& file) const
    {
        return QString::fromUtf8(test::readFile(m_desktop.home().filePath(file))).simplified();
    }

    [[nodiscard]] QString speech() const { return recorded("speech"); }

    /// Waits for each phrase in turn, in what the file has after `upTo`.
    bool await(const QString& file, qsizetype& upTo, const QStringList& phrases)
    {
        return std::ranges::all_of(phrases, [&](const QString& phrase) {
            if (!QTest::qWaitFor([&] { return recorded(file).indexOf(phrase, upTo) >= 0; }, patience)) {
                qWarning() << "Waited for" << phrase << "and the" << file << "was"
                           << recorded(file).sliced(upTo);
                return false;
            }
            upTo = recorded(file).indexOf(phrase, upTo) + phrase.size();
            return true;
        });
    }

    bool hear(const QStringList& phrases) { return await("speech", m_heardUpTo, phrases); }
    bool feel(const QStringList& phrases) { return await("braille", m_feltUpTo, phrases); }

    bool press(const QString& key, const QStringList& phrases)
    {
        m_feltUpTo = recorded("braille").size();
        return m_desktop.run("xdotool", {"key", key}) && hear(phrases);
    }

    /// The phrases have to come both in speech and in braille.
    bool read(const QString& key, const QStringList& phrases) { return press(key, phrases) && feel(phrases); }

    bool type(const QString& text) { return m_desktop.run("xdotool", {"type", "--delay", "60", text}); }

    bool answer(const QString& typed, const QStringList& phrases)
    {
        return type(typed) && press("Return", phrases);
    }

    /// Counts every word up to the last phrase, those of the focused control too.
    bool arriveBriefly(const QString& key, const QStringList& phrases)
    {
        constexpr int mostWords = 30;
        const qsizetype start = speech().size();
        if (!press(key, phrases))
            return false;
        const QString words = speech().sliced(start).trimmed();
        const qsizetype count = words.count(' ') + 1;
        qInfo().noquote() << count << "words:" << words;
        return count <= mostWords;
    }

private slots:
    void initTestCase()
    {
        const QStringList missing =
            test::VirtualDesktop::missing({"Xvfb", "dbus-daemon", "openbox", "orca", "pgrep", "xdotool"});
        if (!missing.isEmpty())
            QSKIP(qPrintable("Not installed: " + missing.join(", ")));
        if (m_desktop.run("pgrep", {"-u", QString::number(::getuid()), "-x", "orca"}))
            QSKIP("Your own Orca is running, and a user can have only one.");

        test::writeFile(m_desktop.home(), ".local/share/orca/orca-customizations.py", speechRecorder);
        m_desktop.environment().insert("QT_LINUX_ACCESSIBILITY_ALWAYS_ON", "1");
        QVERIFY(m_desktop.startDisplay());
        QVERIFY(m_desktop.startBus());
        m_desktop.start("openbox");
        m_desktop.start("orca", {"--enable", "braille"});
        QVERIFY2(hear({"Screen reader on"}), qPrintable(m_desktop.outputOf("orca")));
        m_desktop.start(WINDOW_PROGRAM);
    }

    void welcomesANewcomer()
    {
        QVERIFY(hear({"too large for one GPU", "Ctrl+L starts the first lesson"}));
        QVERIFY(read("Escape", {"The welcome is hidden."}));
    }

    void speaksEachStripAndItsChoice()
    {
        QVERIFY(press("End", {"405B", "selected radio button", "Training takes 6,035 gibibytes"}));
        QVERIFY(press("Left", {"70B", "4 of 5", "Training takes 1,043 gibibytes"}));
        QVERIFY(press("Tab", {"GPU count", "8", "selected radio button"}));
        QVERIFY(press("Right", {"64", "70B on 64"}));
        QVERIFY(press("Right", {"256", "70B on 256"}));
        QVERIFY(press("Tab", {"GPU type", "A100-80GB", "selected radio button"}));
        QVERIFY(press("Right", {"H100-80GB", "70B on 256 × H100-80GB"}));
    }

    void flatReviewFindsNoOldAnnouncement()
    {
        // An announcement stays for a second. Pressed twice, the plus key has Orca read the whole window.
        const auto review = [this] {
            const qsizetype start = speech().size();
            return m_desktop.run("xdotool", {"key", "KP_Add", "KP_Add"})
                   && hear({"Question 1 of 3", "Evaluate", "Transcript"})
                   && press("KP_Subtract", {"Leaving flat review"})
                   && !speech().sliced(start).contains("is usable on each GPU");
        };
        QVERIFY(QTest::qWaitFor(review, patience));
    }

    void speaksTheWalkAndTheWholeVerdict()
    {
        QVERIFY(press("space", {"Does it fit on one GPU? No.", "Can ZeRO shard it? No.",
                                "Do the weights alone fit? Yes.", "Result: TP 8 by DP 32 with ZeRO-1.",
                                "Each GPU holds 35.7 gibibytes of its usable 56.", "Overhead is",
                                "Training takes 1,043 gibibytes in all.", "share out the optimizer state."}));
    }

    void speaksACardsWorkingAndWhoExchangesGradients()
    {
        QVERIFY(press("F6", {"3 questions"}));
        QVERIFY(press("Right",
                      {"Question 1 of 3", "at 16 bytes each take 1,043 gibibytes, more than the usable 56"}));
        QVERIFY(press("Tab", {"Result: TP 8 by DP 32"}));
        QVERIFY(press("Tab", {"Memory per GPU is 35.7 gibibytes"}));
        QVERIFY(press("Tab", {"See one layer"}) && press("Tab", {"Watch it run"}));
        QVERIFY(press("Tab", {"Diagram of the layout", "32 rows"}));
        QVERIFY(press("Down", {"Replica 1 of 32: GPUs 0 to 7 split layers 1 to 80.",
                               "GPU 0 exchanges gradients with GPUs 8, 16"}));
    }

    void speaksTheActiveQuestionWhenSteppedByHand()
    {
        QVERIFY(press("r", {"Back at the start."}));
        QVERIFY(press("Next", {"Question 1 of 3: Does it fit on one GPU?"}));
        QVERIFY(
            press("Next", {"No. 70B parameters at 16 bytes each", "Question 2 of 3: Can ZeRO shard it?"}));
        QVERIFY(read("F8", {"Does it fit on one GPU? No. 70B parameters at 16 bytes each"}));
    }

    void theTabsAreOneStopAndNameTheCurrentOne()
    {
        QVERIFY(press("shift+F6", {"Decide page tab", "Current screen"}));
        QVERIFY(press("Right", {"Tensor page tab"}));
        QVERIFY(press("Tab", {"Workspace"}));
    }

    void aFieldSaysItsValue()
    {
        QVERIFY(arriveBriefly("ctrl+2", {"Columns", "Tensor. 8 × 8 on 4 GPUs.", "F2 says more."}));
        QVERIFY(press("Tab", {"GPUs", "4"}));
        QVERIFY(press("Tab", {"Rows", "8"}));
    }

    void speaksAPassToItsEnd()
    {
        QVERIFY(press("ctrl+Return", {"Compute.", "All-reduce.", "Done. Y equals the unsharded product"}));
        QVERIFY(press("Next", {"The pass is over."}));
    }

    void speaksAGridsEdgeAndACellsSum()
    {
        QVERIFY(press("F6", {"x", "8 numbers"}));
        QVERIFY(press("Tab", {"W", "8 rows, 8 columns"}));
        QVERIFY(press("Right", {"Row 0, column 0, on GPU 0: 3."}));
        QVERIFY(press("Left", {"This is the first column."}));
        QVERIFY(press("Tab", {"Partials"}));
        QVERIFY(press("Right", {"Row 0, on GPU 0", "It is 3 times", "plus 4 times 1"}));
        QVERIFY(press("Tab", {"Y"}));
        QVERIFY(press("End", {"Row 7: 18. It is 8, plus 1, plus 1, plus 8", "Unsharded, it is 18."}));
    }

    void finishesAChallenge()
    {
        QVERIFY(press("shift+F6", {"Split"}));
        for (const char* stop : {"GPUs", "Rows", "Columns", "Explore"})
            QVERIFY(press("Tab", {stop}));
        QVERIFY(press("End", {"Challenge", "Question 1 of 5", "What shape is the shard"}));
        QVERIFY(press("Return", {"Answers"}));
        for (int question = 1; question <= 5; ++question) {
            // One of the two answers, whether it takes an option or a number.
            QVERIFY(m_desktop.run("xdotool", {"key", "Down", "2"}));
            QVERIFY(press("Return",
                          {question == 1 ? "Not quite" : ":", question < 5 ? "Done." : "The round is over"}));
            QVERIFY(press("Return", {question < 5 ? QString("Question %1 of 5").arg(question + 1)
                                                  : "You have finished Challenge 1"}));
        }
        QVERIFY(press("Tab", {"Next round"}));
        QVERIFY(press("Return", {"Question 1 of 5"}));
    }

    void followsALayerAndFindsItsCuts()
    {
        QVERIFY(arriveBriefly("ctrl+3", {"Transformer", "Simulate. One layer of", "F2 says more."}));
        QVERIFY(read("Next", {"Step 1: Norm.", "only 512 of the tokens", "Limited by memory."}));
        QVERIFY(read("Next", {"Step 2: All-gather.", "Limited by the link."}));
        QVERIFY(press("F6", {"TP"}) && press("F6", {"The layer", "512 of the 4,096 tokens"}));
        QVERIFY(press("Right", {"Attention: Norm."}) && press("Right", {"All-gather", "The GPU sends"}));
        QVERIFY(read("Right", {"Matrix queries: this GPU has"}));
        QVERIFY(press("shift+F6", {"TP"}) && press("shift+F6", {"Transformer"}));
    }

    void followsAZero3StepAndLearnsGpu2sPeak()
    {
        QVERIFY(press("Right", {"Collectives", "All-reduce on 4 GPUs"}));
        QVERIFY(press("Right", {"Data and ZeRO", "Data parallelism on 4 GPUs"}));
        QVERIFY(press("F6", {"ZeRO", "0"}));
        QVERIFY(press("End", {"ZeRO-3 on 4 GPUs, in 19 steps."}));
        QVERIFY(read("Next",
                     {"Step 1: All-gather layer 1's weights.", "The forward pass needs all of layer 1",
                      "GPU 0 sends 12 numbers.", "gives the others row 0", "holds 36 numbers, up from 24."}));
        QVERIFY(read("F8", {"The forward pass needs all of layer 1"}));
        QVERIFY(press("ctrl+g", {"GPU 0 holds 36"}) && press("ctrl+g", {"GPU 1 holds 36"}));
        QVERIFY(press("ctrl+g",
                      {"GPU 2 holds 36", "At its peak, in step 10, it holds 60: 32 weights, 20 gradients"}));
        QVERIFY(press("F6", {"GPUs", "A column for each GPU"}));
        QVERIFY(press("Down", {"GPU 0 holds 36"}));
        QVERIFY(press("Down", {"GPU 0, weights of layer 1: all rows."}));
        QVERIFY(press("Tab", {"Numbers"}) && press("Down", {"row 0, column 0"}));
        QVERIFY(press("Down", {"row 1, column 0", "It is a copy from GPU 1"}));
        QVERIFY(press("Tab", {"Timeline"}));
        QVERIFY(press("Right", {"Compute waits. From time 0 to 0.5."}));
        QVERIFY(read("Tab", {"Memory over time"}));
        QVERIFY(read("Right", {"24 at the start."}) && read("Right", {"36 after step 1: All-gather"}));
    }

    void saysWhyZero3SendsHalfAsMuchAgain()
    {
        QVERIFY(m_desktop.run("xdotool", {"key", "--delay", "60", "--repeat", "17", "Next"}));
        QVERIFY(read("Next", {"GPU 0 sends 72 numbers: 24 to gather the weights going forward",
                              "24 to gather them again going back", "Without ZeRO it sends 48"}));
        QVERIFY(read("Next", {"The run is over."}));
    }

    void thePreferenceChoosesHowMuchAStepSays()
    {
        const auto choose = [this](const QString& key, const QString& choice) {
            return press("ctrl+comma", {"Theme"}) && press("Tab", {"Text size"})
                   && press("Tab", {"Reduced motion"}) && press("Tab", {"Spoken steps"})
                   && press(key, {choice}) && press("Escape", {});
        };
        QVERIFY(choose("Home", "Brief"));
        const qsizetype start = speech().size();
        QVERIFY(read("Prior", {"Update the weights."}) && read("Prior", {"Step 17"}));
        QVERIFY(!speech().sliced(start).contains("rows that it owns"));
        QVERIFY(choose("End", "With numbers"));
        QVERIFY(
            read("Next", {"Update the weights.", "rows that it owns", "GPU 0 holds 24 numbers: 8 weights"}));
        QVERIFY(choose("Left", "Explained"));
    }

    void readsAFigureAsText()
    {
        QVERIFY(press("shift+Tab", {"Timeline"}) && press("shift+Tab", {"Numbers"}));
        QVERIFY(read("F7", {"Numbers, heading 3", "Down reads by line"}));
        QVERIFY(read("t", {"Table of 4 rows by 4 columns.", "GPU 0, weights of layer 1"}));
        QVERIFY(read("Right", {"GPU"}) && read("Right", {"0,"}) && read("Right", {"weights"}));
        QVERIFY(read("Down", {"Columns: 0; 1; 2; 3"}));
        QVERIFY(read("h", {"Timeline, heading 3"}));
        QVERIFY(press("Tab", {"Copy all"}) && read("Return", {"The text is on the clipboard."}));
        QVERIFY(read("Escape", {"Numbers"}));
    }

    void comparesGPipeWith1F1B()
    {
        QVERIFY(press("shift+F6", {"Settings"}) && press("shift+F6", {"Data and ZeRO"}));
        QVERIFY(press("Right", {"1F1B and GPipe on 4 GPUs"}));
        QVERIFY(press("F6", {"Schedule"}));
        QVERIFY(press("F6", {"1F1B takes 33 units of time", "keeps 32 numbers"}));
        QVERIFY(read("Right",
                     {"Stage 1: 4 forward, then 4 times backward and forward in turn", "holds at most 4."}));
        QVERIFY(press("Right", {"Stage 1, forward 1. From time 0 to 1."}));
        QVERIFY(press("Tab", {"GPipe takes 33 units of time", "keeps 64 numbers"}));
        QVERIFY(read("Next", {"keeps its activations for the way back", "Stage 2 waits for micro-batch 1"}));
        QVERIFY(read("F2", {"The time is the same", "1F1B starts each backward pass sooner",
                            "at most 4 micro-batches, not 8."}));
    }

    void presentsAndKeepsTheSlideWhenAFigureIsLeft()
    {
        QVERIFY(read("F5", {"Space goes on"}));
        QVERIFY(read("space", {"Step 2: Time 2."}));
        QVERIFY(read("F2", {"1F1B and GPipe on 4 GPUs", "Tab enters the figure.", "Esc leaves."}));
        QVERIFY(press("Tab", {"1F1B"}) && read("Escape", {"Presentation"}));
        QVERIFY(read("Escape", {"The presentation is over."}));
    }

    void enlargesAFigureAndTheText()
    {
        QVERIFY(read("F11", {"The figure has the whole window."}));
        QVERIFY(read("Next", {"Step 3: Time 3."}));
        QVERIFY(press("Escape", {"Pipeline"}));
        QVERIFY(read("ctrl+equal", {"The text size is 125%."}) && read("ctrl+0", {"The text size is 100%."}));
    }

    void speaksAPasteByLine()
    {
        QVERIFY(arriveBriefly("ctrl+4", {"Command output", "No cluster yet. Tab leads to presets."}));
        QVERIFY(answer("GPU0 GPU1", {}) && answer("GPU0 X NV4", {}) && type("GPU1 NV4 X"));
        QVERIFY(hear({"Largest TP: 2."}));
        QVERIFY(press("Up", {"GPU0 X NV4"}));
        QVERIFY(press("Up", {"GPU0 GPU1"}));
    }

    void speaksAClusterAndSizesAModel()
    {
        QVERIFY(press("F2", {"NVLink joins 1 group"}));
        QVERIFY(press("Tab", {"Add a file"}));
        QVERIFY(press("Tab", {"Presets"}));
        QVERIFY(press("Tab", {"Clear"}));
        QVERIFY(press("Tab", {"Link matrix"}));
        QVERIFY(press("Right", {"GPU 0 to GPU 0"}));
        QVERIFY(press("Right", {"GPU 0 to GPU 1: NV4", "100 gigabytes per second one way."}));
        QVERIFY(press("F6", {"Findings", "Largest TP: 2"}));
        QVERIFY(read("Down", {"GPUs per node: 2"}) && read("Down", {"Fast links: Groups of 2"}));
        QVERIFY(press("F6", {"Node", "selected radio button"}));
        QVERIFY(press("Tab", {"Graph of the node"}));
        QVERIFY(press("Right", {"GPU 0, on Host. Fast links to GPU"}));
        QVERIFY(read("space", {"Do the weights alone fit on one GPU? No.",
                               "Result: TP 2. Each GPU holds 70 gigabytes of weights"}));
    }

    void aPresetSaysThatItChangesTheGpus()
    {
        QVERIFY(press("shift+F6", {"Findings"}));
        QVERIFY(press("shift+F6", {"Command output"}));
        QVERIFY(press("Tab", {"Add a file"}));
        QVERIFY(press("Tab", {"Presets"}));
        QVERIFY(press("Return", {"32 DGX H100"}));
        QVERIFY(press("Return", {"Every screen now uses 256 × H100-80GB."}));
        QVERIFY(read("F2", {"GPUs 0 to 7"}));
    }

    void finishesALesson()
    {
        QVERIFY(
            arriveBriefly("ctrl+6", {"Lesson 1: Where training memory goes", "Enter starts the lesson."}));
        QVERIFY(read("Return", {"Step 1 of 5", "1B means one billion of them"}));
        QVERIFY(press("Return", {"Step 2 of 5", "How many bytes"}));
        QVERIFY(read("F9", {"Diagram of one GPU"}) && read("F9", {"Your answer"}));
        QVERIFY(type("888") && feel({"888"}));
        QVERIFY(press("BackSpace", {}) && press("BackSpace", {}));
        QVERIFY(read("Return", {"Not quite. Try again", "three numbers of 4 bytes", "Hint: Add the weight"}));
        QVERIFY(answer("16 bytes", {"Right: 16.", "2 for the weight"}));
        QVERIFY(press("Return", {"Step 3 of 5"}));
        QVERIFY(press("Return", {"Step 4 of 5"}));
        QVERIFY(answer("104", {"Right: 104 gibibytes."}));
        QVERIFY(press("Return", {"Step 5 of 5"}));
        QVERIFY(press("Down", {"No", "selected radio button", "2 of 2"}));
        QVERIFY(press("Return", {"Right: No."}));
        QVERIFY(press("Return", {"You have finished Where training memory goes. 2 of 3 right"}));
        QVERIFY(press("Tab", {"Next lesson"}) && press("Tab", {"Puzzle: Order a step"}));
        QVERIFY(press("Tab", {"Back to the lessons"}) && press("Tab", {"Wrong. First answer: 8."}));
        QVERIFY(press("Tab", {"Your name"}) && press("Tab", {"Save the result", "not tamper-proof"}));
        QVERIFY(m_desktop.run("xdotool", {"key", "shift+Tab", "shift+Tab"}));
        QVERIFY(press("shift+Tab", {"Back to the lessons"})
                && press("Return", {"Lesson 2: Inside a transformer"}));
    }

    void finishesASelfCheck()
    {
        QVERIFY(press("F6", {"Results and rounds", "Open the latest", "right at the first try."}));
        QVERIFY(press("F6", {"Practice", "Self-check"}));
        QVERIFY(press("F6", {"Homework", "Open an assignment"}) && press("F6", {"Give the lecture"}));
        QVERIFY(press("shift+F6", {"Homework"}) && press("shift+F6", {"Practice"}));
        QVERIFY(press("Return", {"Mixed"}));
        QVERIFY(press("End", {"Topology, sizing"}));
        QVERIFY(press("Tab", {"Round"}));
        QVERIFY(answer("1", {"Round 1."}));
        QVERIFY(press("shift+Tab", {"Topology, sizing"}));
        QVERIFY(press("Return", {"Exercise 1 of 10: Find the NVLink groups"}));
        QVERIFY(press("F6", {"Link matrix"}));
        QVERIFY(press("Right", {"GPU 0 to GPU 0: X, the device itself."}));
        QVERIFY(m_desktop.run("xdotool", {"key", "End", "Left"}));
        QVERIFY(press("Left", {"GPU 7 to GPU 5: NODE, two PCIe bridges of one CPU."}));
        QVERIFY(press("Left", {}) && press("Left", {"GPU 7 to GPU 3: SYS, the link between CPUs."}));
        QVERIFY(press("shift+F6", {"Exercise 1 of 10"}));
        QVERIFY(press("Tab", {"Which are the NVLink groups"}));
        QVERIFY(press("Tab", {"Answers"}));
        for (int exercise = 2; exercise <= 10; ++exercise) {
            QVERIFY(press("Down", {}) && answer("2", {}));
            QVERIFY(press("Return", {QString("Exercise %1 of 10").arg(exercise)}));
        }
        QVERIFY(press("Down", {}) && answer("2", {"The round is over"}));
    }

    void speaksTheRankedListByRowAndByColumn()
    {
        QVERIFY(arriveBriefly("ctrl+5", {"Model:", "Plan. ", "F2 says more."}));
        QVERIFY(press("Return", {"Size, preset, Hub name or path"}));
        QVERIFY(answer("405B", {"and takes about"}));
        QVERIFY(press("F2", {"405B on 256", "Split the model over all 256 GPUs", "the bottleneck is",
                             "a mean error of"}));
        QVERIFY(press("F6", {"Recommended for this job, in "}));
        QVERIFY(press("F6", {"layouts fit. Right reads by column", ". Recommended."}));
        QVERIFY(press("Right", {"Layout: TP 4 by CP 2 by PP 32"}));
        QVERIFY(press("Right", {"Memory: "}));
        QVERIFY(press("Down", {" of ", "Memory: "}));
        QVERIFY(press("Up", {" of ", "Memory: "}));
    }

    void speaksAPipelinesPassesAndItsBubble()
    {
        QVERIFY(press("F6", {"Memory", "selected radio button"}));
        QVERIFY(press("Right", {"Time"}));
        QVERIFY(press("Right", {"Timeline"}));
        QVERIFY(press("Tab", {"The bubble is", "Down moves through the stages"}));
        QVERIFY(press("Right", {"Stage 1"}));
        QVERIFY(press("Down", {"Stage 2"}));
        QVERIFY(press("Right", {"Stage 2, forward 1", "It follows a bubble of"}));
        QVERIFY(press("Right", {"Stage 2, forward 2"}));
    }

    void plansAFineTuneAndSaysWhetherItFitsHowLongAndWhy()
    {
        QVERIFY(press("shift+F6", {"Recommended."}));
        QVERIFY(press("shift+F6", {"Recommended for this job, in "}));
        QVERIFY(press("shift+F6", {"Open your run"}));
        QVERIFY(press("Tab", {"Compare GPUs"}));
        QVERIFY(press("Tab", {"Model:"}));
        QVERIFY(press("Return", {"Size, preset, Hub name or path"}));
        QVERIFY(answer("Llama 3 70B", {"It fits with"}));
        QVERIFY(press("Tab", {"GPU count"}));
        QVERIFY(answer("2", {"Nothing fits."}));
        QVERIFY(press("Tab", {"GPU type"}));
        QVERIFY(press("Tab", {"Job", "Pre-train"}));
        QVERIFY(press("Tab", {"Method", "Full"}));
        QVERIFY(press("End", {"QLoRA", "to spare, and takes about"}));
        QVERIFY(press("F6", {"Recommended for this job, in "}));
        QVERIFY(press("Tab", {"Memory on each GPU: ", "Time to finish: ", "likely"}));
        QVERIFY(press("Tab", {"Why it is recommended: The frozen weights"}));
        QVERIFY(press("Tab", {"Checked: Fine-tuning in Transformers"}));
        QVERIFY(press("Tab", {"See the runs"}));
        QVERIFY(press("Tab", {"Edit"}));
        QVERIFY(press("Tab", {"Get launch files"}));
        QVERIFY(press("Return", {"Transformers", "selected radio button"}));
        QVERIFY(press("Tab", {"Save the launch files"}));
        QVERIFY(press("Tab", {"Copy the text"}));
        QVERIFY(press("Tab", {"Save the text"}) && press("Tab", {})
                && press("Tab", {"Preview", "Down reads its"}));
        QVERIFY(read("Down", {"#"}));
        QVERIFY(m_desktop.run("xdotool", {"key", "Escape", "shift+Tab", "shift+Tab", "shift+Tab"}));
        QVERIFY(press("Return", {"The settings for Transformers are on the clipboard."}));
    }

    void twoQuickChangesSpeakOnlyTheLastAnswer()
    {
        QVERIFY(press("shift+F6", {"Open your run"}));
        QVERIFY(press("Tab", {"Compare GPUs"}));
        QVERIFY(press("Tab", {"Model:"}));
        for (const char* stop : {"GPU count", "GPU type", "Job", "Method"})
            QVERIFY(press("Tab", {stop}));
        const qsizetype start = speech().size();
        QVERIFY(m_desktop.run("xdotool", {"key", "--delay", "500", "Home", "End"}));
        QVERIFY(hear({"QLoRA", "to spare"}));
        QVERIFY(!speech().sliced(start).contains("Nothing fits"));
    }

    void aLessonPassesItsKeysToTheFigure()
    {
        QVERIFY(press("ctrl+l", {"Step 1 of"}));
        QVERIFY(read("ctrl+Next", {"Step 2 of"}));
        QVERIFY(press("ctrl+6", {"Learn."}));
        for (const char* lesson : {"Lesson 3", "Lesson 4", "Lesson 5"})
            QVERIFY(press("Down", {lesson}));
        QVERIFY(press("Return", {"Step 1 of"}));
        QVERIFY(read("ctrl+g", {"GPU 0 holds"}));
        QVERIFY(read("ctrl+Next", {"Step 2 of", "The figure shows the first round."}));
        QVERIFY(read("ctrl+Prior", {"Step 1 of"}));
        QVERIFY(press("shift+Tab", {"Leave"}) && press("Return", {"You have left", "to spare"}));
    }

    void speaksADialog()
    {
        QVERIFY(press("ctrl+comma", {"Preferences", "Theme", "System", "selected radio button"}));
    }

    void changesTheLanguageWhileRunning()
    {
        QVERIFY(m_desktop.run("xdotool", {"key", "Tab", "Tab"}));
        QVERIFY(press("Tab", {"Spoken steps", "Explained", "2 of 3"}) && press("Tab", {"Single-key"}));
        QVERIFY(press("Tab", {"Language"}));
        QVERIFY(press("Right", {"English"}));
        QVERIFY(press("Right", {"Sprache", "Deutsch"}));
        QVERIFY(press("Escape", {}));
        QVERIFY(press("F2", {"Llama 3 70B auf 2"}));
    }

    void theProgramGaveNoQmlWarning()
    {
        const QString output = m_desktop.outputOf(WINDOW_PROGRAM);
        QVERIFY2(!output.contains(".qml"), qPrintable(output));
    }

    void aSectionOfTheLectureIsFollowedByEar()
    {
        m_desktop.start(WINDOW_PROGRAM, {"--lecture", "--present", "--language", "en"});
        QVERIFY(hear({"Slide 1 of"}));
        QVERIFY(read("space", {"Slide 2 of", "Llama 3 70B needs", "this model needs 14 GPUs."}));
        QVERIFY(read("space", {"Slide 3 of", "Its gradient; 16 bits; 2."}));
        QVERIFY(read("n", {"Tiny updates would vanish"}));
        QVERIFY(read("space", {"Slide 4 of", "6 N D, over speed"}));
        QVERIFY(read("space", {"Slide 5 of", "B: 5 billion parameters."}));
        QVERIFY(read("space", {"The answer.", "Divide the memory by 16"}));
    }
};

QTEST_GUILESS_MAIN(OrcaTest)
#include "OrcaTest.moc"
