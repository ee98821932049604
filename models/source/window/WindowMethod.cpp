#include "models/source/window/WindowMethod.h"

#include "models/source/window/WindowSource.h"

namespace dd {
namespace {

class WindowMethod final : public CaptureMethod
{
public:
    std::unique_ptr<ChangeSource> beginRun(const SourceContext& context) const override
    {
        return std::make_unique<WindowSource>(context.connection, context.plan);
    }

    std::unique_ptr<PendingChanges> pendingChanges(SourceConnection& source, const SourcePlan& plan) const override
    {
        return std::make_unique<PendingChanges>(source, plan.table);
    }
};

} // namespace

const CaptureMethod& windowMethod()
{
    static const WindowMethod method;
    return method;
}

} // namespace dd
