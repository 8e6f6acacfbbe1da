#pragma once

#include "viewmodels/compare/ComparePage.h"
#include "viewmodels/plan/TrainingPage.h"
#include "viewmodels/run/RunPage.h"
#include "viewmodels/serve/ServePage.h"

#include <array>

namespace shardwise {

/// The Plan screen. It shows one of its pages, and speaks for that one.
class PlanViewModel : public shardwise::Screen {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The session provides it.")
    Q_PROPERTY(shardwise::TrainingPage* training READ training CONSTANT)
    Q_PROPERTY(shardwise::RunPage* run READ run CONSTANT)
    Q_PROPERTY(shardwise::ComparePage* comparison READ comparison CONSTANT)
    Q_PROPERTY(shardwise::ServePage* serving READ serving CONSTANT)
    Q_PROPERTY(bool serves READ serves NOTIFY pageChanged)
    Q_PROPERTY(Page page READ page NOTIFY pageChanged)

public:
    /// In the order of `PlanPages::Page`. Serving takes the place of the search.
    enum Page { SearchPage, OwnRunPage, ComparisonPage, ServingPage };
    Q_ENUM(Page)

    explicit PlanViewModel(const ScreenContext& context);

    [[nodiscard]] QString name() const override { return tr("Plan"); }
    [[nodiscard]] QUrl source() const override { return QUrl(QStringLiteral("PlanScreen.qml")); }
    [[nodiscard]] QString summary() const override { return current().summary(); }
    [[nodiscard]] QString brief() const override { return current().brief(); }
    [[nodiscard]] QString reason() const override { return current().reason(); }
    void capture(Scene& scene) const override { scene.states.set(m_training.state()); }
    void restore(const Scene& scene) override { m_training.setState(scene.states.of<PlanState>()); }
    [[nodiscard]] QList<Frame> frames() const override { return current().frames(); }
    [[nodiscard]] Frame frameFor(const QString& part, int /*step*/) const override
    {
        return {current().slide(part)};
    }
    [[nodiscard]] std::optional<FitCheck> pick() const override { return current().pick(); }
    void setShown(bool shown) override;
    [[nodiscard]] bool isBusy() const override { return current().isBusy(); }
    void setQuiet(bool quiet) override { m_quiet = quiet; }
    void retranslate() override;

    [[nodiscard]] TrainingPage* training() { return &m_training; }
    [[nodiscard]] RunPage* run() { return &m_run; }
    [[nodiscard]] ComparePage* comparison() { return &m_comparison; }
    [[nodiscard]] ServePage* serving() { return &m_serving; }
    [[nodiscard]] bool serves() const { return m_serves; }
    [[nodiscard]] Page page() const { return m_page; }

    Q_INVOKABLE void evaluate() { current().evaluate(); }
    Q_INVOKABLE void step(int offset) { current().step(offset); }
    Q_INVOKABLE void reset() { current().reset(); }

signals:
    void pageChanged();

private:
    [[nodiscard]] PlanPage& current() const { return *m_pages.at(m_page); }
    void followPage();
    void sayAnswerOf(Page page);
    void say(const QString& sentence);

    Scenario& m_scenario;
    Announcer& m_announcer;
    TrainingPage m_training;
    RunPage m_run;
    ComparePage m_comparison;
    ServePage m_serving;
    std::array<PlanPage*, 4> m_pages{&m_training, &m_run, &m_comparison, &m_serving};
    bool m_serves = false;
    Page m_page = SearchPage;
    bool m_shown = false;
    bool m_quiet = false;
};

} // namespace shardwise
