#include "models/run/chunks/PiecewiseSource.h"
#include "models/source/images/ImageSource.h"
#include "models/target/command/CommandDestination.h"
#include "models/target/lake/LakeLoad.h"
#include "models/target/transactional/FirstLoad.h"
#include "models/target/transactional/StagedLoad.h"

namespace dd {

// The one place that chooses a run's change source and its destination.

std::unique_ptr<ChangeSource> changeSourceFor(Transfer& transfer)
{
    if (transfer.plan.definition().usesImages())
        return PiecewiseSource::orWhole(transfer, std::make_unique<ImageSource>(transfer));
    return PiecewiseSource::orWhole(transfer, std::make_unique<WindowSource>(transfer));
}

std::unique_ptr<Destination> destinationFor(Transfer& transfer)
{
    if (transfer.plan.definition().isHandedOff())
        return std::make_unique<CommandDestination>(transfer);
    if (transfer.warehouse().lake())
        return std::make_unique<LakeLoad>(transfer);
    if (FirstLoad::suits(transfer))
        return std::make_unique<FirstLoad>(transfer);
    return std::make_unique<StagedLoad>(transfer);
}

} // namespace dd
