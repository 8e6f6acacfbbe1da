#pragma once

#include "scenes/plan/PlanState.h"
#include "text/plan/PlanText.h"
#include "viewmodels/common/Listing.h"
#include "viewmodels/plan/CalibrationForm.h"

#include "viewmodels/plan/JobForm.h"
#include "viewmodels/plan/LayoutDetail.h"
#include "viewmodels/plan/PlanAnswer.h"
#include "viewmodels/plan/PlanExport.h"
#include "viewmodels/plan/PlanPage.h"
#include "viewmodels/plan/Plot.h"
#include "viewmodels/plan/RankedList.h"
#include "viewmodels/plan/ScalingTable.h"
#include "viewmodels/plan/Standing.h"
#include "viewmodels/ranks/RankGrid.h"

#include "viewmodels/screen/ScreenEntry.h"

namespace shardwise {

/// Plan's page for training: a search's result, and the one layout of it that is open.
class TrainingPage : public QObject, public PlanPage {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A PlanViewModel provides it.")
    Q_PROPERTY(shardwise::JobForm* job READ job CONSTANT)
    Q_PROPERTY(shardwise::PlanSearch* search READ search CONSTANT)
    Q_PROPERTY(shardwise::RankedRows* list READ list CONSTANT)
    Q_PROPERTY(shardwise::Form* editor READ editor CONSTANT)
    Q_PROPERTY(shardwise::PlanExport* exporter READ exporter CONSTANT)
    Q_PROPERTY(shardwise::RankGrid* ranks READ ranks CONSTANT)
    Q_PROPERTY(shardwise::CalibrationForm* calibration READ calibration CONSTANT)
    Q_PROPERTY(QString title READ title NOTIFY resultChanged)
    Q_PROPERTY(QString count READ count NOTIFY resultChanged)
    Q_PROPERTY(QStringList instead READ instead NOTIFY resultChanged)
    Q_PROPERTY(shardwise::Plot tradeOff READ tradeOff NOTIFY resultChanged)
    Q_PROPERTY(QStringList remedies READ remedies NOTIFY resultChanged)
    Q_PROPERTY(shardwise::ScalingTable scaling READ scaling NOTIFY scalingChanged)
    Q_PROPERTY(int place READ place NOTIFY openChanged)
    Q_PROPERTY(shardwise::LayoutDetail detail READ detail NOTIFY openChanged)
    Q_PROPERTY(shardwise::PlanAnswer answer READ answer NOTIFY openChanged)
    Q_PROPERTY(QString standing READ standing NOTIFY openChanged)
    Q_PROPERTY(QString rivals READ rivals NOTIFY openChanged)
    Q_PROPERTY(QString whyTitle READ whyTitle NOTIFY openChanged)
    Q_PROPERTY(QStringList why READ why NOTIFY openChanged)
    Q_PROPERTY(Tab tab READ tab WRITE setTab NOTIFY figuresChanged)

public:
    enum Tab { MemoryTab, TimeTab, TimelineTab, RanksTab, TradeOffTab, ScalingTab };
    Q_ENUM(Tab)

    TrainingPage(const ScreenContext& context, QObject* parent);

    /// Describes the open layout. For the recommended one, it adds why it won and how far it was validated.
    [[nodiscard]] Q_INVOKABLE QString summary() const override;
    /// This and `summary` are empty during a search, whose result is announced when it arrives.
    [[nodiscard]] QString brief() const override;
    [[nodiscard]] QString reason() const override
    {
        return why().isEmpty() ? summary() : text::paragraph(why());
    }
    [[nodiscard]] QList<Frame> frames() const override;
    [[nodiscard]] QString slide(const QString& part) const override;
    [[nodiscard]] std::optional<FitCheck> pick() const override;
    void setShown(bool shown) override;
    [[nodiscard]] bool isBusy() const override { return m_search.busy() || m_search.scalingOut(); }
    void retranslate() override;

    [[nodiscard]] RankGrid* ranks() { return &m_ranks; }
    [[nodiscard]] JobForm* job() { return &m_job; }
    [[nodiscard]] PlanSearch* search() { return &m_search; }
    [[nodiscard]] RankedList* list() { return &m_list; }
    [[nodiscard]] LayoutForm* editor() { return &m_editor; }
    [[nodiscard]] PlanExport* exporter() { return &m_export; }
    [[nodiscard]] CalibrationForm* calibration() { return &m_calibration; }

    [[nodiscard]] const PlanState& state() const { return m_state; }
    void setState(const PlanState& state);
    [[nodiscard]] Tab tab() const;
    void setTab(Tab tab);

    [[nodiscard]] QString title() const { return m_scenario.state().title(); }
    [[nodiscard]] QString count() const;
    /// Why there is no list. Empty where there is one.
    [[nodiscard]] QStringList instead() const;
    [[nodiscard]] const Plot& tradeOff() const { return m_tradeOff; }
    [[nodiscard]] ScalingTable scaling() const;
    /// The changes that would let some layout fit, the cheapest first. `takeRemedy` makes one.
    [[nodiscard]] QStringList remedies() const;
    Q_INVOKABLE void takeRemedy(int index);

    [[nodiscard]] int place() const { return m_standing.place; }
    [[nodiscard]] const LayoutDetail& detail() const { return m_detail; }
    [[nodiscard]] const PlanAnswer& answer() const { return m_answer; }
    [[nodiscard]] bool recommendedIsOpen() const { return m_standing.recommended; }
    [[nodiscard]] QString standing() const { return m_standing.label; }
    [[nodiscard]] QString whyTitle() const { return m_standing.whyTitle; }
    [[nodiscard]] QStringList why() const { return m_standing.why; }
    [[nodiscard]] QString rivals() const { return m_standing.rivals; }
    /// The measured runs, by kind of job.
    [[nodiscard]] Q_INVOKABLE static QList<shardwise::Listing> checkedRuns();

    Q_INVOKABLE void openPlace(int place);
    /// Opens the layout `offset` rows away in the list, and announces its summary.
    void step(int offset) override;
    /// Opens what a rule of thumb picked, and says where it ranks.
    void openPick(const Screen& rule, const Layout& pick, bool replacedJob);

    /// The fastest variations of the open layout. `openTwin` takes an index into this list.
    [[nodiscard]] Q_INVOKABLE QList<shardwise::Listing> twins() const;
    Q_INVOKABLE void openTwin(int index);
    /// Fills the editor with the open layout.
    Q_INVOKABLE void startEditing();
    /// Asks for what was measured of the open layout.
    Q_INVOKABLE void startCalibration();

    /// The open layout's figures, each with its formula.
    [[nodiscard]] Q_INVOKABLE QList<shardwise::Listing> timeFormulas() const;
    [[nodiscard]] Q_INVOKABLE QList<shardwise::Listing> memoryFormulas(int stage) const;

    /// The export follows the open layout until `endExport`, and is empty while a search runs.
    Q_INVOKABLE void startExport();
    Q_INVOKABLE void exportTo(int target);
    Q_INVOKABLE void endExport();
    /// Opens and exports the nearest layout that the framework can run, after it refused the open one.
    Q_INVOKABLE void exportNearest();

    /// Restarts a cancelled search, or otherwise announces the result.
    void evaluate() override;
    /// Cancels a search, or else goes back to the recommended layout.
    Q_INVOKABLE void reset() override;

signals:
    void resultChanged();
    void scalingChanged();
    void openChanged();
    void figuresChanged();
    void answered();
    void said(const QString& sentence);

private:
    struct Pick {
        const Screen* rule;
        Layout layout;
        bool replacedJob = false;
    };

    [[nodiscard]] const PlanResult* result() const { return m_search.result(); }
    [[nodiscard]] Budget budget() const { return m_scenario.state().budget(); }
    [[nodiscard]] QList<text::WayToFit> waysToFit() const;
    [[nodiscard]] QString spokenAnswer() const;
    [[nodiscard]] std::vector<Estimate> fastestTwins() const;
    [[nodiscard]] std::optional<Estimate> wanted() const;
    void showResult();
    void takeEdit();
    void open(const Layout& layout);
    void refresh();
    void prepareExport();

    Scenario& m_scenario;

    JobForm m_job;
    PlanSearch m_search;
    RankedList m_list{this};
    LayoutForm m_editor{false, this};
    PlanExport m_export;
    RankGrid m_ranks{this};
    CalibrationForm m_calibration;
    PlanState m_state;
    std::optional<Pick> m_pick;
    std::optional<Estimate> m_open;
    std::optional<int> m_exportTarget;
    LayoutDetail m_detail;
    PlanAnswer m_answer;
    Standing m_standing;
    Plot m_tradeOff;
};

} // namespace shardwise
