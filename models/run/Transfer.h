#pragma once

#include "models/diff/RowsChecksum.h"
#include "models/plan/Planner.h"
#include "models/run/RunObserver.h"
#include "models/run/RunResources.h"

#include <QElapsedTimer>

namespace dd {

/// Keeps one table's report up to date, and tells the run's observer.
class TableProgress
{
public:
    /// All must outlive it.
    TableProgress(TableReport& report, const Acknowledgements& acknowledgements, RunObserver& observer,
                  RunResources& resources, const Cancellation& cancellation)
        : report(report), resources(resources), m_quiet(acknowledgements.value(report.table)), m_observer(observer),
          m_cancellation(cancellation)
    {
    }

    /// Throws Cancelled if the run should stop, unless the step has to follow a commit.
    void begin(Step step);
    Step step() const { return m_step; }
    /// Adds the time since the last call to the step under way.
    void noteStepTime();

    void note(const QString& text) { m_observer.logged(LogLevel::Note, report.table + ": " + text); }
    void warn(const QStringList& warnings);
    /// Logs a warning about wrong rows, unless the text is empty. The report does not keep it, since the table's
    /// evidence says the same for just as long as it is true.
    void alarm(const QString& text);
    /// A line from an external program.
    void quote(const QString& line) { m_observer.logged(LogLevel::Output, report.table + "> " + line); }
    void extracted(const Progress& progress) { m_observer.extracted(report.table, progress); }
    /// For one read of the source, which it keeps to the run's pace. It takes the number of rows so far, and shows
    /// them on top of `before`.
    std::function<void(qint64)> counter(qint64 before = 0);

    /// From now on the counters only note their rows, since waiting would keep the source's writers waiting too.
    void deferPace() { m_deferredRows = 0; }
    /// Waits for the rows that they have noted. Call it while no transaction is open.
    void catchUpWithPace();

    TableReport& report;
    RunResources& resources;

private:
    QStringList m_quiet; ///< The digests of its acknowledged warnings.
    RunObserver& m_observer;
    const Cancellation& m_cancellation;
    QElapsedTimer m_stepTimer;
    Step m_step = Step::Lock;
    std::optional<qint64> m_deferredRows;
};

/// What the read of a full load has learnt that helps to verify the target.
struct FullRead {
    std::optional<RowsChecksum> checksum; ///< Of all the rows of one snapshot, in the warehouse's forms.
    bool wasFoundInTarget = false;        ///< They have been compared with the target's, and the load changes none.
};

/// One move of a table's changes into its target: what the change source and the destination share. It must outlive
/// both, and whoever makes it holds the target's lock.
struct Transfer {
    SourceConnection& source() const { return *databases.source; }
    WarehouseConnection& warehouse() const { return *databases.warehouse; }

    const Project& project;
    const Databases& databases;
    TableProgress& progress;
    TablePlan plan;
    Clock now;          ///< The source's, or its stand-in.
    Position began = 0; ///< By that clock, before any row was read.
    qint64 run = 0;
    QString repositoryId;
    bool allowMassDelete = false;

    /// All the rows, where they wait in a table of the warehouse.
    struct Gathered {
        TableName place;
        qint64 rows = 0;
    };
    std::optional<Gathered> workTable;
    FullRead fullRead;
    bool hasRepeatedAKey = false; ///< An append has added a row whose unique key its target has already.
};

} // namespace dd
