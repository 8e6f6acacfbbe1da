#include "core/plan/Offers.h"
#include "core/SeededRandom.h"
#include "io/model/ModelPresets.h"
#include "support/Program.h"
#include "support/Suite.h"

#include <QJsonArray>

using namespace shardwise;

class OffersTest : public QObject {
    Q_OBJECT

private slots:
    void theCountsThatAreSkippedHoldNothingCheaper()
    {
        SeededRandom random(31);
        int picked = 0;
        for (int round = 0; round < 150; ++round) {
            const Model model = *io::findPreset(random.pick(
                std::array{"Qwen3 1.7B", "Llama 3 8B", "Qwen3 32B", "Llama 3 70B", "Mixtral 8x7B"}));
            const Offer offer{test::hardware(1, random.pick(std::array{"H100-80GB", "A100-40GB", "L40S-48GB",
                                                                       "B200-180GB"}))
                                  .gpu,
                              2.5};
            const PlanInputs inputs{.technique = {.method = static_cast<Method>(random.below(3))},
                                    .purpose = Purpose::FineTuning,
                                    .tokenBudget = 1e9};
            const Rental rental{.deadlineHours = random.pick(std::array{10, 100, 1000}), .mostGpus = 128};

            std::optional<double> cheapest;
            for (int gpus = 1; gpus <= rental.mostGpus; gpus *= 2) {
                const Plan plan = planFor(io::frameworks(), model, {.gpu = offer.gpu, .gpus = gpus}, inputs);
                const Seconds time = plan.ranking.surelyFits() && !plan.unrunnable
                                         ? plan.costs.timeFor(1e9, *plan.ranking.recommended)
                                         : 1e30;
                if (rental.allows(time))
                    cheapest = std::min(cheapest.value_or(1e30), 2.5 * gpus * time / hour);
            }
            const Comparison found = compareOffers(io::frameworks(), model, inputs, {offer}, rental);
            QCOMPARE(!found.ranked().empty(), cheapest.has_value());
            if (cheapest) {
                QCOMPARE(*found.costOf(offer, *found.offers[0].best()), *cheapest);
                ++picked;
            }
        }
        QVERIFY(picked > 100);
    }

    void withoutADeadlineTheBatchStaysThatOfTheJob()
    {
        const Comparison found =
            compareOffers(io::frameworks(), *io::findPreset("Qwen3 32B"), {.purpose = Purpose::FineTuning},
                          {{test::hardware(1, "A100-80GB").gpu}}, {});
        QVERIFY(found.offers[0].quotes.back().gpus() <= 128);
    }

    void theCommandLineNamesTheCheapestThatIsInTime()
    {
        const test::Program cli{CLI_PROGRAM};
        const QString job = "compare --model llama-3-8b --job fine-tune --most-gpus 8 --offer T4=0.01 "
                            "--offer H100=9 --offer A100-80GB=2";
        const QJsonObject answer = cli.run(job + " --deadline-hours 3 --json").json();
        QCOMPARE(answer["recommended"], 2);
        QCOMPARE(answer["offers"][0]["in_time"], false);
        const QJsonValue pick = answer["offers"][2];
        const QJsonObject plan =
            cli.run(QString(
                        "plan --model llama-3-8b --job fine-tune --gpu A100-80GB --price 2 --json --gpus %1")
                        .arg(pick["gpus"].toInt()))
                .json();
        QCOMPARE(pick["layout"], plan["layouts"][plan["recommended"].toInt()]);
        QCOMPARE(cli.run(job + " --deadline-hours 0.02 --json").json()["recommended"], QJsonValue());
        cli.verifyRefusal(job + " --offer B200", "a price for every type");
        cli.verifyRefusal(job + " --offer B200=free", "--offer");
    }
};

const test::Suite<OffersTest> offersSuite;
#include "OffersTest.moc"
