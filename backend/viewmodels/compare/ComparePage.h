#pragma once

#include "viewmodels/common/Segment.h"
#include "viewmodels/compare/OfferForm.h"
#include "viewmodels/plan/BackgroundSearch.h"
#include "viewmodels/plan/PlanPage.h"
#include "viewmodels/plan/Plot.h"
#include "viewmodels/shell/Announcer.h"

namespace shardwise {

/// One type's best count.
struct OfferRow {
    Q_GADGET
    QML_VALUE_TYPE(offerRow)
    Q_PROPERTY(QString name MEMBER name CONSTANT)
    Q_PROPERTY(QString remark MEMBER remark CONSTANT)
    Q_PROPERTY(QStringList cells MEMBER cells CONSTANT)
    Q_PROPERTY(bool best MEMBER best CONSTANT)
    Q_PROPERTY(bool inTime MEMBER inTime CONSTANT)
    Q_PROPERTY(QString speech MEMBER speech CONSTANT)

public:
    QString name;
    QString remark;
    QStringList cells; ///< The fewest GPUs that fit, the best count, its time and its cost.
    bool best = false;
    bool inTime = false;
    QString speech;
};

/// Which GPUs to rent, on Plan. Only the job, the types and the deadline start a search: a price needs none.
class ComparePage : public shardwise::BackgroundSearch, public PlanPage {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A view model provides it.")
    Q_PROPERTY(shardwise::OfferForm* form READ form CONSTANT)
    Q_PROPERTY(QString standing READ standing NOTIFY changed)
    Q_PROPERTY(QString headline READ headline NOTIFY changed)
    Q_PROPERTY(QList<shardwise::Segment> axes READ axes NOTIFY changed)
    Q_PROPERTY(QList<shardwise::Listing> points READ points NOTIFY changed)
    Q_PROPERTY(QList<shardwise::OfferRow> rows READ rows NOTIFY changed)
    Q_PROPERTY(shardwise::Plot plot READ plot NOTIFY changed)
    Q_PROPERTY(bool serves READ serves NOTIFY changed)
    Q_PROPERTY(QString costHeading READ costHeading NOTIFY changed)
    Q_PROPERTY(QString plotName READ plotName NOTIFY changed)

public:
    ComparePage(Scenario& scenario, Announcer& announcer, QObject* parent);

    [[nodiscard]] OfferForm* form() { return &m_form; }
    [[nodiscard]] QString standing() const;
    [[nodiscard]] QString headline() const;
    /// The layout of the cheapest offer. Empty if there is none.
    [[nodiscard]] QList<Segment> axes() const;
    [[nodiscard]] QList<Listing> points() const;
    /// In the user's order, so that no row moves while prices are typed.
    [[nodiscard]] QList<OfferRow> rows() const;
    [[nodiscard]] Plot plot() const;
    [[nodiscard]] QString plotName() const;
    [[nodiscard]] QString costHeading() const;
    [[nodiscard]] bool serves() const { return m_result && m_result->users; }

    /// Goes to this page, or from it back to the search.
    Q_INVOKABLE void toggle();
    /// Makes the cheapest the scenario's GPUs, with its price.
    Q_INVOKABLE void planCheapest();

    [[nodiscard]] QString brief() const override;
    [[nodiscard]] QString summary() const override;
    [[nodiscard]] QString slide(const QString& /*part*/) const override { return QStringLiteral("Offers"); }
    [[nodiscard]] bool isBusy() const override { return busy(); }
    void setShown(bool shown) override { setWanted(shown); }
    void evaluate() override;
    void reset() override;
    void retranslate() override;

signals:
    void changed();
    /// There is a new answer to announce.
    void answered();

private:
    [[nodiscard]] Work workFor(const ScenarioState& scenario) override;
    void take(const std::any& result) override;
    /// Copies the scenario's prices into the result, and returns whether any has changed.
    bool takePrices();
    [[nodiscard]] bool hasPrices() const { return m_result && m_result->hasPrices(); }
    [[nodiscard]] const OfferQuotes* cheapest() const;

    Scenario& m_scenario;
    Announcer& m_announcer;
    OfferForm m_form;
    std::optional<Comparison> m_result;
};

} // namespace shardwise
