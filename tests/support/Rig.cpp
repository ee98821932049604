#include "tests/support/Rig.h"

#include "models/db/qtsql/FirebirdDialect.h"
#include "models/health/ProjectCheck.h"
#include "models/project/ProjectFile.h"
#include "models/source/Detection.h"
#include "models/source/ProjectScript.h"
#include "models/state/SourceCursor.h"

#include <QRegularExpression>
#include <QTest>

namespace dd::test {
namespace {

class HookedObserver final : public RunObserver
{
public:
    HookedObserver(const Rig::Hook& hook, Rig& rig) : m_hook(hook), m_rig(rig) {}

private:
    void stepBegins(const QString&, Step step) override
    {
        if (m_hook)
            m_hook(step);
    }
    void logged(LogLevel, const QString& text) override { m_rig.log << text; }
    void extracted(const QString&, const Progress& progress) override
    {
        m_rig.progress = progress;
        if (m_rig.onRows)
            m_rig.onRows();
    }

    const Rig::Hook& m_hook;
    Rig& m_rig;
};

} // namespace

QString textOf(const std::vector<Row>& rows)
{
    QStringList lines;
    for (const Row& row : rows) {
        QStringList cells;
        for (const Value& value : row)
            cells << value.optionalText().value_or("NULL");
        lines << cells.join('|');
    }
    return lines.join(';');
}

QString outcome(const TableReport& report)
{
    if (report.status != RunStatus::Completed)
        return report.status == RunStatus::Failed ? "failed: " + report.error.text() : runStatusNames.of(report.status);
    QStringList parts;
    if (report.full)
        parts << "full";
    const LoadCounts& counts = report.counts;
    for (const auto& [sign, count] : {std::pair("+", counts.inserted),
                                      {"~", counts.updated},
                                      {"=", counts.unchanged},
                                      {"-", counts.deleted},
                                      {"late ", counts.late}}) {
        if (count != 0)
            parts << sign + QString::number(count);
    }
    if (counts.extracted != counts.inserted + counts.updated + counts.unchanged)
        parts << "but extracted " + QString::number(counts.extracted);
    return parts.isEmpty() ? "nothing" : parts.join(' ');
}

Rig::Rig(Backend source, Backend warehouse)
    : sourceDatabase(source, folder.filePath("source.db")),
      warehouseDatabase(isForSourcesOnly(warehouse) ? Backend::Sqlite : warehouse, folder.filePath("warehouse.db")),
      project{.folder = folder.path(),
              .id = randomToken(),
              .source = sourceDatabase.endpoint(),
              .warehouse = warehouseDatabase.endpoint(),
              .preferences = {.pruneDays = 5}},
      application(sourceDatabase.session()), analyst(warehouseDatabase.session())
{
    project.settings.guardAgainstBadNights();
    if (engineOf(source) == sqliteEngine)
        application->execute("PRAGMA journal_mode = WAL");
}

void Rig::dropDeleteTrigger()
{
    sql(sourceEngine() == postgresEngine ? "DROP TRIGGER S_ETL_D_TRG_C1 ON t" : "DROP TRIGGER S_ETL_D_TRG_C1");
}

void Rig::retype(const QString& column, const QString& type)
{
    const Column present = *findColumn(application->describe("t").value().columns, column);
    const QString name = '"' + present.name + '"';
    if (sourceEngine() == sqliteEngine) {
        Transaction transaction(*application, TransactionKind::Write);
        QString definition = source("SELECT sql FROM sqlite_master WHERE name = 't'");
        definition.replace(QRegularExpression(QString(R"((?<=[(,] )("?%1"?) \w+(\([\d,]+\))?)").arg(present.name)),
                           "\\1 " + type);
        sql("CREATE TABLE copy AS SELECT * FROM t; DROP TABLE t; " + definition
            + "; INSERT INTO t SELECT * FROM copy; DROP TABLE copy");
        transaction.commit();
    } else if (sourceEngine() == mariaEngine) {
        const QString standard = QString(present.mark.value()).remove('\'');
        const bool hasDefault = !standard.isEmpty() && standard != "NULL";
        sql(QString("ALTER TABLE t MODIFY %1 %2%3").arg(name, type, hasDefault ? " DEFAULT '" + standard + '\'' : ""));
    } else {
        sql(QString("ALTER TABLE t ALTER %1 TYPE %2").arg(name, type));
    }
}

int Rig::scaled(int cases)
{
    if (warehouseUnderTest() == Backend::Trino)
        return std::max(cases / 100, 1);
    const bool isSlow = isMySql(backendUnderTest()) || warehouseUnderTest() == Backend::DuckDb;
    return backendUnderTest() == Backend::Sqlite ? cases : cases / (isSlow ? 15 : 5);
}

void Rig::sql(const QString& statements)
{
    executeAll(*application, statements);
}

void Rig::warehouseSql(const QString& statements)
{
    executeAll(holderOf(statements), statements);
}

WarehouseConnection& Rig::holderOf(const QString& statement) const
{
    return statement.contains("W_ETL_", Qt::CaseInsensitive) ? analyst->repository() : *analyst;
}

TableDefinition& Rig::add(const QString& name, const std::function<void(TableDefinition&)>& adjust)
{
    const auto source = project.source.openSource(Access::Read);
    TableDefinition table = detectTable(*source, name);
    if (adjust)
        adjust(table);
    project.tables.push_back(confirmTable(*source, table));
    project.validate();
    if (table.usesImages())
        applyScript();
    if (table.usesLog())
        applyProjectScript(project, {project.tables.back()}, ScriptAction::Create);
    return project.tables.back();
}

TableDefinition& Rig::addT(bool images, const std::function<void(TableDefinition&)>& adjust)
{
    sql("CREATE TABLE t (id INTEGER NOT NULL PRIMARY KEY, v VARCHAR(50), ver INTEGER, ts STAMP); CREATE INDEX t_ts ON "
        "t (ts)");
    return add("t", [&](TableDefinition& table) {
        table.suffix = images ? "C1" : "";
        if (adjust)
            adjust(table);
    });
}

void Rig::applyScript(ScriptAction action)
{
    const auto source = project.source.openSource(Access::Write);
    ImageScript(*source, {project.tables.back().usesImages() ? project.tables.back() : table()}, action).apply(*source);
}

void Rig::fill(int count, const QString& stamp)
{
    if (sourceEngine() == firebirdEngine) {
        application->execute(QString("EXECUTE BLOCK AS DECLARE n INTEGER = 0; BEGIN WHILE (n < %1) DO BEGIN n = n + 1; "
                                     "INSERT INTO t (id, v, ver, ts) VALUES (:n, 'v' || :n, 0, '%2'); END END")
                                 .arg(QString::number(count), stamp));
        return;
    }
    Transaction transaction(*application, TransactionKind::Write);
    {
        Columns columns = application->describe("t").value_or(TableInfo()).columns;
        columns.resize(4);
        const auto writer = application->writer({{}, "t"}, columns);
        for (qint64 id = 1; id <= count; ++id)
            writer->write({id, QString("v%1").arg(id), qint64(0), stamp});
        writer->finish();
    }
    transaction.commit();
}

QString Rig::run(const QString& time, const Hook& hook, RunOptions options)
{
    project.validate();
    options.asOf = time;
    HookedObserver observer(hook, *this);
    try {
        last = runProject(project, options, observer, cancellation).tables.front();
    } catch (const Crash&) {
        return "crashed";
    }
    cancellation = {};
    return outcome(last);
}

PreviewPtr Rig::preview(const QString& time, PreviewRequest request)
{
    request.table = table().name;
    request.asOf = time;
    return buildPreview(project, request);
}

QString Rig::loaded()
{
    const bool flags = !table().isAppend() && table().onDelete == DeleteAction::Flag;
    return warehouse(QString("SELECT id, v FROM %1 %2 ORDER BY id")
                         .arg(table().targetName(), flags ? "WHERE DELETE_FLG = 'N'" : ""));
}

QStringList tablesOf(Connection& database)
{
    QStringList names;
    for (const CatalogueEntry& entry : database.catalogue()) {
        if (!entry.name.contains('.') && !entry.name.startsWith("backup_")) // MariaDB lists other databases too.
            names << entry.name;
    }
    return names;
}

namespace {

void copyToBackups(Connection& database, const QStringList& tables)
{
    for (const QString& name : tables)
        executeAll(database,
                   QString("DROP TABLE IF EXISTS backup_%1; CREATE TABLE backup_%1 AS SELECT * FROM %1").arg(name));
}

void copyFromBackups(Connection& database, const QStringList& tables)
{
    for (const QString& name : tables)
        executeAll(database, QString("DELETE FROM %1; INSERT INTO %1 SELECT * FROM backup_%1").arg(name));
}

} // namespace

void Rig::backUp()
{
    m_backedUp = tablesOf(*analyst);
    copyToBackups(*analyst, m_backedUp);
    if (&analyst->repository() != analyst.get())
        copyToBackups(analyst->repository(), tablesOf(analyst->repository()));
}

void Rig::restore()
{
    copyFromBackups(*analyst, m_backedUp);
    if (&analyst->repository() != analyst.get())
        copyFromBackups(analyst->repository(), tablesOf(analyst->repository()));
}

void Rig::backUpSource()
{
    // The base table comes first, so that what its triggers note is overwritten.
    m_sourceBackedUp = QStringList("t") + tablesOf(*application).filter("_IMG_", Qt::CaseInsensitive);
    copyToBackups(*application, m_sourceBackedUp);
}

void Rig::restoreSource()
{
    copyFromBackups(*application, m_sourceBackedUp);
}

QString Rig::findings() const
{
    QStringList texts;
    for (const Finding& finding : checkProject(project)) {
        if (!finding.isTip())
            texts << (finding.health == Health::Bad ? "fault: " : "warning: ") + finding.text + ' ' + finding.statement;
    }
    return texts.join('\n');
}

QString Rig::save()
{
    ProjectFile file(folder.filePath("test.deltadesk"));
    file.save(project, true);
    project.file = file.path();
    return file.path();
}

void leaveToTheWindow(TableDefinition& table)
{
    if (!table.usesImages())
        table.deletes = DeleteDetection::Ignore;
    table.sweep = Period();
}

void bothMechanisms()
{
    QTest::addColumn<bool>("images");
    QTest::newRow("date column") << false;
    if (Rig::hasImages())
        QTest::newRow("image tables") << true;
}

} // namespace dd::test
