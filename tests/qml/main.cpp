#include <QApplication>
#include <QQmlEngine>
#include <QtQuickTest/quicktest.h>

/// Counts every QML warning, also those outside a test function, where StrictTestCase cannot see them.
class Setup : public QObject {
    Q_OBJECT

public:
    [[nodiscard]] int warnings() const { return m_warnings; }

public slots:
    void qmlEngineAvailable(QQmlEngine* engine)
    {
        engine->addImportPath(":/qt/qml");
        connect(engine, &QQmlEngine::warnings, this, [this] { ++m_warnings; });
    }

private:
    int m_warnings = 0;
};

int main(int argc, char* argv[])
{
    // Qt Charts draws with widgets.
    const QApplication application(argc, argv);
    Setup setup;
    const int failures = quick_test_main_with_setup(argc, argv, "Shardwise", nullptr, &setup);
    return failures == 0 && setup.warnings() == 0 ? 0 : 1;
}

#include "main.moc"
