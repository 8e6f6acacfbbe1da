#pragma once

#include "io/serve/ServerCommand.h"
#include "viewmodels/plan/PlanAnswer.h"
#include "viewmodels/plan/PlanPage.h"
#include "viewmodels/serve/ServingList.h"
#include "viewmodels/serve/ServingLooks.h"
#include "viewmodels/serve/WorkloadForm.h"
#include "viewmodels/shell/Announcer.h"

namespace shardwise {

/// Plan's job of serving. Its search takes a few milliseconds, so it runs on the GUI thread.
class ServePage : public QObject, public PlanPage {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A view model provides it.")
    Q_PROPERTY(shardwise::Form* form READ form CONSTANT)
    Q_PROPERTY(shardwise::RankedRows* list READ list CONSTANT)
    Q_PROPERTY(QString count READ count NOTIFY changed)
    Q_PROPERTY(QStringList remedies READ remedies NOTIFY changed)
    Q_PROPERTY(int place READ place NOTIFY changed)
    Q_PROPERTY(QString standing READ standing NOTIFY changed)
    Q_PROPERTY(shardwise::PlanAnswer answer READ answer NOTIFY changed)
    Q_PROPERTY(QList<shardwise::Listing> points READ points NOTIFY changed)
    Q_PROPERTY(shardwise::LayoutDetail detail READ detail NOTIFY changed)
    Q_PROPERTY(QString pace READ pace NOTIFY changed)
    Q_PROPERTY(shardwise::Plot plot READ plot NOTIFY changed)
    Q_PROPERTY(QStringList commandLines READ commandLines NOTIFY changed)
    Q_PROPERTY(QString commandNotes READ commandNotes NOTIFY changed)

public:
    ServePage(Scenario& scenario, Announcer& announcer, QObject* parent);

    [[nodiscard]] WorkloadForm* form() { return &m_form; }
    [[nodiscard]] ServingList* list() { return &m_list; }
    [[nodiscard]] QString count() const;
    /// The changes after which it starts or holds every user, the cheapest first. `takeRemedy` makes one.
    [[nodiscard]] QStringList remedies() const;
    Q_INVOKABLE void takeRemedy(int index);

    [[nodiscard]] int place() const { return m_place; }
    Q_INVOKABLE void openPlace(int place);
    [[nodiscard]] QString standing() const;
    [[nodiscard]] const PlanAnswer& answer() const { return m_answer; }
    [[nodiscard]] QList<Listing> points() const;
    [[nodiscard]] const LayoutDetail& detail() const { return m_detail; }
    [[nodiscard]] QString pace() const;
    [[nodiscard]] const Plot& plot() const { return m_plot; }

    /// Empty if the engine would refuse the open layout. The notes then say why.
    [[nodiscard]] QStringList commandLines() const;
    [[nodiscard]] QString commandNotes() const;
    Q_INVOKABLE void copyCommand();

    [[nodiscard]] QString brief() const override;
    [[nodiscard]] Q_INVOKABLE QString summary() const override;
    [[nodiscard]] QString slide(const QString& /*part*/) const override { return QStringLiteral("Serving"); }
    [[nodiscard]] bool isBusy() const override { return false; }
    void setShown(bool shown) override;
    void evaluate() override { m_announcer.announce(summary()); }
    void step(int offset) override;
    void reset() override;
    void retranslate() override;

signals:
    void changed();
    /// There is a new answer to announce.
    void answered();

private:
    using Inputs = std::tuple<std::optional<Model>, std::optional<Hardware>, Workload>;

    [[nodiscard]] const ServingEstimate* open() const;
    [[nodiscard]] Read<io::ServerCommand> command() const;
    /// Returns whether the inputs had changed.
    bool search();
    void refresh();

    Scenario& m_scenario;
    Announcer& m_announcer;
    WorkloadForm m_form;
    ServingList m_list{this};
    bool m_shown = false;
    std::optional<Inputs> m_searched;
    std::optional<ServingPlan> m_plan;
    std::vector<ServingRemedy> m_remedies;
    int m_place = 0;
    PlanAnswer m_answer;
    LayoutDetail m_detail;
    Plot m_plot;
};

} // namespace shardwise
