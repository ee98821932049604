#include "models/window/ZoneNames.h"

#include <QHash>
#include <QRegularExpression>
#include <QTimeZone>
#include <algorithm>

namespace dd {
namespace {

bool hasAlwaysBeenUtc(const QTimeZone& zone)
{
    const QDateTime first = QDate(1970, 1, 1).startOfDay(Qt::UTC);
    const auto isUtc = [](const QTimeZone::OffsetData& change) { return change.offsetFromUtc == 0; };
    return zone.offsetFromUtc(first) == 0 && std::ranges::all_of(zone.transitions(first, first.addYears(70)), isUtc);
}

/// Some abbreviations have several meanings, and this is the most common one.
QString zoneOfAbbreviation(const QString& abbreviation)
{
    static const QHash<QString, QStringList> known{{"America/Anchorage", {"AKST", "AKDT"}},
                                                   {"America/Chicago", {"CST", "CDT", "CENTRAL"}},
                                                   {"America/Denver", {"MST", "MDT", "MOUNTAIN"}},
                                                   {"America/Halifax", {"AST", "ADT"}},
                                                   {"America/Los_Angeles", {"PST", "PDT", "PT", "PACIFIC"}},
                                                   {"America/New_York", {"EST", "EDT", "ET", "EASTERN"}},
                                                   {"America/Sao_Paulo", {"BRT"}},
                                                   {"Africa/Johannesburg", {"SAST"}},
                                                   {"Asia/Hong_Kong", {"HKT"}},
                                                   {"Asia/Kolkata", {"IST"}},
                                                   {"Asia/Seoul", {"KST"}},
                                                   {"Asia/Singapore", {"SGT"}},
                                                   {"Asia/Tokyo", {"JST"}},
                                                   {"Australia/Adelaide", {"ACST", "ACDT"}},
                                                   {"Australia/Perth", {"AWST"}},
                                                   {"Australia/Sydney", {"AEST", "AEDT"}},
                                                   {"Europe/Athens", {"EET", "EEST"}},
                                                   {"Europe/Berlin", {"CET", "CEST", "MEZ", "MESZ"}},
                                                   {"Europe/Lisbon", {"WET", "WEST"}},
                                                   {"Europe/London", {"BST"}},
                                                   {"Europe/Moscow", {"MSK"}},
                                                   {"Pacific/Auckland", {"NZST", "NZDT"}},
                                                   {"UTC", {"Z"}}};
    for (const auto& [zone, abbreviations] : known.asKeyValueRange()) {
        if (abbreviations.contains(abbreviation, Qt::CaseInsensitive))
            return zone;
    }
    return {};
}

/// "UTC+09:00" for "+9", "GMT+0900" and the like.
QString zoneOfOffset(const QString& typed)
{
    static const QRegularExpression form(R"(\A(?:UTC|GMT)? *([+-])(\d\d?)(?::?(\d\d))?\z)",
                                         QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch offset = form.match(typed);
    if (!offset.hasMatch())
        return {};
    return QString("UTC%1%2:%3")
        .arg(offset.captured(1), offset.captured(2).rightJustified(2, '0'), offset.captured(3).rightJustified(2, '0'));
}

/// By the last part of its name, in any case.
QString zoneOfCity(const QString& typed)
{
    const QString city = typed.section('/', -1).replace(' ', '_');
    for (const QByteArray& id : QTimeZone::availableTimeZoneIds()) {
        if (QString(id).section('/', -1).compare(city, Qt::CaseInsensitive) == 0)
            return id;
    }
    return {};
}

} // namespace

bool isTimeZoneName(const QString& name)
{
    const QTimeZone zone(name.toUtf8());
    if (!zone.isValid() || name == "localtime") // That one differs from machine to machine.
        return false;
    // Qt does not list the aliases, so these can only be told by their form.
    static const QRegularExpression aliasOrOffset(R"(\A([A-Za-z]+(/[\w+-]+)+|UTC[+-]\d\d:\d\d)\z)");
    if (QTimeZone::isTimeZoneIdAvailable(name.toUtf8()) || name.contains(aliasOrOffset))
        return true;
    // Some aliases are one word, such as Japan. Qt takes any other word for a POSIX rule that has the offset 0.
    static const QRegularExpression word(R"(\A[A-Za-z]+\z)");
    static const QStringList namesOfUtc{"UTC", "UCT", "GMT", "Greenwich", "Iceland", "Universal", "Zulu"};
    return name.contains(word) && (!hasAlwaysBeenUtc(zone) || namesOfUtc.contains(name, Qt::CaseInsensitive));
}

QString likelyTimeZone(const QString& typed)
{
    const QString ofWindows = QTimeZone::windowsIdToDefaultIanaId(typed.toUtf8());
    for (const QString& guess : {zoneOfAbbreviation(typed), zoneOfOffset(typed), zoneOfCity(typed), ofWindows}) {
        if (!guess.isEmpty() && isTimeZoneName(guess))
            return guess;
    }
    return {};
}

} // namespace dd
