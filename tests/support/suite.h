#pragma once

#include <QObject>
#include <QTest>

#include <functional>
#include <memory>

namespace espalier::test {

/// The absolute path of something in the checkout, or in the build folder.
QString inSourceTree(const QString& path);
QString inBuildTree(const QString& path);

/// Makes a Qt Test class runnable under the name of its file, less `_test.cpp`.
bool registerSuite(const char* file, std::function<std::unique_ptr<QObject>()> create);

/// Runs the suite that the first argument names, or all of them; other arguments go to Qt Test.
int runSuites(QStringList arguments);

} // namespace espalier::test

#define ESPALIER_TEST(Class)                                                                                           \
    [[maybe_unused]] static const bool registered##Class =                                                             \
        espalier::test::registerSuite(__FILE__, [] { return std::make_unique<Class>(); });
