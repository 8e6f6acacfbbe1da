#pragma once

#include "TestSession.h"
#include "support/DummyFramework.h"
#include "support/DummyTopic.h"
#include "viewmodels/simulate/TopicViews.h"

class RelayView : public shardwise::RunView {
public:
    RelayView(const shardwise::io::Experiment& experiment, int /*seed*/, QObject* parent)
        : RunView(experiment, parent)
    {
    }

    [[nodiscard]] QUrl figure() const override
    {
        return QUrl("qrc:/qt/qml/Shardwise/Testing/RelayFigure.qml");
    }
    [[nodiscard]] QString holdings(int gpu, int step, bool /*foresight*/) const override
    {
        return gpu == step ? "It has the number." : "It has nothing.";
    }
    [[nodiscard]] shardwise::text::RunQuestion runQuestion(int /*turn*/,
                                                           shardwise::SeededRandom& /*random*/) const override
    {
        return {.question = {.prompt = "How many hand-overs?", .answer = gpus() - 1.0},
                .shown = operations()};
    }

private:
    [[nodiscard]] int operations() const override { return gpus() - 1; }
    [[nodiscard]] QString operationTitle(int step) const override { return QString("To GPU %1").arg(step); }
    [[nodiscard]] QString operationSentence(int /*step*/) const override { return "It is handed on."; }
    [[nodiscard]] QString opening() const override { return "GPU 0 has a number."; }
    [[nodiscard]] QString check() const override { return "It has arrived."; }
    [[nodiscard]] QList<shardwise::Stretch> stretches() const override { return {{"Relay", lastStep()}}; }
};

/// A session with one more framework and one more topic.
class ExtendedSession : public TestSession {
    Q_OBJECT
    QML_ELEMENT

public:
    ExtendedSession() : TestSession(screensOnceRegistered()) {}

private:
    static QList<shardwise::ScreenEntry> screensOnceRegistered()
    {
        using namespace shardwise;
        if (!io::topicKeys().contains("relay")) {
            io::registerFramework(test::dummyTargets());
            registerTopic(std::make_unique<test::RelayTopic>(), newView<RelayView>);
        }
        return builtInScreens();
    }
};
