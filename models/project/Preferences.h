#pragma once

#include "models/core/Names.h"
#include "models/db/SqlParameters.h"

#include <QDate>

namespace dd {

/// When in the extract the clock is read for the new refresh date.
enum class RefreshMoment { Start, End };

enum class Preference {
    AnalysisStart,
    AnalysisEnd,
    PruneDays,
    OltpCurrency,
    DwCurrency,
    DefaultExchangeRate,
    MaxDaysInStage,
    Language,
    IndexSpace,
    AlignmentVersion,
    RefreshDate,
};

inline constexpr Names<Preference, 11> preferenceNames{
    {"analysis-start", "analysis-end", "prune-days", "oltp-currency", "dw-currency", "default-exchange-rate",
     "max-days-in-stage", "language", "index-space", "alignment-version", "refresh-date"}};

std::vector<Preference> allPreferences();
QString preferenceLabel(Preference preference);
/// PRUNE_DAYS.
QString parameterName(Preference preference);

/// The tables that the analysis dates give.
inline constexpr std::array calendarNames{"W_DAY_D", "W_EXCH_RATE_G", "W_COSTLST_G"};

/// DAC's ten ETL preferences, and when the refresh date is read.
struct Preferences {
    QDate analysisStart; ///< Null when not set.
    QDate analysisEnd;
    int pruneDays = 30;
    QString oltpCurrency = "USD";
    QString dwCurrency = "USD";
    QString defaultExchangeRate; ///< A decimal, kept as text so that it stays exact. Empty for none.
    int maxDaysInStage = 20;
    QString language = "ENU";
    QString indexSpace;
    bool alignmentVersion = false;
    RefreshMoment refreshMoment = RefreshMoment::Start;

    bool hasAnalysisDates() const { return analysisStart.isValid() && analysisEnd.isValid(); }

    /// The form of the command line and the project file, the same in every locale.
    QString text(Preference preference) const;
    /// Reads that form. Throws if the value is not valid by itself.
    void set(Preference preference, const QString& text);
    /// As set(), for a value that a user types: a currency must also be in today's ISO 4217 list. A stored one need not
    /// be, so that a project still opens after its currency is withdrawn.
    void enter(Preference preference, const QString& text);
    /// Each under its name in the parameter file, with a window that is wide open.
    SqlParameters sqlParameters() const;
    /// Throws if the values do not fit together.
    void validate() const;

    bool operator==(const Preferences&) const = default;
};

} // namespace dd
