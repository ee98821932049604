#include "tests/support/FeatureHistory.h"
#include "tests/support/Suite.h"

#include <iostream>

namespace dd::test {

/// Plays the model's random histories with marked private values, and then searches every byte that was written.
class CanaryTest : public QObject
{
    Q_OBJECT

private slots:
    void noPrivateValueIsWrittenAnywhere()
    {
        const int first = qEnvironmentVariableIntValue("DELTADESK_SEED");
        const int usual = warehouseUnderTest() == Backend::Sqlite ? 16 : 5;
        const int histories =
            qEnvironmentVariableIsSet("DELTADESK_CASES") ? qEnvironmentVariableIntValue("DELTADESK_CASES") : usual;
        int failures = 0;
        for (int seed = first; seed < first + histories && failures < 3; ++seed) {
            const QString fault = FeatureHistory(seed, FeatureHistory::Purpose::Canary).play();
            if (!fault.isEmpty() && ++failures > 0)
                std::cerr << "FAIL in history " << seed << ": " << fault.toStdString() << '\n';
        }
        QCOMPARE(failures, 0);
    }

    void itFailsIfAFirstLoadSkipsHashing()
    {
        QString fault;
        for (int seed = 0; seed < 5 && fault.isEmpty(); ++seed)
            fault = FeatureHistory(seed, FeatureHistory::Purpose::CanaryWithoutHashing).play();
        DD_CONTAINS(fault, "a private value has leaked");
        DD_CONTAINS(fault, " has CANARYv");
    }
};

DD_SUITE(CanaryTest)

} // namespace dd::test

#include "CanaryTest.moc"
