#include "tests/support/Suite.h"

namespace dd::test {
namespace {

QMap<QString, SuiteMaker>& suites()
{
    static QMap<QString, SuiteMaker> registered;
    return registered;
}

} // namespace

bool registerSuite(const char* name, SuiteMaker make)
{
    suites()[name] = make;
    return true;
}

int runSuite(QStringList arguments)
{
    const SuiteMaker make = suites().value(arguments.value(1));
    if (!make) {
        qCritical("Name a suite: %s", qPrintable(suites().keys().join(", ")));
        return 2;
    }
    arguments.removeAt(1);
    QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedStates));
    // Qt 6.4's watchdog can miss that one function has ended and the next begun, and then gives a whole suite the five
    // minutes of one function. CTest limits each suite's time instead.
    qputenv("QTEST_FUNCTION_TIMEOUT", QByteArray::number(INT_MAX));
    const std::unique_ptr<QObject> suite(make());
    return QTest::qExec(suite.get(), arguments);
}

} // namespace dd::test
