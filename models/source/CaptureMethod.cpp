#include "models/source/CaptureMethod.h"

#include "models/source/images/ImageMethod.h"
#include "models/source/window/WindowMethod.h"

namespace dd {

const CaptureMethod& captureMethodOf(const TableDefinition& table)
{
    return table.usesImages() ? imageMethod() : windowMethod();
}

bool isCaptureTable(const QString& name)
{
    return std::ranges::any_of(std::array{&windowMethod(), &imageMethod()},
                               [&](const CaptureMethod* method) { return method->ownsTableNamed(name); });
}

} // namespace dd
