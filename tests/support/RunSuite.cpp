// Runs the test class that the first argument names. The other arguments are Qt Test's.

#include "support/Suite.h"

#include <QCoreApplication>

int main(int argc, char* argv[])
{
    const QCoreApplication application(argc, argv);
    QStringList arguments = QCoreApplication::arguments();
    const auto& suites = shardwise::test::suites();
    const auto run = suites.value(arguments.value(1));
    if (run == nullptr) {
        qCritical().noquote() << "Name one of these:" << suites.keys().join(", ");
        return 2;
    }
    arguments.removeAt(1);
    return run(arguments);
}
