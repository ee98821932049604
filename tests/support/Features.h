#pragma once

#include "tests/support/Backend.h"

#include <QStringList>
#include <functional>

namespace dd::test {

/// Gives a whole number from `least` to `most`.
using Dice = std::function<int(int least, int most)>;
Dice diceFrom(int seed);

/// How one table of the random model is set up.
struct Features {
    enum class Load { Merge, MergeByPointer, MergeInFull, Append, AppendWithoutKey, Replace };
    enum class Key { Number, Text, TwoColumns };
    enum class Deletes { Default, Ignore, CompareSeldom };
    /// How the column `secret` is kept out.
    enum class Privacy { None, Excluded, ByPattern, ExcludedAndPurgedLater };

    /// Only what a project allows together. One of the two databases is that under test.
    static Features draw(const Dice& roll);

    bool isMerge() const { return load <= Load::MergeInFull; }
    bool isAppend() const { return load == Load::Append || load == Load::AppendWithoutKey; }
    /// "history=1", and so on for each.
    QStringList names() const;

    Backend source = Backend::Sqlite;
    Backend warehouse = Backend::Sqlite;
    Load load = Load::Merge;
    Key key = Key::Number;
    Deletes deletes = Deletes::Default;
    Privacy privacy = Privacy::None;
    bool removesDeleted = false;
    bool history = false;
    bool datesByTimestamp = false; ///< Its history.
    bool keepsChanges = false;
    bool changeLog = false;
    bool shared = false;
    bool hash = false;
    bool filter = false;
    bool suffix = false;
    bool log = false;
    bool sweep = false;
    bool chunks = false;     ///< A first load goes in chunks of two rows.
    bool fewBuckets = false; ///< Rows share their checksums, as those of a large table do.
};

} // namespace dd::test
