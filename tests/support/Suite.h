#pragma once

#include <QMap>
#include <QTest>

namespace shardwise::test {

using SuiteRunner = int (*)(const QStringList& arguments);

inline QMap<QString, SuiteRunner>& suites()
{
    static QMap<QString, SuiteRunner> all;
    return all;
}

/// Adds a test class to the program of its folder. Define one after the class.
template <typename Test>
struct Suite {
    Suite() noexcept
    {
        suites().insert(Test::staticMetaObject.className(), [](const QStringList& arguments) {
            Test test;
            return QTest::qExec(&test, arguments);
        });
    }
};

} // namespace shardwise::test
