#include "models/project/RunSettings.h"

#include "models/project/ExecutionPlan.h"

namespace dd {
namespace {

int countUpTo(RunSetting setting, const QString& text, int most, int least = 1)
{
    const int count = text.trimmed().toInt();
    if (count < least || count > most)
        throw Error::invalid(msg("%1 cannot be \"%2\".").names(runSettingNames.of(setting)).arg(text),
                             msg("It takes a whole number from %1 to %2.").arg(least, most));
    return count;
}

std::optional<Limit> RunSettings::*lengthOf(RunSetting setting)
{
    if (isSnapshotUpkeep(setting))
        return setting == RunSetting::Compact ? &RunSettings::compactEvery : &RunSettings::keepSnapshots;
    return setting == RunSetting::MaxAge ? &RunSettings::maxAge : &RunSettings::retryFor;
}

} // namespace

int parseConnections(const QString& text)
{
    return countUpTo(RunSetting::Connections, text, mostConnections);
}

void RunSettings::guardAgainstBadNights()
{
    review = {ReviewRule::Kind::Auto};
    keepChanges = {Limit::days(14)};
}

QString RunSettings::text(RunSetting setting) const
{
    if (setting == RunSetting::Review)
        return review.text();
    if (setting == RunSetting::KeepChanges)
        return keepChanges.text();
    if (setting == RunSetting::Sweep)
        return sweep.text();
    if (setting == RunSetting::RowsPerSecond)
        return rowsPerSecond ? QString::number(*rowsPerSecond) : QString();
    if (setting == RunSetting::Connections || setting == RunSetting::KeepDays)
        return QString::number(setting == RunSetting::Connections ? connections : keepDays);
    const std::optional<Limit>& length = this->*lengthOf(setting);
    return length ? length->text(DeltaKind::Timestamp) : QString();
}

void RunSettings::set(RunSetting setting, const QString& text)
{
    if (setting == RunSetting::Connections)
        connections = parseConnections(text);
    else if (setting == RunSetting::KeepDays)
        keepDays = countUpTo(setting, text, maxPruneDays);
    else if (setting == RunSetting::RowsPerSecond) // With fewer, a source would wait too long for its reader.
        rowsPerSecond =
            text.trimmed().isEmpty() ? std::nullopt : std::optional(countUpTo(setting, text, 100'000'000, 1000));
    else if (setting == RunSetting::Review)
        review = ReviewRule::parse(text).value_or(ReviewRule());
    else if (setting == RunSetting::KeepChanges)
        keepChanges = Period::parse(text, runSettingNames.of(setting)).value_or(Period());
    else if (setting == RunSetting::Sweep)
        std::tie(sweep, isSweepUndecided) = std::tuple(Period::parse(text, "sweep").value_or(Period()), false);
    else
        this->*lengthOf(setting) = Limit::parseOptional(text, DeltaKind::Timestamp);
}

} // namespace dd
