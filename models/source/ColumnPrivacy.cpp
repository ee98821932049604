#include "models/source/ColumnPrivacy.h"

#include "models/project/PrivateColumns.h"

namespace dd {
namespace {

/// The `names` that the source has, as it spells them.
QStringList presentAmong(const Columns& columns, const QStringList& names)
{
    QStringList present;
    for (const QString& name : names) {
        if (const Column* column = findColumn(columns, name))
            present << column->name;
    }
    present.removeDuplicates();
    return present;
}

/// The columns that `known` lacks, and any that has swapped places with a private one, as two renamings would do.
QStringList strangersTo(const QStringList& known, const Columns& columns, const QStringList& privateColumns)
{
    if (known.isEmpty())
        return {};
    const QStringList now = namesOf(columns);
    const QStringList before = presentAmong(columns, known);
    QStringList strangers = now;
    strangers.removeIf([&](const QString& column) { return before.contains(column); });
    for (const QString& column : privateColumns) {
        const qsizetype place = before.indexOf(column);
        const QString inItsPlace = now.value(place);
        if (before.contains(inItsPlace)
            && (before.indexOf(inItsPlace) > place) != (now.indexOf(inItsPlace) > now.indexOf(column)))
            strangers << inItsPlace;
    }
    return strangers;
}

} // namespace

ColumnPrivacy ColumnPrivacy::of(const TableDefinition& table, const Columns& columns, const PrivacyRecord& last)
{
    const QStringList named = namedPrivateColumns(table);
    const QStringList names = namesOf(columns);
    const QStringList byPattern = privateByPattern(table, names);
    const QStringList decided = named + byPattern + table.revealed;
    const QStringList stillExcluded = presentAmong(columns, withoutNames(last.excluded, decided));
    const QStringList stillHashed = presentAmong(columns, withoutNames(last.hashed, decided));

    // A query need not select the private columns of the tables that it reads.
    const QStringList expected = table.knownColumns + (table.query.isEmpty() ? last.excluded : last.known);
    ColumnPrivacy privacy{.missing = withoutNames(withNames(named, privateByPattern(table, expected)), names),
                          .retained = stillExcluded + stillHashed};
    privacy.last = last;
    PrivacyRecord& record = privacy.record;
    record.excluded = presentAmong(columns, table.excluded + byPattern + stillExcluded);
    record.hashed = presentAmong(columns, hashedColumns(table.rules) + stillHashed);
    const QStringList privateColumns = record.excluded + record.hashed;
    if (privateColumns.isEmpty() && table.knownColumns.isEmpty() && !last.isGuarded())
        return privacy;

    QStringList strangers = strangersTo(table.knownColumns, columns, privateColumns);
    strangers += withoutNames(last.known.isEmpty() ? strangersTo(last.loaded, columns, {})
                                                   : strangersTo(last.known, columns, privateColumns),
                              table.revealed);
    for (const QString& column : names) {
        const bool isUnknown = strangers.contains(column) && !privateColumns.contains(column);
        (isUnknown ? privacy.unknown : record.known) << column;
        if (isUnknown && table.lists(column))
            privacy.waiting << column;
    }
    if (privateColumns.isEmpty() && privacy.unknown.isEmpty())
        record.known.clear();
    return privacy;
}

void ColumnPrivacy::refuseMissing(const Columns& columns) const
{
    if (!missing.isEmpty())
        throw Error::failed(msg("The source table has no column %1.").names(missing.first()),
                            msg("Its columns are: %1.").names(namesOf(columns).join(", ")) + ' '
                                + msg("If a private column was dropped or renamed, first make sure that no loaded "
                                      "column now has its values. Then release its name with --reveal %1.")
                                      .names(missing.first()));
}

Warnings ColumnPrivacy::warnings() const
{
    Warnings texts;
    if (!waiting.isEmpty())
        texts << Warning{"new-columns-withheld",
                         msg("These columns are new in the source, and are not loaded because the table has private "
                             "columns: %1. Load such a column with --reveal, or keep it out with --exclude. In the "
                             "console, both are in the table's settings.")
                             .names(waiting.join(", "))};
    if (!retained.isEmpty())
        texts << Warning{
            "columns-still-private",
            msg("These columns are still private, although the table's settings no longer say so: %1. Only --reveal "
                "loads such a column in clear text. To keep it private, exclude it or hash it again.")
                .names(retained.join(", "))};
    return texts;
}

} // namespace dd
