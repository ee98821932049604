#pragma once

#include "models/preview/PreviewBuilder.h"
#include "models/project/Project.h"
#include "models/run/Runner.h"
#include "models/source/images/ImageScript.h"
#include "models/state/RunHistory.h"
#include "tests/support/Database.h"

#include <QTemporaryDir>

namespace dd::test {

/// "1|a;2|NULL".
QString textOf(const std::vector<Row>& rows);
/// "full +3", "+1 ~2 =4 -1 late 1", "nothing", or the error. The signs mean inserted, updated, unchanged and deleted.
QString outcome(const TableReport& report);

/// Its own tables and views, without backups.
QStringList tablesOf(Connection& database);

/// A project over a real, empty source and warehouse, with a connection to each that plays the application and the
/// analyst.
class Rig
{
public:
    /// In the place of one that isForSourcesOnly(), the warehouse is SQLite.
    explicit Rig(Backend source = backendUnderTest(), Backend warehouse = warehouseUnderTest());

    Engine sourceEngine() const { return application->dialect().traits.engine; }
    Engine warehouseEngine() const { return analyst->dialect().traits.engine; }

    Endpoint& endpoint(Side side) { return side == Side::Source ? project.source : project.warehouse; }

    /// As executeAll().
    void sql(const QString& statements);
    void warehouseSql(const QString& statements);
    QString source(const QString& query) { return textOf(application->rows(query)); }
    QString warehouse(const QString& query) { return textOf(holderOf(query).rows(query)); }
    /// The analyst's session with the database that has the tables of this statement.
    WarehouseConnection& holderOf(const QString& statement) const;

    /// Detects the table, lets `adjust` change it, and adds it to the project.
    TableDefinition& add(const QString& name, const std::function<void(TableDefinition&)>& adjust = {});
    /// Creates and adds t(id, v, ver, ts), with image tables if `images`. Prune Days is 5.
    TableDefinition& addT(bool images = false, const std::function<void(TableDefinition&)>& adjust = {});
    TableDefinition& table() { return project.tables.front(); }
    void applyScript(ScriptAction action = ScriptAction::Create);
    /// Rows of t with the ids 1 to `count`.
    void fill(int count, const QString& stamp);

    /// Called before each step of a run. Throwing Crash from it plays the death of the process.
    using Hook = std::function<void(Step)>;
    struct Crash {
    };
    /// Runs the first table as of `time`, and keeps its report in `last`.
    QString run(const QString& time, const Hook& hook = {}, RunOptions options = {});
    PreviewPtr preview(const QString& time, PreviewRequest request = {});

    /// "id|v" of the first table's live rows in the warehouse, and of t's in the source.
    QString loaded();
    QString wanted() { return source("SELECT id, v FROM t ORDER BY id"); }

    RunHistory history() const { return {analyst.get(), project.id}; }

    /// What `check` finds, a line each: "fault: ..." or "warning: ...", with its statement.
    QString findings() const;
    QString warnings() const { return last.warnings.texts().join(' '); }

    /// Whether the source under test can have image tables.
    static bool hasImages() { return !isReadThroughQtSql(backendUnderTest()); }
    /// Changes the type of a column of t as its database's users would, and leaves its default.
    void retype(const QString& column, const QString& type);
    void dropDeleteTrigger();
    /// How many cases a property test can afford on this database.
    static int scaled(int cases);

    /// Keeps a copy of the warehouse's tables, or puts it back.
    void backUp();
    void restore();
    /// The same for the source, whose triggers leave no trace of it.
    void backUpSource();
    void restoreSource();
    /// Saves the project, and returns its path.
    QString save();

    QTemporaryDir folder;
    Database sourceDatabase;
    Database warehouseDatabase;
    Project project;
    std::unique_ptr<WarehouseConnection> application;
    std::unique_ptr<WarehouseConnection> analyst;
    Cancellation cancellation;
    std::function<void()> onRows; ///< Called every few thousand rows of an extract.
    Progress progress;            ///< As it stood at that call.
    TableReport last;
    QStringList log;

private:
    QStringList m_backedUp;
    QStringList m_sourceBackedUp;
};

#define DD_NEEDS_IMAGES()                                                                                              \
    if (!dd::test::Rig::hasImages())                                                                                   \
    QSKIP("A source that is read through Qt Sql has no image tables")

#define DD_NOT_IN_A_LAKE()                                                                                             \
    if (dd::test::warehouseUnderTest() == dd::test::Backend::Trino)                                                    \
    QSKIP("Trino has no rules, calendar, shared targets, indexes, purge, transactions or disk of its own")

/// Turns off the comparison of keys and the sweep, so that a table loads only what its window reaches.
void leaveToTheWindow(TableDefinition& table);

/// For Rig::add().
inline void useLog(TableDefinition& table)
{
    table.capture = CaptureKind::Log;
}

/// Data rows with the column "images", for a test that holds for both mechanisms.
void bothMechanisms();

} // namespace dd::test
