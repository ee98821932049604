#pragma once

#include "models/run/ChangeSink.h"
#include "models/run/Transfer.h"

namespace dd {

/// Finds a table's changes: by a window, by image tables, or for a repair. Use one object for one transfer, and call
/// its functions in the order in which they stand here. What they will do has been planned in the transfer's TablePlan.
class ChangeSource
{
public:
    virtual ~ChangeSource() = default;

    /// Lets the source set the changes aside, if it can.
    virtual void capture() {}
    /// It may bring the rows into the warehouse before a destination is chosen, and then says so in the transfer.
    virtual void gather() {}

    /// Whether the changes are all of the table's rows.
    virtual bool isComplete() const = 0;
    /// It is final once read() has returned, or opens the sink's evidence.
    virtual DeleteInput deleteInput() const = 0;
    /// Whether they put right what a comparison found wrong.
    virtual bool areCorrections() const { return false; }
    /// Whether the rows are sure to be unique, and come so that an index grows at its end.
    virtual bool comesInKeyOrder() const { return false; }

    struct Counts {
        qint64 rows = 0;
        qint64 unwantedCopies = 0; ///< How many of the target's rows the UnwantedRows stand for.
        qint64 cleared = 0;        ///< Further rows, which were not sent because the sifter found them in the target.
        /// Comparing keys has added rows, which somebody may have removed from the target behind the change log's back.
        bool hasCorrections = false;
    };
    virtual Counts read(const ChangeSink& sink) = 0;
    /// Corrects the counts of a destination that has not seen all that was read.
    virtual void completeCounts(LoadCounts& /*counts*/) const {}
    /// For a destination that reads the captured changes by itself: throws if they have been replaced meanwhile.
    virtual void checkIntact() const {}

    /// Moves `checkpoint` past these changes.
    virtual void advance(Checkpoint& checkpoint) const = 0;
    /// They have been committed, and the source may forget them. It throws no Error.
    virtual void acknowledge() {}
    /// Instead of that: the destination has failed, and is gone. It throws no Error.
    virtual void noteRefusal(const Error& /*error*/) {}
};

/// The one that the table's definition asks for.
std::unique_ptr<ChangeSource> changeSourceFor(Transfer& transfer);

} // namespace dd
