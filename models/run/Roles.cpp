#include "models/run/chunks/ChunkedLoad.h"
#include "models/source/images/ImageSource.h"
#include "models/target/command/CommandDestination.h"
#include "models/target/lake/LakeLoad.h"
#include "models/target/transactional/DirectLoad.h"
#include "models/target/transactional/StagedLoad.h"

namespace dd {

// The one place that chooses a run's change source and its destination.

std::unique_ptr<ChangeSource> changeSourceFor(Transfer& transfer)
{
    if (transfer.plan.definition().usesImages())
        return ChunkedLoad::orWhole(transfer, std::make_unique<ImageSource>(transfer));
    return ChunkedLoad::orWhole(transfer, std::make_unique<WindowSource>(transfer));
}

std::unique_ptr<Destination> destinationFor(Transfer& transfer)
{
    if (transfer.plan.definition().hasExternalLoader())
        return std::make_unique<CommandDestination>(transfer);
    if (transfer.warehouse().lake())
        return std::make_unique<LakeLoad>(transfer);
    if (DirectLoad::suits(transfer))
        return std::make_unique<DirectLoad>(transfer);
    return std::make_unique<StagedLoad>(transfer);
}

} // namespace dd
