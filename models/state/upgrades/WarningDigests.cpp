#include "models/state/upgrades/WarningDigests.h"

#include <QHash>
#include <QRegularExpression>

namespace dd {
namespace {

/// By the warnings' ids. It never changes, and a new warning needs no entry.
const QHash<QString, const char*> wordingsBeforeIds{
    {"analysis-ends", "The Analysis End Date, %1, %2. Later days have no calendar row, rate or cost; move it on."},
    {"append-emptied", "%1 has been emptied since the last run."},
    {"append-in-doubt", "Rows may be missing or doubled, because %1. An append keeps what it has and continues from "
                        "its refresh value, and the run then compares every row."},
    {"bytes-replaced", "%1 of %2 altered: %3's %4 cannot hold \"%5\", so such values are loaded with U+FFFD for each "
                       "byte that is no text there."},
    {"cascade-fires-no-trigger",
     "A cascading foreign key deletes its rows without firing the trigger. Find deletes by comparing keys instead."},
    {"clear-values-remain",
     "%1 was loaded in the clear before it was hashed. Purge it, to remove what is left of that."},
    {"clock-stepped-back", "Since the last run, the source's clock has gone back by %1 against this machine's."},
    {"close-to-overlap", "A row was %1 late, close to the overlap of %2. Later ones would be missed: verify the table, "
                         "and see its advice."},
    {"column-dropped",
     "The column %1 is no longer extracted. It stays in %2, and becomes NULL in each row that changes in the source."},
    {"columns-still-private", "Still private, although the table's settings no longer say so: %1. Only --reveal loads "
                              "such a column in clear. To keep it private, exclude it or hash it again."},
    {"comparison-cut-short",
     "The changes are loaded, but the comparison with the source was cut short. The next run makes up for it. %1"},
    {"contradicting-rates", "%1 has rates that contradict each other (%2), such as for %3 on %4. The greatest counts."},
    {"default-rate-used",
     "The source has no exchange rate into %1 for %2 of the target. The Default Exchange Rate, %3, is used instead."},
    {"future-timestamps", "%1 is in the future in %2, such as %3. If many are, check the source's time zone."},
    {"images-not-synced",
     "The rows are loaded, but the image tables were not synced; the next run makes up for it. %1"},
    {"index-not-built", "The rows are loaded, but an index was not built. %1"},
    {"inheriting-tables", "Other tables inherit from it, and their deletes fire no trigger."},
    {"load-cut-short", "The load of run %1 was cut short. Until the next run finishes it, the rows may be ahead of the "
                       "change log, the history and the refresh value."},
    {"new-columns-withheld",
     "New in the source, and not loaded because the table has private columns: %1. Load such a column with --reveal, "
     "or keep it out with --exclude. The console has both under Columns."},
    {"no-display-texts", "%1 has no text of the type %2 in the language %3, so %4 shows its codes."},
    {"no-overlap", "Both limits are 0, so a row that commits late will be lost."},
    {"no-overlap-for-updates", "Both limits are 0, so an update that commits late will be missed. A new row that "
                               "commits late is found by comparing keys."},
    {"nothing-to-export", "The warehouse has no table %1 yet, so no file was written."},
    {"null-timestamps", "%1 is NULL in %2. Such rows are in every window."},
    {"null-timestamps-in-append", "%1 is NULL in %2. An append table never loads such rows."},
    {"open-transaction-among-pointers",
     "An open transaction cannot be placed among pointers, so only the limits guard against late commits."},
    {"overlapping-costs",
     "%1 has cost ranges that overlap an earlier one (%2), such as for %3 from %4. The later start counts."},
    {"pointer-below-refresh", "The greatest pointer, %1, is below the refresh value, %2. If the numbers started again, "
                              "reset the refresh value."},
    {"rates-missing",
     "The source has no exchange rate into %1 for %2 of the target. The converted amount is NULL until it has one."},
    {"reference-rows-skipped", "Left out %1 of %2 for want of a key, a number or dates in order, such as (%3)."},
    {"refresh-ahead-of-clock", "Its refresh value, %1, is ahead of the source's clock, which was wrong or has been set "
                               "back. All rows are read again."},
    {"row-end-in-key", "%1 changes when a row is deleted, so its delete is not found. Leave it out of the key."},
    {"rows-hidden", "Row security on %1 may hide rows from this account. Only the others are loaded."},
    {"rows-of-former-source", "It ignores deletes, so the rows that only the former source had stay in %1."},
    {"target-distrusted", "%1 may lack rows until it has been loaded in full, because %2."},
    {"transaction-holds-window", "A transaction, %1, has been open since %2. The next window reaches back to then."},
    {"transaction-stops-window", "A transaction, %1, has been open since %2. The window stops there."},
    {"transactions-unseen", "Not all open transactions can be seen, because %1. Only the limits guard against those."},
    {"triggers-lost-keys",
     "Since a change of its schema, the triggers could not note the keys in %1 deletes or updates."},
    {"unknown-sql-zone", "The server does not know the time zone %1, so it evaluates this table's view, query or "
                         "filter in %2 all year. Where that uses a TIMESTAMP column or the present time, days can be "
                         "wrong. Ask for the server's time zone tables to be loaded."},
    {"unreadable-timestamps", "%1 is unreadable in %2, such as %3. Such rows are in every window."},
    {"unreadable-timestamps-in-append", "%1 is unreadable in %2, such as %3. An append table never loads such rows."},
    {"upkeep-failed", "The rows are loaded, but the table's files were not tidied. %1"},
    {"values-converted", "%1 of %2 altered: %3's %4 cannot hold \"%5\", so such values are converted to that type."},
    {"values-nulled", "%1 of %2 altered: %3's %4 cannot hold \"%5\", so such values are loaded as NULL."},
    {"view-not-accepted", "The table is not verified until you accept that row security hides rows from the account "
                          "(refresh --accept-source)."},
    {"view-not-built", "The view %1 cannot be built. %2"},
    {"zone-assumed",
     "Its stamps are taken to be in UTC. If they are not, rows can be lost: set the source's time zone."},
};

/// The reasons that those warnings give, where their wording has changed since.
const QHash<QString, const char*> reasonsBeforeIds{
    {"the account is not a member of pg_read_all_stats", "the account is no member of pg_read_all_stats"},
    {"the source table was recreated, as by a restore", "the source table was made anew, as by a restore"},
};

Message withReasonsAsBeforeIds(const Message& message)
{
    Message result;
    for (Message::Part part : message.parts()) {
        std::ranges::transform(part.arguments, part.arguments.begin(), withReasonsAsBeforeIds);
        if (part.kind == Message::Kind::Text && reasonsBeforeIds.contains(part.words))
            part.words = reasonsBeforeIds[part.words];
        result += Message(part);
    }
    return result;
}

Message wordedAsBeforeIds(const Warning& warning)
{
    const char* wording = wordingsBeforeIds.value(warning.id);
    if (!wording) // One from the history has its wording with it.
        return warning.message;
    Message prefix; // The name of its table, in the warning of a step.
    Message::Part sentences{.kind = Message::Kind::Text, .words = wording};
    bool isInPrefix = true;
    for (const Message::Part& part : warning.message.parts()) {
        isInPrefix = isInPrefix && part.kind != Message::Kind::Text;
        if (isInPrefix)
            prefix += Message(part);
        std::ranges::transform(part.arguments, std::back_inserter(sentences.arguments), withReasonsAsBeforeIds);
    }
    return prefix + Message(sentences);
}

Message withTranslatedExample(const Message& message)
{
    Message result;
    for (Message::Part part : message.parts()) {
        std::ranges::transform(part.arguments, part.arguments.begin(), withTranslatedExample);
        const bool isExample = part.kind == Message::Kind::Text && part.words == "%1 at %2";
        result += isExample ? Message(Message(part).text()) : Message(part);
    }
    return result;
}

} // namespace

QString digestBeforeIds(const Warning& warning)
{
    return shortDigest(wordedAsBeforeIds(warning).neutralText());
}

QString translatedDigestBeforeIds(const Warning& warning)
{
    return shortDigest(withTranslatedExample(wordedAsBeforeIds(warning)).neutralText());
}

QString gistBeforeIds(const Warning& warning)
{
    static const QRegularExpression exampleOrMeasure(
        R"((?<=such as ).*?(?=\. |\z)|(\b\d[\d.,:-]*( (days|hours|minutes|h|min|s)\b)? ?)+)");
    return shortDigest(wordedAsBeforeIds(warning).neutralText().remove(exampleOrMeasure));
}

} // namespace dd
