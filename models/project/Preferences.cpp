#include "models/project/Preferences.h"

#include "Currencies.h"
#include "models/window/Limit.h"

#include <QRegularExpression>

namespace dd {
namespace {

constexpr Names<RefreshMoment, 2> refreshMomentNames{{"start", "end"}};
constexpr Names<bool, 2> booleanNames{{"false", "true"}};

[[noreturn]] void refuseValue(Preference preference, const QString& text, const QString& expected)
{
    throw Error::invalid(msg("%1 cannot be \"%2\".").arg(preferenceLabel(preference), text), expected);
}

QString matching(Preference preference, const QString& text, const char* pattern, const QString& expected)
{
    if (!QRegularExpression(QRegularExpression::anchoredPattern(pattern)).match(text).hasMatch())
        refuseValue(preference, text, expected);
    return text;
}

int dayCount(Preference preference, const QString& text)
{
    const int days = text.toInt();
    if (days < 1 || days > maxPruneDays)
        refuseValue(preference, text, tr("It is a whole number from 1 to %1.").arg(number(maxPruneDays)));
    return days;
}

QDate optionalDate(Preference preference, const QString& text)
{
    const QDate date = QDate::fromString(text, "yyyy-MM-dd");
    if (!text.isEmpty() && !date.isValid())
        refuseValue(preference, text, tr("Write a date as YYYY-MM-DD, or leave it empty to clear it."));
    return date;
}

QString currencyAdvice()
{
    return tr("Use an ISO 4217 code, such as USD or EUR.");
}

} // namespace

std::vector<Preference> allPreferences()
{
    std::vector<Preference> all(preferenceNames.names.size());
    for (std::size_t i = 0; i < all.size(); ++i)
        all[i] = Preference(i);
    return all;
}

QString preferenceLabel(Preference preference)
{
    const std::array labels{tr("Analysis Start Date"),       tr("Analysis End Date"), tr("Prune Days"),
                            tr("Default OLTP Currency"),     tr("DW Currency"),       tr("Default Exchange Rate"),
                            tr("Max Days in a Sales Stage"), tr("Default Language"),  tr("Default DW Index Space"),
                            tr("Alignment Version"),         tr("Refresh date")};
    return labels.at(std::size_t(preference));
}

QString Preferences::text(Preference preference) const
{
    const std::array texts{analysisStart.toString(Qt::ISODate),
                           analysisEnd.toString(Qt::ISODate),
                           QString::number(pruneDays),
                           oltpCurrency,
                           dwCurrency,
                           defaultExchangeRate,
                           QString::number(maxDaysInStage),
                           language,
                           indexSpace,
                           booleanNames.of(alignmentVersion),
                           refreshMomentNames.of(refreshMoment)};
    return texts.at(std::size_t(preference));
}

void Preferences::set(Preference preference, const QString& text)
{
    const QString value = text.trimmed();
    switch (preference) {
    case Preference::AnalysisStart:
        analysisStart = optionalDate(preference, value);
        break;
    case Preference::AnalysisEnd:
        analysisEnd = optionalDate(preference, value);
        break;
    case Preference::PruneDays:
        pruneDays = dayCount(preference, value);
        break;
    case Preference::OltpCurrency:
        oltpCurrency = matching(preference, value.toUpper(), "[A-Z]{3}", currencyAdvice());
        break;
    case Preference::DwCurrency:
        dwCurrency = matching(preference, value.toUpper(), "[A-Z]{3}", currencyAdvice());
        break;
    case Preference::DefaultExchangeRate:
        defaultExchangeRate =
            matching(preference, value, R"(([0-9]{1,12}(\.[0-9]{1,12})?)?)",
                     tr("It is a number from 0, with up to 12 digits either side of the point, or empty for none."));
        break;
    case Preference::MaxDaysInStage:
        maxDaysInStage = dayCount(preference, value);
        break;
    case Preference::Language:
        language = matching(preference, value, "[A-Za-z][A-Za-z0-9_-]{1,14}",
                            tr("Use the code that the list of values uses, such as ENU or DEU."));
        break;
    case Preference::IndexSpace:
        indexSpace = matching(preference, value, R"([^\x00-\x1f]{0,63})", tr("It is a name of up to 63 characters."));
        break;
    case Preference::AlignmentVersion:
        alignmentVersion = booleanNames.parse(value, preferenceLabel(preference));
        break;
    case Preference::RefreshDate:
        refreshMoment = refreshMomentNames.parse(value, preferenceLabel(preference));
        break;
    }
}

void Preferences::enter(Preference preference, const QString& text)
{
    static const QStringList currencies = QString(DELTADESK_CURRENCIES).split(' ');
    const bool isCurrency = preference == Preference::OltpCurrency || preference == Preference::DwCurrency;
    if (isCurrency && !currencies.contains(text.trimmed(), Qt::CaseInsensitive))
        refuseValue(preference, text, currencyAdvice());
    set(preference, text);
}

QString parameterName(Preference preference)
{
    return preferenceNames.of(preference).toUpper().replace('-', '_');
}

SqlParameters Preferences::sqlParameters() const
{
    using Type = SqlParameters::Type;
    SqlParameters parameters;
    parameters.setWidestWindow(false);
    for (const Preference preference : allPreferences())
        parameters.values[parameterName(preference)] = {Type::Text, text(preference)};
    for (const Preference preference :
         {Preference::PruneDays, Preference::DefaultExchangeRate, Preference::MaxDaysInStage})
        parameters.values[parameterName(preference)].type = Type::Number;
    for (const Preference preference : {Preference::AnalysisStart, Preference::AnalysisEnd})
        parameters.values[parameterName(preference)].type = Type::Day;
    for (const Preference preference :
         {Preference::AnalysisStart, Preference::AnalysisEnd, Preference::DefaultExchangeRate}) {
        SqlParameters::Parameter& parameter = parameters.values[parameterName(preference)];
        if (parameter.text.isEmpty()) // As NULL it would filter every row out.
            parameter = {Type::Refused, tr("$$%1 is used, but the preference %2 is not set.")
                                            .arg(parameterName(preference), preferenceLabel(preference))};
    }
    parameters.values["ETL_PROC_WID"] = {Type::Refused, tr("$$ETL_PROC_WID differs in every run, so it cannot be used "
                                                           "in a filter or a query. The target has it as a column.")};
    return parameters;
}

void Preferences::validate() const
{
    if (!hasAnalysisDates())
        return;
    if (analysisStart >= analysisEnd)
        throw Error::invalid(msg("The Analysis Start Date must be before the Analysis End Date."));
    if (analysisStart.addYears(200) < analysisEnd)
        throw Error::invalid(msg("The analysis dates may span at most 200 years."));
}

} // namespace dd
