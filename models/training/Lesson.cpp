#include "models/training/Lesson.h"

#include "models/window/Stamp.h"

#include <span>

namespace dd {
namespace {

using namespace stage;
using State = Stroke::State;

Position momentOf(const char* text)
{
    return DeltaScale().parse(text);
}

auto saying(const QString& text)
{
    return [text](const Frame&) { return text; };
}

auto switchTo(Limit limit)
{
    return [limit](const Frame&) { return limit; };
}

QString limitOf(const Frame& frame)
{
    return frame.limit.label(frame.window.inputs.scale.kind);
}

QString opening(const Frame& frame)
{
    return frame.window.from ? QLocale().toString(wallDateTime(*frame.window.from), "d MMM HH:mm") : QString();
}

Prediction yesOrNo(const QString& question, const std::function<bool(const Frame&)>& holds)
{
    return {
        question, {tr("Yes"), tr("No")}, [holds](const Frame& frame) { return holds(frame) ? tr("Yes") : tr("No"); }};
}

Prediction howMany(const QString& question, int most, const std::function<qint64(const Frame&)>& count)
{
    Prediction prediction{question, {}, [count](const Frame& frame) { return number(count(frame)); }};
    for (int choice = 0; choice <= most; ++choice)
        prediction.choices << number(choice);
    return prediction;
}

bool holdsKey(const Sheet& sheet, const QString& key)
{
    return std::ranges::any_of(sheet.rows, [&](const Row& row) { return row.front().text() == key; });
}

Lesson lateCustomer()
{
    const auto at = [](int hour, int minute = 0) {
        return momentOf("2026-01-01 00:00:00") + hour * oneHour + minute * oneMinute;
    };
    const auto arrives = [](const Frame& frame) { return holdsKey(frame.warehouse, "Carla"); };
    const auto outcome = [arrives](const Frame& frame) {
        return arrives(frame) ? tr("Carla is caught, because the window opens at %1, before her timestamp. The price "
                                   "is %2 read again and found unchanged.")
                                    .arg(opening(frame), rowsText(frame.lastRun().counts.unchanged))
                              : tr("Carla is lost. The window opens at %1, and her timestamp says 17:30. The run "
                                   "reports success, and no later run will look back.")
                                    .arg(opening(frame));
    };
    return {.title = tr("The late customer"),
            .notes = tr("A row gets its timestamp when it is written, but nobody sees it until it commits. Have the "
                        "class find the shortest overlap that works: 30m fails, and 31m does not."),
            .limits = {{}, {15 * oneMinute}, {oneHour}, Limit::days(1)},
            .view = {at(16, 30), at(19, 15)},
            .beats = {{{Begin{at(16, 40), Mechanism::DateColumn, RefreshMoment::End}, Write{"Ann"},
                        WaitUntil{at(16, 50)}, Write{"Ben"}},
                       saying(tr("A CRM has two customers. Whenever a row is saved, it gets the current time as its "
                                 "timestamp. The warehouse is still empty."))},
                      {{WaitUntil{at(17)}, Run{oneHour}},
                       saying(tr("The first run starts at 17:00 and copies both. It ends at 18:00, and stores that as "
                                 "the refresh date. The next run will ask only for newer timestamps."))},
                      {{Write{"Carla", true, at(17, 30)}},
                       saying(tr("Meanwhile, at 17:30, a clerk saved Carla. Her row has its timestamp, but its "
                                 "transaction is still open, so nobody else can see it."))},
                      {{WaitUntil{at(18, 10)}, Commit{}, WaitUntil{at(18, 30)}, Write{"Dev"}},
                       saying(tr("At 18:10 the transaction commits, and Carla appears with the timestamp 17:30. At "
                                 "18:30 Dev is added."))},
                      {{WaitUntil{at(19)}, Run{}},
                       outcome,
                       yesOrNo(tr("The next run starts at 19:00. Will it load Carla?"), arrives)},
                      {.tell = outcome,
                       .prediction = yesOrNo(
                           tr("The same evening again, with an overlap of one day. Does Carla arrive now?"), arrives),
                       .limit = switchTo(Limit::days(1))}}};
}

Lesson slowBatch()
{
    const auto at = [](int hour, int minute = 0) {
        return momentOf("2015-01-02 00:00:00") + hour * oneHour + minute * oneMinute;
    };
    const auto loaded = [](const Frame& frame) { return std::ssize(frame.warehouse.rows) - 1; };
    const auto outcome = [](const Frame& frame) {
        const qint64 lost = frame.count(State::Lost);
        return lost > 0 ? tr("The batch was torn: %1 lost. It became visible all at once, but the window opens at %2, "
                             "and takes only later timestamps.")
                              .arg(rowsText(lost), opening(frame))
                        : tr("The whole batch arrives. The window opens at %1, which is the refresh date less the "
                             "overlap of %2.")
                              .arg(opening(frame), limitOf(frame));
    };
    const auto extractDate = [](const Frame& frame) {
        return frame.parameters.section("$$LAST_EXTRACT_DATE=", 1).section('\n', 0, 0);
    };
    return {
        .title = tr("The slow batch"),
        .notes = tr("Even the careful choice of refresh date loses rows, and can tear a transaction in two. Have "
                    "the class try 3 minutes, which saves one of the two rows."),
        .limits = {{}, {3 * oneMinute}, {30 * oneMinute}, Limit::days(1)},
        .view = {at(20, 40), at(21, 35)},
        .exhibit = Lesson::Exhibit::Parameters,
        .beats = {
            {{Begin{at(20, 45)}, Write{"Ann"}, WaitUntil{at(20, 55)}, Write{"Batch 1", true}, WaitUntil{at(21)},
              Write{"Batch 2", true}},
             saying(tr("An import begins at 20:55. It gives each row a timestamp as it writes it, and commits them all "
                       "together at its end."))},
            {{Run{}},
             saying(tr("The run sees only Ann, and stores its start, 21:00, as the refresh date. That is the "
                       "careful choice, and it is not enough.")),
             howMany(tr("A run starts at 21:00. How many rows does it see?"), 3,
                     [](const Frame& frame) { return frame.lastRun().counts.extracted; })},
            {{WaitUntil{at(21, 5)}, Write{"Batch 3", true}, WaitUntil{at(21, 10)}, Write{"Batch 4", true},
              WaitUntil{at(21, 15)}, Commit{}},
             saying(tr("The import writes two more rows, and commits at 21:15. All four appear in the source "
                       "at the same instant."))},
            {{WaitUntil{at(21, 30)}, Run{}},
             outcome,
             howMany(tr("How many of the four does the run at 21:30 load?"), 4, loaded)},
            {.tell =
                 [outcome, extractDate](const Frame& frame) {
                     return outcome(frame) + ' '
                            + tr("An external loader gets that date as $$LAST_EXTRACT_DATE, with the month first: %1.")
                                  .arg(extractDate(frame));
                 },
             .prediction = Prediction{tr("Again, with Prune Days set to 1. What is $$LAST_EXTRACT_DATE in "
                                         "the run at 21:30 on 2 January?"),
                                      {"01/02/2015 21:00:00", "01/01/2015 21:00:00", "01/01/2015 21:30:00"},
                                      extractDate},
             .limit = switchTo(Limit::days(1))}}};
}

Lesson imageTables()
{
    const auto at = [](int day, int hour = 0) {
        return momentOf("2025-12-31 00:00:00") + day * oneDay + hour * oneHour;
    };
    const auto keys = [](const Sheet& sheet) {
        QStringList all;
        for (const Row& row : sheet.rows)
            all << row.front().text();
        return all.isEmpty() ? QString("–") : all.join(", ");
    };
    return {.title = tr("Image tables"),
            .notes = tr("The overlap stays, but the source itself drops what was already loaded. Have the class try 1 "
                        "day and 10 days, and watch how long R gets."),
            .firstLimit = Limit::days(5),
            .limits = {Limit::days(1), Limit::days(3), Limit::days(5), Limit::days(10)},
            .view = {at(8), at(16, 12)},
            .beats = {{{Begin{at(8, 12), Mechanism::Images}, Write{"Ann"}, WaitUntil{at(10, 12)}, Write{"Ben"},
                        WaitUntil{at(12, 9)}, Write{"Carla"}, WaitUntil{at(13, 9)}, Write{"Dev"}, WaitUntil{at(14, 6)},
                        Write{"Eva", true}, WaitUntil{at(15)}, Run{}},
                       [keys](const Frame& frame) {
                           return tr("The warehouse was refreshed on 15 January. R remembers the key and version of "
                                     "the loaded rows that the next window will cover: %1.")
                               .arg(keys(frame.images.at(2)));
                       }},
                      {{WaitUntil{at(15, 6)}, Commit{}, WaitUntil{at(15, 10)}, Write{"Carla"}, WaitUntil{at(15, 16)},
                        Delete{"Dev"}},
                       saying(tr("That day Eva commits late, Carla is changed, and Dev is deleted. A deleted row has "
                                 "no timestamp left to find, so a trigger notes its key in D."))},
                      {{WaitUntil{at(16)}, Run{}},
                       [keys](const Frame& frame) {
                           return tr("Capture: rows with a timestamp after %1 go into I, unless R has them with the "
                                     "same version. The keys in D join them. I now holds: %2.")
                               .arg(opening(frame), keys(frame.images.at(1)));
                       },
                       yesOrNo(tr("The next run compares the window with R. Does Ben, who has not changed, go into I?"),
                               [](const Frame& frame) { return holdsKey(frame.images.at(1), "Ben"); }),
                       Step::Extract},
                      {.tell = saying(
                           tr("Load: only the rows in I leave the source. They are committed in the warehouse together "
                              "with the new refresh date. D and R are as they were, in case the run dies here.")),
                       .before = Step::Sync},
                      {.tell =
                           [keys](const Frame& frame) {
                               return tr("Sync: R takes over I's rows, and forgets those that the next window no "
                                         "longer covers. The loaded deletes leave D. R now holds: %1.")
                                   .arg(keys(frame.images.at(2)));
                           },
                       .prediction = yesOrNo(
                           tr("Last, the images are brought up to date for the next window. Is Ben in R afterwards?"),
                           [](const Frame& frame) { return holdsKey(frame.images.at(2), "Ben"); })}}};
}

/// The sales `first` to `last` after `actions`. Number 1095 is held, if `slow`.
std::vector<Action> withSales(std::vector<Action> actions, int first, int last, bool slow = false)
{
    for (int sale = first; sale <= last; ++sale)
        actions.emplace_back(Write{QString::number(sale), slow && sale == 1095});
    return actions;
}

Lesson safetyIntervals()
{
    const auto upTo1100 = [](Mechanism mechanism, bool slow) {
        std::vector<Action> actions = withSales({Begin{momentOf("2026-01-01 00:00:00"), mechanism}}, 981, 1000);
        actions.insert(actions.end(), {Run{}, UseLimit{}});
        return withSales(actions, 1001, 1100, slow);
    };
    std::vector<Action> later = withSales({}, 1101, 1110);
    later.insert(later.end(), {Commit{}, Run{}});
    const auto arrives = [](const Frame& frame) { return holdsKey(frame.warehouse, "1095"); };
    const auto read = [](const Frame& frame) {
        const TableReport& run = frame.lastRun();
        return tr("The run reads %1 to %2, and stores %3.")
            .arg(QString::number(frame.window.range.after.value_or(0) + 1),
                 run.to.value_or(run.refresh.value_or(QString())), run.refresh.value_or(QString()));
    };
    return {
        .title = tr("Safety intervals"),
        .notes = tr("An upper limit delays rows, and an overlap (SAP's lower limit) repeats them. Have the class try "
                    "an upper limit of 3, which loses sale 1095."),
        .kind = DeltaKind::Pointer,
        .firstLimit = {10},
        .limits = {{}, {3}, {10}, {20}},
        .view = {978, 1116},
        .exhibit = Lesson::Exhibit::Totals,
        .beats = {
            {upTo1100(Mechanism::PointerAppend, true),
             [](const Frame& frame) {
                 return tr("Sales are numbered, and the warehouse has them up to 1000. Now they reach 1100, but 1095 "
                           "has not committed. The upper limit is %1.")
                     .arg(limitOf(frame));
             }},
            {{Run{}},
             [read](const Frame& frame) {
                 return read(frame) + ' '
                        + tr(
                            "An upper limit keeps away from the newest numbers, where transactions may still be open.");
             },
             yesOrNo(tr("Does the run load sale 1100?"),
                     [](const Frame& frame) { return holdsKey(frame.warehouse, "1100"); })},
            {later,
             [read, arrives](const Frame& frame) {
                 return read(frame) + ' '
                        + (arrives(frame) ? tr("Sale 1095 arrives, and no row comes twice. An upper limit only delays "
                                               "rows, so they can simply be appended.")
                                          : tr("Sale 1095 is lost, because the refresh value had already passed it."));
             },
             yesOrNo(tr("Ten more sales come, and 1095 commits. Does the next run load it?"), arrives)},
            {upTo1100(Mechanism::PointerMerge, false),
             [](const Frame& frame) {
                 return tr("Back to 1000 and 1100, now with an overlap of %1, which SAP calls a lower limit. Nothing "
                           "is delayed, because each run reaches back behind the stored number.")
                     .arg(limitOf(frame));
             }},
            {{Run{}},
             [read](const Frame& frame) {
                 return read(frame) + ' '
                        + tr("A direct load would count %1 twice, for a total of %2 instead of %3. An overlap "
                             "therefore needs a merge.")
                              .arg(rowsText(frame.lastRun().counts.unchanged), number(frame.extractedTotal),
                                   number(frame.sourceTotal));
             },
             yesOrNo(tr("Suppose a load simply adds up all that it extracts. Is its total still right after this run?"),
                     [](const Frame& frame) { return frame.extractedTotal == frame.sourceTotal; })}}};
}

/// Twelve days of four rows each, with a run and a Verify every midnight. Most days one commits late, by up to 2½ days.
std::vector<Action> twelveDays(Position first)
{
    constexpr std::array hoursLate{20, 0, 30, 60, 14, 20, 44, 16, 28, 18, 20, 0};
    std::multimap<Position, Action> diary;
    for (int day = 0; day < std::ssize(hoursLate); ++day) {
        const Position midnight = first + day * oneDay;
        for (int row = 0; row < 4; ++row) {
            const QString key = QString("R%1").arg(4 * day + row + 1, 2, 10, QChar('0'));
            const bool held = row == 3 && hoursLate.at(day) > 0;
            diary.emplace(midnight + (8 + 3 * row) * oneHour, Write{key, held});
            if (held)
                diary.emplace(midnight + (17 + hoursLate.at(day)) * oneHour, Commit{key});
        }
        diary.emplace(midnight + oneDay, Run{});
        diary.emplace(midnight + oneDay, Audit{});
    }
    std::vector<Action> actions{Begin{first}};
    for (const auto& [time, action] : diary) {
        if (!std::holds_alternative<Audit>(action))
            actions.emplace_back(WaitUntil{time});
        actions.push_back(action);
    }
    return actions;
}

Lesson priceOfAWindow()
{
    const Position first = momentOf("2026-03-02 00:00:00");
    const auto balance = [](const Frame& frame) {
        return tr("With %1: %2 lost, %3 caught. The last run read %4, and needed %5.")
            .arg(limitOf(frame), number(frame.count(State::Lost)), number(frame.count(State::Rescued)),
                 rowsText(frame.lastRun().counts.extracted), number(frame.lastRun().counts.inserted));
    };
    const auto advised = [](const Frame& frame) { return frame.advice.value().lasting.value_or(frame.limit); };
    const auto loses = [](const Frame& frame) { return frame.count(State::Lost) > 0; };
    return {
        .title = tr("The price of a long window"),
        .notes = tr("Thirty days waste work, one day loses rows, and the evidence says five. Have the class try 2 "
                    "days, and compare the outcome with the table."),
        .firstLimit = Limit::days(30),
        .limits = {{}, Limit::days(1), Limit::days(2), Limit::days(4), Limit::days(30)},
        .view = {first, first + 12 * oneDay + 8 * oneHour},
        .exhibit = Lesson::Exhibit::TradeOff,
        .beats = {
            {twelveDays(first),
             [balance](const Frame& frame) {
                 return tr("Twelve days, a run every night, and some slow commits. DAC's default overlap is 30 days.")
                        + ' ' + balance(frame);
             }},
            {.tell = balance,
             .prediction = yesOrNo(tr("A long window reads the same rows night after night. So let us cut it to one "
                                      "day. Is anything lost?"),
                                   loses),
             .limit = switchTo(Limit::days(1))},
            {.tell =
                 [advised](const Frame& frame) {
                     const Advice& advice = frame.advice.value();
                     return tr("The runs caught %1, and knew of no others. Verify found %2 more. The latest was %3 "
                               "late. With a margin of half of that, the advice is %4.")
                         .arg(number(advice.rescued), number(advice.missed),
                              advice.worst.value_or(Limit()).label(advice.kind), advised(frame).label(advice.kind));
                 },
             .prediction = yesOrNo(
                 tr("Every run records how late its late rows were. Does that record alone show all late rows?"),
                 [](const Frame& frame) { return frame.advice.value().missed == 0; })},
            {.tell =
                 [balance](const Frame& frame) {
                     return balance(frame) + ' ' + tr("For your own tables, this advice is on the Verify page.");
                 },
             .prediction = yesOrNo(tr("The twelve days once more, with the advised overlap. Is anything lost?"), loses),
             .limit = advised}}};
}

Lesson silentChange()
{
    const auto day = [](int number, int hour = 0) {
        return momentOf("2026-04-06 00:00:00") + number * oneDay + hour * oneHour;
    };
    const auto nights = [day](int first, int last, std::vector<Action> actions = {}) {
        for (int night = first; night <= last; ++night)
            actions.insert(actions.end(), {WaitUntil{day(night)}, Run{}});
        return actions;
    };
    std::vector<Action> opening{Begin{.time = day(0, 6), .mechanism = Mechanism::Images, .showsAmounts = true}};
    for (int hour = 6; const char* name : {"Ann", "Ben", "Carla", "Dev", "Eve", "Finn", "Gus"})
        opening.insert(opening.end(), {WaitUntil{day(0, hour += 2)}, Write{name}});
    const auto isRight = [](const Frame& frame) { return frame.sourceTotal == frame.warehouseTotal; };
    const auto totals = [](const Frame& frame) {
        return tr("The source sums to %1, the warehouse to %2.")
            .arg(number(frame.sourceTotal), number(frame.warehouseTotal));
    };
    const auto overlooked = [totals](const Frame& frame) {
        return tr("With an overlap of %1 the run finds nothing new. Dev's timestamp and version are those that were "
                  "loaded, so the R image hides the row.")
                   .arg(limitOf(frame))
               + ' ' + totals(frame);
    };
    return {
        .title = tr("The row that no window catches"),
        .notes = tr("An overlap helps only if the timestamp changes. Let the class name any overlap at all, before the "
                    "sweep repairs the row."),
        .firstLimit = Limit::days(5),
        .limits = {Limit::days(1), Limit::days(5), Limit::days(365)},
        .view = {day(0), day(9, 14)},
        .beats = {
            {nights(1, 1, opening),
             saying(tr("Seven customers are loaded, with image tables and a generous overlap. Both sides are equal."))},
            {{WaitUntil{day(1, 14)}, Tamper{"Dev"}},
             saying(tr("The next afternoon, somebody corrects Dev's amount with plain SQL. The application is not "
                       "involved, so neither the timestamp nor the version changes."))},
            {nights(2, 2), overlooked, yesOrNo(tr("Does tonight's run load the new amount?"), isRight)},
            {.tell = overlooked,
             .prediction = yesOrNo(tr("The same again, with an overlap of a whole year. Does that catch it?"), isRight),
             .limit = switchTo(Limit::days(365))},
            {nights(3, 5, {UseSweep{}}),
             [](const Frame& frame) {
                 return tr("We turn on the sweep, with a period of 7 days. Each night the run also compares a seventh "
                           "of the table, whatever the timestamps say: here %1. Ann, Ben and Carla have had their "
                           "turns.")
                     .arg(rowsText(frame.lastRun().counts.swept));
             },
             {},
             {},
             switchTo(Limit::days(5))},
            {nights(6, 6),
             [totals](const Frame& frame) {
                 return tr("The sweep finds the difference, and repairs %1.")
                            .arg(rowsText(frame.lastRun().counts.healed))
                        + ' ' + totals(frame);
             },
             yesOrNo(tr("Tonight it is Dev's turn. Will the amount be right afterwards?"), isRight)},
            {nights(7, 9),
             saying(tr("After a week every row has been compared, and the table is verified. The overlap catches late "
                       "rows at once, and the sweep repairs all others within its period."))}}};
}

} // namespace

stage::Frame Lesson::play(std::size_t beat, Limit limit, const Cancellation& cancellation) const
{
    std::vector<stage::Action> script;
    for (const Beat& each : std::span(beats).first(beat + 1))
        script.insert(script.end(), each.actions.begin(), each.actions.end());
    return stage::play(script, limit, beats.at(beat).before, cancellation);
}

std::vector<stage::Frame> Lesson::playThrough(const Cancellation& cancellation) const
{
    std::vector<stage::Frame> frames;
    Limit limit = firstLimit;
    for (const Beat& beat : beats) {
        limit = beat.limit ? beat.limit(frames.back()) : limit;
        frames.push_back(play(frames.size(), limit, cancellation));
    }
    return frames;
}

std::vector<Lesson> lessons()
{
    return {lateCustomer(), slowBatch(), imageTables(), safetyIntervals(), priceOfAWindow(), silentChange()};
}

} // namespace dd
