#include "models/training/Demo.h"

#include "models/admin/RefreshValue.h"
#include "models/project/ProjectFile.h"
#include "models/run/Runner.h"
#include "models/source/Detection.h"
#include "models/source/images/ImageScript.h"
#include "models/training/Crm.h"
#include "models/window/Stamp.h"

#include <QDir>
#include <QScopeGuard>

namespace dd {
namespace {

using Entity = Crm::Entity;

constexpr int demoPruneDays = 5;
constexpr int demoHistoryDays = 45;
constexpr int demoRuns = 4;

qint64 shareOf(Entity entity, qint64 contacts)
{
    return std::max<qint64>(contacts * std::array{25, 100, 40, 60}.at(std::size_t(entity)) / 100, 1);
}

std::vector<TableDefinition> demoTables(SourceConnection& source)
{
    std::vector<TableDefinition> tables;
    const auto add = [&](const QString& name, const QString& target) -> TableDefinition& {
        tables.push_back(detectTable(source, name));
        tables.back().target = target;
        return tables.back();
    };
    add("S_CONTACT", "W_PERSON_D").suffix = "C1";
    TableDefinition& accounts = add("S_ORG_EXT", "W_ORG_D");
    accounts.suffix = "C2";
    accounts.history.emplace();
    TableDefinition& opportunities = add("S_OPTY", "W_OPTY_D");
    opportunities.rules = parseRules({"lov:STATUS_CD,OPTY_STATUS", "stage-days:STG_START_DT"});
    TableDefinition& revenue = add("S_REVN", "W_REVN_F");
    revenue.changeLog = true;
    revenue.rules = parseRules({"money:REVN_AMT,REVN_AMT_CURCY_CD,REVN_DT"});
    TableDefinition& events = add("S_EVT_LOG", "W_EVENT_F");
    events.deltaKind = DeltaKind::Pointer;
    events.deltaColumns = QStringList{"EVT_NUM"};
    events.load = LoadMode::Append;
    events.upper = Limit{10};
    add("S_LST_OF_VAL", "W_LST_OF_VAL_G");
    TableDefinition& extensions = add("S_OPTY_X", "W_OPTY_DX");
    extensions.deltaKind = DeltaKind::Timestamp;
    extensions.watches = detectWatches(source, extensions);
    return tables;
}

/// What users do between two runs, and what commits late: stamped before `refresh`, but written only now.
void workSince(Crm& crm, qint64 contacts, Position refresh, Position until, Limit window, bool someTooLate)
{
    const double days = std::clamp(double(until - refresh) / double(oneDay), 0.2, 2.0);
    for (const Entity entity : Crm::entities) {
        const auto perDay = [&](double fraction) {
            return qint64(double(shareOf(entity, contacts)) * fraction * days) + 1;
        };
        // These are updates, since comparing keys would find a new row however late it is.
        if (someTooLate && entity != Entity::Account)
            crm.work(entity, {.changed = entity == Entity::Contact ? 2 : 1},
                     refresh - window.length - 2 * oneDay + oneHour, refresh - window.length - oneHour);
        crm.work(entity, {.created = 2, .changed = 2}, refresh - window.length * 3 / 4, refresh - window.length / 5);
        crm.work(entity, {.created = 2, .changed = 3}, refresh - window.length / 5, refresh - oneSecond);
        crm.work(entity, {perDay(0.008), perDay(0.016), 3}, refresh, until);
    }
    crm.logEvents(qint64(double(contacts) * 0.04 * days) + 12, refresh, until);
}

void buildDemo(Project& project, const DemoOptions& options, const Cancellation& cancellation)
{
    const auto source = project.source.openOther(Access::Create, cancellation);
    source->execute("PRAGMA journal_mode = WAL");
    Crm crm(*source, 20'260'115);

    // Its story ends at the last midnight, a day after its last run, so that its figures are the same at any hour.
    const Position today = floorTo(options.now, oneDay);
    const Position lastRun = today - oneDay;
    const Position firstRun = lastRun - (demoRuns - 1) * oneDay;
    {
        Transaction transaction(*source, TransactionKind::Write);
        crm.install(today);
        for (const Entity entity : Crm::entities)
            crm.work(entity, {.created = shareOf(entity, options.contacts)}, firstRun - demoHistoryDays * oneDay,
                     firstRun);
        crm.logEvents(options.contacts / 6 + 20, firstRun - 4 * oneDay, firstRun);
        transaction.commit();
    }
    const auto captured = project.source.openSource(Access::Write, cancellation);
    project.tables = demoTables(*captured);
    ImageScript(*captured, project.select({"S_CONTACT", "S_ORG_EXT"}), ScriptAction::Create).apply(*captured);

    for (Position run = firstRun; run <= lastRun; run += oneDay) {
        RunObserver quiet;
        const RunReport report = runProject(project, {.clock = [run] { return run; }}, quiet, cancellation);
        cancellation.check();
        for (const TableReport& table : report.tables) {
            if (table.status != RunStatus::Completed)
                throw Error::failed(table.error);
        }
        Transaction transaction(*source, TransactionKind::Write);
        workSince(crm, options.contacts, run, run + oneDay, Limit::days(demoPruneDays), run == lastRun);
        transaction.commit();
    }
}

} // namespace

QString createDemo(const QString& folder, const DemoOptions& options, const Cancellation& cancellation)
{
    if (options.contacts < 1 || options.contacts > DemoOptions::mostContacts)
        throw Error::invalid(tr("The demo can have from 1 to %1 rows.").arg(number(DemoOptions::mostContacts)));
    QDir directory(QDir(folder).absolutePath());
    const QStringList files{"demo.deltadesk", "source.db", "warehouse.db"};
    for (const QString& file : files) {
        if (directory.exists(file))
            throw Error::invalid(tr("%1 already exists, so it was not overwritten.").arg(directory.filePath(file)),
                                 tr("Choose an empty folder."));
    }
    if (!directory.mkpath("."))
        throw Error::invalid(tr("The folder %1 cannot be created.").arg(directory.path()));
    auto tidy = qScopeGuard([&] {
        for (const QString& file : files)
            directory.remove(file);
    });

    const int year = wallDateTime(options.now).date().year();
    Project project{.folder = directory.path(),
                    .source = Endpoint::fromUrl("sqlite:source.db", directory.path()),
                    .warehouse = Endpoint::fromUrl("sqlite:warehouse.db", directory.path()),
                    .demo = true,
                    .preferences = {.analysisStart = QDate(year - 1, 1, 1),
                                    .analysisEnd = QDate(year + 1, 12, 31),
                                    .pruneDays = demoPruneDays}};
    project.settings.sweep = Period::weekly();
    project.settings.guardAgainstBadNights();
    ProjectFile file(directory.filePath(files.first()));
    project.id = file.newId(project.source);
    buildDemo(project, options, cancellation);
    file.save(project);
    tidy.dismiss();
    return file.path();
}

void removeDemo(const QString& folder)
{
    QDir directory(folder);
    for (const QString& file : directory.entryList(
             {"demo.deltadesk", "source.db", "source.db-*", "warehouse.db", "warehouse.db-*"}, QDir::Files))
        directory.remove(file);
}

void simulateActivity(const Project& project, const Cancellation& cancellation)
{
    if (!project.demo)
        throw Error::invalid(tr("Activity can be simulated only in a demo project."));
    const auto source = project.source.openOther(Access::Write, cancellation);
    const Position now = source->clock();
    const TableDefinition* contacts = project.find("S_CONTACT");
    const auto stored =
        contacts && contacts->isTimed() ? readRefresh(project, contacts->name, cancellation) : std::nullopt;
    const Position refresh =
        stored ? DeltaScale{DeltaKind::Timestamp, SourceZone(project.source.timeZone)}.parse(*stored) : now - oneDay;

    Crm crm(*source, quint32(now / 1000));
    Transaction transaction(*source, TransactionKind::Write);
    workSince(crm, DemoOptions().contacts, refresh, now, Limit::days(project.preferences.pruneDays), true);
    transaction.commit();
}

} // namespace dd
