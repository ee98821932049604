#pragma once

#include "models/target/Destination.h"

namespace dd {

/// The table's own command loads it. The program reads the changes by itself, so only the checkpoint is committed here.
class CommandDestination final : public Destination
{
public:
    using Destination::Destination;

    void receive(ChangeSource& changes) override;

private:
    void apply(Checkpoint& checkpoint) override;
};

} // namespace dd
