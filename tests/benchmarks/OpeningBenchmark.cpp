// Times the first opening of each screen, from the choice of its tab to the frame that shows it whole,
// and then the opening of its text view. Last come Plan's other pages.

#include "benchmarks/LiveWindow.h"
#include "benchmarks/Timing.h"
#include "support/Pastes.h"
#include "text/Language.h"

#include <QApplication>
#include <QRegularExpression>
#include <QTextStream>

using namespace shardwise;
using namespace std::chrono_literals;

namespace {

void enterLargeInputs(test::LiveWindow& app)
{
    ClusterInput& input = *app.session.cluster()->input();
    input.openFiles({test::writeFile(app.folder, "fabric.txt", test::printFabric(4000).toUtf8())});
    Scenario& scenario = *app.session.scenario();
    if (!QTest::qWaitFor([&] { return !input.busy(); }) || !scenario.chooseModel("Kimi K2")
        || !scenario.chooseGpu("H100") || !scenario.chooseGpuCount("3072"))
        qFatal("The large inputs were refused");
    app.pass.setSetup({.shape = {.gpus = 16, .rows = 64, .columns = 64, .split = Split::Mlp}});
    app.session.simulate()->setTopic(3);
    test::enter(*app.session.simulate()->form(), "micro_batches", 16);
    test::enter(*app.session.simulate()->form(), "stages", 8);
}

void openPlanPages(test::LiveWindow& app)
{
    PlanViewModel& plan = *app.session.plan();
    app.session.director()->setScreen("plan");
    const auto time = [&](const char* name, const std::function<void()>& action) {
        test::spin(500ms);
        QTextStream(stdout) << "opened " << name << ' ' << test::milliseconds([&] {
            action();
            while (plan.isBusy() || plan.run()->isBusy())
                QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
            test::awaitFrame(app.window());
        }) << '\n';
    };
    time("run", [&] {
        plan.run()->opener()->paste("model_name_or_path: qwen3-32b\nfinetuning_type: full\nbf16: true\n");
    });
    plan.run()->scenario()->chooseGpu("H100");
    time("run_fixes", [&] { plan.run()->scenario()->chooseGpuCount("8"); });
    time("comparison", [&] { plan.comparison()->toggle(); });
}

void openEachScreen(bool large)
{
    test::LiveWindow app;
    if (large)
        enterLargeInputs(app);
    Director& director = *app.session.director();
    // The first screen opens with the window.
    for (const QString& screen : director.keys().sliced(1)) {
        test::spin(300ms);
        const double time = test::milliseconds([&] {
            director.setScreen(screen);
            while (director.isPending())
                QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
            test::awaitFrame(app.window());
        });
        QTextStream(stdout) << "opened " << screen << ' ' << time << '\n';

        test::spin(500ms);
        const double textTime = test::milliseconds([&] {
            QMetaObject::invokeMethod(&app.window(), "readAsText");
            test::awaitFrame(app.window());
        });
        QTextStream(stdout) << "opened " << screen << "_text " << textTime << '\n';
        QMetaObject::invokeMethod(
            app.window().findChild<QObject*>("textHost")->property("current").value<QObject*>(), "close");
    }
    openPlanPages(app);
}

} // namespace

int main(int argc, char* argv[])
{
    if (argc > 1) {
        const QApplication application(argc, argv);
        text::installLanguage();
        openEachScreen(QApplication::arguments().contains("large"));
        return 0;
    }
    const QCoreApplication application(argc, argv);
    test::VirtualDesktop desktop;
    if (!desktop.startDisplay())
        return 1;
    // Without a GPU, OpenGL would add the time of Mesa's rasterizer.
    desktop.environment().insert("QT_QUICK_BACKEND", "software");

    const int rounds = test::fullOrShort(5, 1);
    QTextStream out(stdout);
    out << "first opening of each screen, medians of " << rounds << '\n';
    for (const char* inputs : {"usual", "large"}) {
        QMap<QString, QList<double>> times;
        for (int round = 0; round < rounds; ++round) {
            const QString output = test::runOnDisplay(desktop, {inputs});
            for (const QRegularExpressionMatch& line :
                 QRegularExpression(R"(opened (\w+) (\S+))").globalMatch(output))
                times[line.captured(1)] << line.captured(2).toDouble();
        }
        out << "  " << inputs << " inputs:";
        for (const auto& [screen, each] : times.asKeyValueRange())
            out << QString::asprintf("   %s %.0f ms", qPrintable(screen), test::median(each));
        out << Qt::endl;
    }
    return 0;
}
