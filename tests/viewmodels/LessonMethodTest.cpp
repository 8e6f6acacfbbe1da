#include "core/learn/Exercises.h"
#include "io/learn/Marking.h"
#include "scenes/learn/LessonFile.h"
#include "support/Suite.h"
#include "support/WholeSession.h"
#include "text/Language.h"
#include "text/learn/CalculationText.h"

using namespace shardwise;

namespace {

/// How a lesson says to work an exercise out, and what a student who follows that would type.
struct TaughtMethod {
    const char* lesson;
    const char* words;
    const char* typed;
};

/// In the order of exercise::Formula.
constexpr std::array<TaughtMethod, exercise::formulaCount> methods{
    {{"memory", "a GiB is 1.074 billion", "{model}*16/1.074e9"},
     {"memory", "A GB is a billion bytes", "{gpu_memory}/16"},
     {"activations", "Multiply by the tokens and by the layers",
      "34*{hidden}*{tokens}*{layers}/1024/1024/1024"},
     {"activations", "2 bytes for each number of the width", "2*{hidden}*{tokens}*{layers}/1024/1024/1024"},
     {"collectives", "each sends 2 × (n − 1) ÷ n of its data", "2*({n}-1)/{n}*{payload}/{bandwidth}*1000"},
     {"collectives", "It sends just as much as a reduce-scatter", "({n}-1)/{n}*{payload}"},
     {"overlap", "multiply by (n − 1) ÷ n", "{speed}/({bandwidth}*1e9)*({n}-1)/{n}"},
     {"overlap", "the all-reduce's time less the backward pass's",
      "2*({n}-1)/{n}*{payload}/{bandwidth}*1000-{backward}"},
     {"zero", "Stage 3, which PyTorch calls FSDP, shards the weights",
      "{model}*({whole}+(16-{whole})/{n})/1e9"},
     {"zero", "each half sends (n − 1) ÷ n of 2 bytes for each parameter",
      "{halves}*({n}-1)/{n}*2*{model}/1e9"},
     {"layer", "a layer has four of these", "4*{layers}*2*({n}-1)/{n}*{tokens}*{hidden}*2/1.074e9"},
     {"layer", "saves (n − 1) ÷ n of what n GPUs repeat",
      "({n}-1)/{n}*10*{hidden}*{tokens}*{layers}/1.074e9"},
     {"pipeline", "(p − 1) ÷ (m + p − 1)", "100*({n}-1)/({m}+{n}-1)"},
     {"pipeline", "(p − 1) ÷ (m + p − 1)", "({n}-1)/{bubble}-({n}-1)"},
     {"context", "a key and a value for each token of one piece", "2*{key_width}*2*{tokens}/{n}/1024/1024"},
     {"context", "the key of every token up to itself", "{piece}*({n}*{piece}+({n}-1)*{piece}+1)/2"},
     {"experts", "each token is sent once for each visit",
      "{tokens}*{hidden}*2*{top_k}*({n}-1)/{n}/1024/1024"},
     {"experts", "as many turns as the busiest takes", "100*(1-({busiest}+400*({n}-1))/({n}*{busiest}))"},
     {"adapters", "An adapter is two thin matrices", "2*{hidden}*{rank}"},
     {"adapters", "in 4 bits in place of 16", "{model}*(4/8+0.01*16)/1e9"},
     {"serving", "a key and a value for each token in each layer",
      "2*{key_width}*2*{layers}*{tokens}/1024/1024"},
     {"serving", "bandwidth, divided by the bytes of the weights", "{n}*100*{bandwidth}*1e9/(2*{model})"}}};

QString typedFor(const exercise::Calculation& given, QString sum)
{
    const int stage = static_cast<int>(given.zero);
    const std::map<QString, double> values{{"model", given.parameters},
                                           {"gpu_memory", given.gpuMemory / 1e9},
                                           {"hidden", given.hidden},
                                           {"tokens", given.tokens},
                                           {"layers", given.layers},
                                           {"n", given.gpus},
                                           {"m", given.microBatches},
                                           {"payload", given.payload / 1e9},
                                           {"bandwidth", given.bandwidth / 1e9},
                                           {"speed", given.speed},
                                           {"backward", 1000 * given.backward},
                                           {"whole", 6 - (2 * stage)},
                                           {"halves", stage == 3 ? 3 : 2},
                                           {"bubble", given.bubble},
                                           {"key_width", given.keyWidth},
                                           {"piece", given.pieceTokens},
                                           {"top_k", given.topK},
                                           {"busiest", 100 * given.busiestLoad},
                                           {"rank", given.rank}};
    for (const auto& [name, value] : values)
        sum.replace('{' + name + '}', QString::number(value, 'g', 15));
    return sum;
}

} // namespace

class LessonMethodTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { text::installLanguage("en"); }

    void eachMethodIsInItsLesson()
    {
        const QList<Lesson> lessons = builtInLessons(test::screens());
        for (const TaughtMethod& method : methods) {
            QString all;
            for (const LessonStep& step : std::ranges::find(lessons, method.lesson, &Lesson::id)->steps)
                all += step.text + (step.question ? step.question->hint + step.question->working : QString());
            QVERIFY2(all.contains(method.words), method.words);
        }
    }

    void eachMethodPassesItsExercises()
    {
        std::set<exercise::Formula> tried;
        for (int seed = 4000; seed < 4200; ++seed) {
            for (int subject = 0; subject < subjectCount; ++subject) {
                for (const Exercise& each : exercisesOf(seed, static_cast<Subject>(subject))) {
                    const auto* calculation = std::get_if<exercise::Calculation>(&each);
                    if (calculation == nullptr)
                        continue;
                    const text::Question question = text::wordCalculation(*calculation);
                    const QString typed =
                        typedFor(*calculation, methods.at(static_cast<int>(calculation->formula)).typed);
                    QVERIFY2(io::markTyped(question, typed).verdict == io::Marking::Verdict::Right,
                             qPrintable(question.given + ' ' + typed));
                    tried.insert(calculation->formula);
                }
            }
        }
        QCOMPARE(tried.size(), methods.size());
    }
};

const test::Suite<LessonMethodTest> lessonMethodSuite;
#include "LessonMethodTest.moc"
