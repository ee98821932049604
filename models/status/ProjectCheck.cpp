#include "models/status/ProjectCheck.h"

#include "models/capture/CaptureView.h"
#include "models/core/Result.h"
#include "models/db/Lake.h"
#include "models/plan/Planner.h"
#include "models/project/OwnColumns.h"
#include "models/rules/ReferenceTable.h"
#include "models/run/ParquetExport.h"
#include "models/run/StepWindow.h"
#include "models/state/Repository.h"

#include <QDir>
#include <QRegularExpression>

namespace dd {
namespace {

class Checker
{
public:
    Checker(const Project& project, const Cancellation& cancellation)
        : m_project(project), m_cancellation(cancellation), m_sources(project, cancellation)
    {
    }

    std::vector<Finding> run()
    {
        checkPlans();
        // With write access, so that a right can be tried with a statement that matches no row.
        std::vector<const Endpoint*> sources;
        for (const Endpoint* source : m_project.sources()) {
            if (attempt([&] { m_sources.open(source->name, Access::Write); }))
                sources.push_back(source);
        }
        const bool reached = attempt([this] {
            if (m_project.warehouse.exists())
                m_databases.warehouse = m_project.warehouse.openWarehouse(Access::Write, m_cancellation);
        });
        if (sources.empty() || !reached)
            return m_findings;
        forEach(sources, [this](const Endpoint& source) { checkSource(source); });
        attempt([this] { checkWarehouse(); });
        if (sources.front() == &m_project.source)
            checkLanguage();
        for (const TableDefinition& table : m_project.tables) {
            if (std::ranges::count(sources, table.source, &Endpoint::name) == 0)
                continue;
            m_subject = {.table = table.name};
            attempt([&] {
                m_databases.source = m_sources.open(table.source, table.query.isEmpty() ? Access::Write : Access::Read);
                checkTable(TableStanding::read(m_project, table, m_databases));
            });
        }
        m_subject = {};
        suggestSweep();
        suggestUpkeep();
        forEach(sources, [this](const Endpoint& source) { suggestCommitTimes(source); });
        return m_findings;
    }

private:
    void report(Health health, const QString& text, const QString& statement = {})
    {
        m_findings.push_back(
            {health, m_subject.table, m_subject.source.isEmpty() ? text : m_subject.source + ": " + text, statement});
    }

    void forEach(const std::vector<const Endpoint*>& sources, const std::function<void(const Endpoint&)>& check)
    {
        for (const Endpoint* source : sources) {
            m_subject = {.source = source->name};
            m_databases.source = m_sources.open(source->name, Access::Write);
            attempt([&] { check(*source); });
        }
        m_subject = {};
    }

    SourceConnection& firstSource() { return *m_sources.open({}, Access::Write); }

    bool attempt(const std::function<void()>& work, const QString& remedy = {})
    {
        auto error = errorOf(work);
        if (error) {
            error->advice = remedy.isEmpty() ? error->advice : QString();
            report(Health::Bad, error->text(), remedy);
        }
        return !error;
    }

    static QString grant(Connection& connection, const QString& rights, const QString& table)
    {
        const QString account = connection.account();
        return account.isEmpty() ? QString() : QString("GRANT %1 ON %2 TO %3").arg(rights, table, account);
    }

    /// `inserted` lists the columns to insert into, if not all: MariaDB misses those left out even with no row.
    void tryWriting(Connection& connection, const QString& table, const QString& column, const QString& inserted = {})
    {
        attempt(
            [&] {
                const auto rehearse = [&](const QString& statement) {
                    connection.execute(connection.dialect().rehearsal(statement));
                };
                const Transaction undone(connection, TransactionKind::Write);
                rehearse(inserted.isEmpty()
                             ? QString("INSERT INTO %1 SELECT * FROM %1 WHERE 1 = 0").arg(table)
                             : QString("INSERT INTO %1 (%2) SELECT %2 FROM %1 WHERE 1 = 0").arg(table, inserted));
                rehearse(QString("UPDATE %1 SET %2 = %2 WHERE 1 = 0").arg(table, column));
                rehearse("DELETE FROM " + table + " WHERE 1 = 0");
            },
            grant(connection, "SELECT, INSERT, UPDATE, DELETE", table));
    }

    void checkPlans()
    {
        for (const ExecutionPlan& plan : m_project.plans) {
            attempt([&] { checkStepParameters(m_project, plan); });
            for (const PlanTask& task : plan.tasks) {
                if (const auto folder = task.parquetFolder)
                    attempt([&] {
                        forTable(task.name,
                                 [&] { ParquetExport::checkFolder(QDir(m_project.folder).absoluteFilePath(*folder)); });
                    });
            }
        }
        for (const QString& table : m_project.tablesInNoPlan()) {
            m_subject = {.table = table};
            report(Health::Pending, tr("It is in no plan, so only a run of all tables loads it."));
        }
        m_subject = {};
    }

    void checkSource(const Endpoint& endpoint)
    {
        SourceConnection& source = *m_databases.source;
        if (const QString note = source.dialect().supportNote(); !note.isEmpty())
            report(Health::Warning, note);
        for (const QString& caveat : source.caveats())
            report(Health::Warning, caveat);
        if (endpoint.holdsSecret())
            report(Health::Warning, tr("The source's connection string holds a password, and so does the project file. "
                                       "Set DELTADESK_SOURCE_PASSWORD instead."));
        if (const Limit gap{floorTo(std::abs(source.wallClock() - systemTime()), oneMinute)};
            gap.length >= 5 * oneMinute)
            report(Health::Warning, tr("The source's clock differs from this machine's by %1. Runs go by the source's.")
                                        .arg(gap.label(DeltaKind::Timestamp)));
        if (const auto open = source.openTransactions(); open && !open->blindSpot.isEmpty())
            report(Health::Warning, tr("Runs cannot see all open transactions, because %1.").arg(open->blindSpot),
                   open->blindSpot.contains("pg_read_all_stats") ? "GRANT pg_read_all_stats TO " + source.account()
                                                                 : QString());
    }

    void checkWarehouse()
    {
        if (WarehouseConnection* warehouse = m_databases.warehouse.get()) {
            if (!warehouse->isWritable())
                report(Health::Bad,
                       tr("The warehouse's account may not create tables, so it can preview but not run."));
            else if (!m_databases.repository().id())
                m_databases.repository().checkNamesAreFree();
            else
                tryWriting(warehouse->repository(), Repository::checkpointTable, Repository::tokenColumn);
            if (Lake* lake = warehouse->lake())
                lake->tryStaging();
        }
    }

    void suggestSweep()
    {
        const qint64 unswept = std::ranges::count_if(m_project.tables, [this](const TableDefinition& table) {
            return table.deltaKind != DeltaKind::None && !table.isHandedOff()
                   && !table.sweepPeriod(m_project.settings).isOn();
        });
        if (unswept > 0)
            report(Health::Pending,
                   tr("The sweep is off for %1, so a row that changes without a stamp stays wrong until it is "
                      "repaired. With the setting sweep=7d, runs heal such rows within a week.")
                       .arg(counted(unswept, "%1 table", "%1 tables")));
    }

    void suggestUpkeep()
    {
        if (m_project.warehouse.driver->isLake() && !m_project.settings.compactEvery
            && !m_project.settings.keepSnapshots)
            report(Health::Pending,
                   tr("Each load adds files and a snapshot to its table. Unless something else tidies the lake, "
                      "set compact=1d and keep-snapshots=7d."));
    }

    void suggestCommitTimes(const Endpoint& source)
    {
        const auto isTimedHere = [&](const TableDefinition& table) {
            return table.isTimed() && table.source == source.name;
        };
        const QString way = m_databases.source->commitTimes().wayToKeep;
        if (!way.isEmpty() && std::ranges::any_of(m_project.tables, isTimedHere))
            report(Health::Pending,
                   tr("With track_commit_timestamp on, the advice rests on the rows' true commit times. Set it, and "
                      "restart the source's server."),
                   way);
    }

    void checkTable(const TableStanding& standing)
    {
        SourceConnection& source = *m_databases.source;
        const SourceTable& table = standing.source;
        const SourceDialect& sql = *table.sql;
        const bool readable =
            attempt(
                [&] {
                    source.rows(
                        QString("SELECT %1 FROM %2 WHERE 1 = 0").arg(sql.list(table.selected, "b"), table.all("b")));
                },
                table.info.query.isEmpty() ? grant(source, "SELECT", sql.table(table.info.place)) : QString())
            && attempt([&] { source.rows("SELECT 1 FROM " + table.filtered("b") + " WHERE 1 = 0"); });
        if (const auto fault = standing.fault()) {
            report(Health::Bad, fault->text());
        } else if (table.definition.usesImages()) {
            for (const Image image : {Image::Incremental, Image::Reference, Image::Deletes, Image::Token})
                tryWriting(source, ImageObjects(table).quoted(image),
                           image == Image::Token ? "TOKEN" : sql.quote(table.key.front().name),
                           image == Image::Deletes ? sql.list(table.key) : QString());
            checkView(table);
            if (const QString risk = stampOnlyRisk(table.definition); !risk.isEmpty())
                report(Health::Warning, risk);
            if (standing.images.hasOutdatedTriggers)
                report(Health::Warning, tr("Its triggers are an earlier release's: after a migration, they can fail "
                                           "the application's statements. Apply its script; that needs no full load."));
        }
        for (const auto& [kind, reference] :
             {std::pair(Rule::Kind::Money, Reference::Rates), {Rule::Kind::Lov, Reference::Values}}) {
            if (hasRule(table.definition.rules, kind))
                attempt([&, needed = reference] {
                    ReferenceTable::require(firstSource(), m_project.references, needed).read(firstSource());
                });
        }
        if (standing.target.found.exists)
            tryWriting(*m_databases.warehouse, standing.target.quoted(), standing.target.sql->ownName(runColumn));
        for (const QString& warning : standing.warnings())
            report(Health::Warning, warning);
        checkReading(standing.origin.table);
        checkExactness(table.loaded);
        if (table.delta.empty())
            return;
        if (!table.definition.deltaColumns.isEmpty() && table.watched.empty())
            checkIndex(
                standing, table.info, table.delta.front(), readable,
                tr("No index starts with %1, so every run reads the whole table.").arg(table.delta.front().name));
        for (const WatchedStamp& watched : table.watched) {
            const Column& column = *findColumn(watched.table.columns, watched.watch.theirs.first());
            checkIndex(
                standing, watched.table, column, readable,
                tr("No index of %1 starts with %2, so watching it is slow.").arg(watched.table.name, column.name));
        }
        if (readable && table.definition.isTimed() && !standing.fault())
            checkClock(standing);
        if (readable && table.scale.kind == DeltaKind::Timestamp)
            checkZone(table);
    }

    void checkIndex(const TableStanding& standing, const TableInfo& info, const Column& column, bool readable,
                    const QString& lack)
    {
        constexpr qint64 tiny = 1000; // Rows. Reading them all is as quick as finding some.
        SourceConnection& source = *m_databases.source;
        const SourceDialect& sql = source.dialect();
        if (info.isView || !info.knowsIndexes || info.indexed.contains(column.name))
            return;
        if (readable && std::ssize(source.firstRows("SELECT 1 FROM " + sql.table(info.place), tiny)) < tiny)
            return;
        const QString creation = sql.createIndex(sql.internalName(info.place.name + '_' + column.name + "_IDX"),
                                                 info.place, {column}, false);
        const bool locksAnyway = standing.origin.table.reading == TableCondition::Reading::Locking;
        const QString gentle = locksAnyway ? QString() : sql.withoutBlocking(creation, info);
        report(Health::Warning,
               lack + ' '
                   + (gentle.isEmpty() ? tr("Writers wait while one is built, so choose a quiet hour.")
                                       : tr("This statement builds one without blocking writers.")),
               gentle.isEmpty() ? creation : gentle);
        m_findings.back().canBeApplied = readable && source.mayIndex(info.place);
    }

    void checkLanguage()
    {
        const QString language = m_project.preferences.language;
        const bool matters = language != Preferences().language
                             || std::ranges::any_of(m_project.tables, [](const TableDefinition& table) {
                                    return hasRule(table.rules, Rule::Kind::Lov);
                                });
        QStringList known;
        if (!matters || errorOf([&] { known = detectLanguages(firstSource(), m_project.references); })) {
            static const QRegularExpression code(R"(\A[A-Za-z]{2,3}([_-]\w+)?\z)");
            if (!language.contains(code))
                report(Health::Warning,
                       tr("The Default Language, %1, does not look like a language's code, such as ENU or DEU.")
                           .arg(language));
        } else if (!known.contains(language, Qt::CaseInsensitive)) {
            report(Health::Warning, tr("The source's list of values lacks the Default Language, %1. It has %2.")
                                        .arg(language, known.join(", ")));
        }
    }

    void checkReading(const TableCondition& table)
    {
        if (table.reading == TableCondition::Reading::Locking)
            report(Health::Warning, tr("Its storage engine has no snapshots, so its writers wait while it is read."),
                   table.wayToSnapshots);
        if (table.reading == TableCondition::Reading::Unsteady)
            report(Health::Warning,
                   tr("It is read without a snapshot. Its writers may have to wait, and a row that they "
                      "move meanwhile can be missed, or taken for deleted."),
                   table.wayToSnapshots);
    }

    void checkExactness(const Columns& columns)
    {
        QMap<QString, QStringList> byCaveat;
        for (const Column& column : columns) {
            if (!column.type.caveat.isEmpty())
                byCaveat[column.type.caveat] << column.name;
        }
        for (const auto& [caveat, names] : byCaveat.asKeyValueRange())
            report(Health::Warning, tr("%1 may not be carried exactly: %2.").arg(names.join(", "), caveat));
    }

    void checkView(const SourceTable& table)
    {
        if (!m_project.buildsViews)
            return;
        SourceConnection& source = *m_databases.source;
        const auto warehouse = m_databases.repository().id();
        const CaptureView view(source, table, warehouse.value_or(QString()));
        const auto error = errorOf([&] { view.rehearse(); });
        if (!error)
            return;
        const bool lacksRight = error->side != Side::None;
        report(table.definition.isHandedOff() && (lacksRight || view.showsOtherImages()) ? Health::Bad
                                                                                         : Health::Warning,
               viewWarning(m_project, table.definition, *error),
               lacksRight ? table.sql->grantsOnImageSchema(table.imageSchema, source.account()).value(0) : QString());
    }

    void checkClock(const TableStanding& standing)
    {
        if (!standing.checkpoint || !standing.fullReason.isEmpty())
            return;
        const TableDefinition& table = standing.source.definition;
        SourceDrift drift;
        drift.heedClock(*standing.checkpoint, standing.origin, m_databases.source->wallClock(),
                        standing.limits(m_project.preferences), m_project, table);
        if (drift.refusal)
            report(Health::Bad, drift.refusal->text());
        for (const QString& warning : std::as_const(drift.warnings))
            report(Health::Warning, warning);
    }

    /// A wrong zone shifts the newest stamps by hours: into the future, or away from a present in which writing goes
    /// on.
    void checkZone(const SourceTable& table)
    {
        constexpr Position slice = 15 * oneMinute;
        SourceConnection& source = *m_databases.source;
        const Position now = source.clock();
        const DeltaRange near{now - oneDay, now + 26 * oneHour, false};
        std::vector<bool> busy(2 * oneDay / slice + 9);
        Position newest = lowestPosition;
        const auto rows = source.stream(QString("SELECT %1 FROM %2 WHERE %3")
                                            .arg(table.sql->readableList({table.delta.front()}, "b"),
                                                 table.filtered("b"), table.inRange("b", near)));
        for (Row row; rows->next(row);) {
            if (const DeltaReading stamp = table.scale.read(row[0]);
                stamp.known() && stamp.position > near.after && stamp.position <= near.upTo) {
                busy.at((stamp.position - now + oneDay) / slice) = true;
                newest = std::max(newest, stamp.position);
            }
        }
        const auto hint = [&](const QString& what, Position by) {
            report(Health::Warning, what.arg(Limit{floorTo(by + oneMinute / 2, oneMinute)}.label(DeltaKind::Timestamp))
                                        + ' '
                                        + tr("Is %1 really the time zone of its stamps?").arg(table.scale.zone.name()));
        };
        if (newest > now + 5 * oneMinute)
            hint(tr("Its newest stamp is %1 in the future."), newest - now);
        else if (newest > now - 14 * oneHour && newest < now - 55 * oneMinute
                 && std::all_of(busy.begin(), busy.begin() + (newest - now + oneDay) / slice, std::identity()))
            hint(tr("It was written around the clock, yet its newest stamp is %1 old."), now - newest);
    }

    const Project& m_project;
    const Cancellation& m_cancellation;
    SourcePool m_sources;
    Databases m_databases;
    struct {
        QString table;
        QString source; ///< The name of a further one.
    } m_subject;        ///< Of the findings at hand.
    std::vector<Finding> m_findings;
};

} // namespace

std::vector<Finding> checkProject(const Project& project, const Cancellation& cancellation)
{
    return Checker(project, cancellation).run();
}

QString findingsText(const std::vector<Finding>& findings)
{
    QStringList lines;
    if (std::ranges::all_of(findings, &Finding::isTip))
        lines << tr("Nothing would stop or slow a run.");
    for (const Finding& finding : findings) {
        const QString form = finding.isTip()                 ? tr("Tip: %1")
                             : finding.health == Health::Bad ? tr("Fault: %1")
                                                             : tr("Warning: %1");
        lines << form.arg((finding.table.isEmpty() ? QString() : finding.table + ": ") + finding.text);
        if (!finding.statement.isEmpty())
            lines << "    " + finding.statement + ';';
    }
    return lines.join('\n');
}

void applyRemedies(const Project& project, const std::vector<Finding>& findings, const Cancellation& cancellation)
{
    SourcePool sources(project, cancellation);
    for (const Finding& finding : findings) {
        if (finding.canBeApplied)
            forTable(finding.table, [&] {
                sources.open(project.table(finding.table).source, Access::Write)->execute(finding.statement);
            });
    }
}

} // namespace dd
