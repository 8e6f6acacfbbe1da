#pragma once

#include "core/plan/Planner.h"
#include "core/serve/ServingPlan.h"

/// Which type of GPU to rent for a job, and how many.
namespace shardwise {

inline constexpr Range allowedDeadlineHours{.least = 0.01, .most = 1e6};
inline constexpr int mostOffers = 32;
inline constexpr int usualMostRented = 16'384;

struct Offer {
    GpuType gpu;
    std::optional<double> price; ///< Per GPU-hour.

    bool operator==(const Offer&) const = default;
};

struct Rental {
    std::optional<double> deadlineHours;
    int mostGpus = usualMostRented;
    std::optional<double> leastSpeed; ///< For a server, in tokens per second and user.

    [[nodiscard]] bool allows(Seconds time) const { return !deadlineHours || time <= *deadlineHours * hour; }

    bool operator==(const Rental&) const = default;
};

struct TrainingChoice {
    CostModel costs;
    Estimate estimate;
};

struct ServingChoice {
    ServingModel served;
    ServingEstimate estimate;
};

/// The recommended layout on one count of one type.
struct Quote {
    std::variant<TrainingChoice, ServingChoice> choice;
    Seconds time = 0;
    bool inTime = true;
    Seconds billed = time; ///< The time that its cost is for.

    [[nodiscard]] const Hardware& hardware() const;
    [[nodiscard]] bool isTight() const;
    [[nodiscard]] int gpus() const { return hardware().gpus; }
    [[nodiscard]] double gpuHours() const { return gpus() * billed / hour; }
};

/// The counts of one type that were planned and surely fit, from the fewest that do. No price changes them.
struct OfferQuotes {
    Offer offer;
    std::vector<Quote> quotes;

    /// The cheapest count that is in time, or else the quickest. Null if none fits.
    [[nodiscard]] const Quote* best() const;
};

struct Comparison {
    std::vector<OfferQuotes> offers;
    Rental rental;
    std::optional<int> users; ///< Only for servers.

    /// Users who need a certain speed gain nothing from more, so their server is compared by the hour.
    [[nodiscard]] bool billsByHour() const { return users && rental.leastSpeed; }
    /// Without any price, GPU-hours are compared.
    [[nodiscard]] bool hasPrices() const;
    /// Empty for an offer that lacks a price while others have one.
    [[nodiscard]] std::optional<double> costOf(const Offer& offer, const Quote& quote) const;
    /// The offers that have a cost and are in time, by index, the cheapest first.
    [[nodiscard]] std::vector<int> ranked() const;
};

/// Plans the job on each doubling of the count. It skips counts that are too few to hold the model or to meet
/// the deadline, and stops once more GPUs only cost more.
[[nodiscard]] Comparison compareOffers(const Frameworks& frameworks, const Model& model,
                                       const PlanInputs& inputs, const std::vector<Offer>& offers,
                                       const Rental& rental, const Watcher& watcher = {});

inline constexpr double servedTokens = 1e6;

/// The same for a server that holds all its users, whose job is to write `servedTokens`. The least speed sets
/// the deadline for those.
[[nodiscard]] Comparison compareServing(const Model& model, const Checkpoint& checkpoint,
                                        const Workload& workload, const std::vector<Offer>& offers,
                                        Rental rental);

} // namespace shardwise
