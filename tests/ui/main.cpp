#include "tests/support/Suite.h"

#include <QApplication>
#include <QFont>

int main(int argc, char** argv)
{
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    const QApplication application(argc, argv);
    QApplication::setFont(QFont("DejaVu Sans", 9)); // What fits must not depend on the fonts that a machine has.
    return dd::test::runSuite(QApplication::arguments());
}
