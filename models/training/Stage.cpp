#include "models/training/Stage.h"

#include "models/plan/TablePlan.h"
#include "models/run/Runner.h"
#include "models/source/images/ImageContents.h"
#include "models/source/images/ImageScript.h"
#include "models/target/command/ParameterFile.h"
#include "models/verify/Verify.h"
#include "models/window/Stamp.h"

#include <QTemporaryDir>

namespace dd::stage {
namespace {

/// Plays the application itself. A held write reaches the source only at its commit, which is all that a reader could
/// see of an open transaction.
class Production final : public RunObserver
{
public:
    Production(const Begin& begin, Limit limit, std::optional<Step> before, const Cancellation& cancellation)
        : m_cancellation(cancellation), m_before(before), m_showsAmounts(begin.showsAmounts),
          m_clock(begin.time), m_frame{begin.mechanism, limit}
    {
        const bool pointer = isPointer();
        m_project = {.folder = m_folder.path(),
                     .source = Endpoint::fromUrl("sqlite:source.db", m_folder.path()),
                     .warehouse = Endpoint::fromUrl("sqlite:warehouse.db", m_folder.path()),
                     .preferences = {.refreshMoment = begin.refreshMoment}};
        m_project.tables = {
            {.name = pointer ? "S_SALE" : "S_CONTACT",
             .target = pointer ? "W_SALE_F" : "W_PERSON_D",
             .key = {"ROW_ID"},
             .deltaKind = pointer ? DeltaKind::Pointer : DeltaKind::Timestamp,
             .deltaColumns = {pointer ? "ROW_ID" : "LAST_UPD"},
             .versionColumn = "VERSION",
             .suffix = begin.mechanism == Mechanism::Images ? "C1" : "",
             .lower = pointer ? Limit() : limit,
             .upper = Limit(),
             .load = begin.mechanism == Mechanism::PointerAppend ? LoadMode::Append : LoadMode::Merge,
             // Comparing keys and the sweep would both find the rows that a lesson shows being lost.
             .deletes = begin.mechanism == Mechanism::Images ? DeleteDetection::Trigger : DeleteDetection::Ignore,
             .onDelete = DeleteAction::Remove,
             .sweep = Period()}};
        m_project.validate();
        m_source = m_project.source.openSource(Access::Create, cancellation);
        m_source->execute("PRAGMA synchronous = OFF");
        m_source->execute(
            QString(
                "CREATE TABLE %1 (ROW_ID %2 NOT NULL PRIMARY KEY, AMOUNT INTEGER, VERSION INTEGER, LAST_UPD TIMESTAMP)")
                .arg(table().name, pointer ? "INTEGER" : "TEXT"));
        m_warehouse = m_project.warehouse.openWarehouse(Access::Create, cancellation);
        m_warehouse->execute("PRAGMA journal_mode = WAL");
        if (table().usesImages())
            ImageScript(*m_source, m_project.tables, ScriptAction::Create).apply(*m_source);
    }

    void perform(const Action& action)
    {
        m_cancellation.check();
        if (!std::holds_alternative<Audit>(action))
            m_frame.windowIsNext = !std::holds_alternative<Run>(action);
        std::visit([this](const auto& each) { act(each); }, action);
    }

    Frame frame() { return m_glimpse ? *m_glimpse : look(); }

private:
    TableDefinition& table() { return m_project.tables.front(); }
    bool isPointer() const { return m_frame.mechanism >= Mechanism::PointerAppend; }
    Position present() const { return isPointer() ? m_greatest : m_clock; }

    void act(const Begin&) {} // It makes a new production instead.
    void act(const UseLimit&) { (table().isAppend() ? table().upper : table().lower) = m_frame.limit; }
    void act(const WaitUntil& wait) { m_clock = std::max(m_clock, wait.time); }
    void act(const Delete& removal) { note({.key = removal.key, .deletes = true, .stamp = present()}, removal.held); }

    void act(const Write& write)
    {
        m_greatest = std::max(m_greatest, write.key.toLongLong());
        note({.key = write.key, .stamp = isPointer() ? write.key.toLongLong() : write.stamp.value_or(m_clock)},
             write.held);
    }

    void act(const UseSweep&) { m_project.tables.front().sweep = Period::weekly(); }

    void act(const Tamper& tamper)
    {
        m_source->execute("UPDATE " + table().name + " SET AMOUNT = AMOUNT + 50 WHERE ROW_ID = ?", {tamper.key});
        const Position stamp = m_frame.strokes[m_latest[tamper.key].back()].stamp;
        m_latest[tamper.key].push_back(m_frame.strokes.size());
        m_frame.strokes.push_back(
            {.key = tamper.key, .stamp = stamp, .commit = m_clock, .state = Stroke::State::Waiting, .isSilent = true});
    }

    void act(const Commit& commit)
    {
        for (std::size_t i = 0; i < m_frame.strokes.size(); ++i) {
            if (!m_frame.strokes[i].commit && (commit.key.isEmpty() || commit.key == m_frame.strokes[i].key))
                publish(i);
        }
    }

    void act(const Run& run)
    {
        m_frame.window = nextWindow();
        const Position start = present();
        m_runLasts = run.lasts;
        const RunReport report =
            runProject(m_project, {.allowMassDelete = true, .clock = [this] { return m_clock; }, .smallestSlice = 1},
                       *this, m_cancellation);
        m_cancellation.check();
        if (report.status != RunStatus::Completed)
            throw Error::failed(report.tables.front().error);
        m_frame.runs.push_back({report.run, start, report.tables.front(), run.lasts});
        m_frame.extractedTotal += report.tables.front().counts.extracted * firstAmount;
        judge(nextWindow());
    }

    void act(const Audit&)
    {
        verifyTable(m_project, table().name, {.asOf = stampText(m_clock)}, m_cancellation);
        m_frame.advice = Advice::read(m_project, table().name, m_cancellation);
    }

    void note(const Stroke& stroke, bool held)
    {
        m_frame.strokes.push_back(stroke);
        if (!held)
            publish(m_frame.strokes.size() - 1);
    }

    void publish(std::size_t index)
    {
        Stroke& stroke = m_frame.strokes[index];
        stroke.commit = present();
        stroke.state = Stroke::State::Waiting;
        m_latest[stroke.key].push_back(index);
        const QString stamp = stampText(isPointer() ? m_clock : stroke.stamp);
        if (stroke.deletes)
            m_source->execute("DELETE FROM " + table().name + " WHERE ROW_ID = ?", {stroke.key});
        else if (m_source->execute(
                     "UPDATE " + table().name
                         + " SET AMOUNT = AMOUNT + 10, VERSION = VERSION + 1, LAST_UPD = ? WHERE ROW_ID = ?",
                     {stamp, stroke.key})
                 == 0)
            m_source->execute("INSERT INTO " + table().name + " VALUES (?, ?, 1, ?)", {stroke.key, firstAmount, stamp});
    }

    void stepBegins(const QString&, Step step) override
    {
        m_clock += step == Step::Extract ? m_runLasts : 0;
        if (step != m_before)
            return;
        if (step == Step::Sync)
            judge(m_frame.window);
        m_glimpse = look();
    }

    Window nextWindow()
    {
        return TablePlan::make(m_project, table(), Databases::forReading(m_project, {}, m_cancellation),
                               {.clock = [this] { return m_clock; }})
            .window;
    }

    /// By what the two databases hold, and by where the next window will open.
    void judge(const Window& next)
    {
        const auto& refresh = m_frame.window.inputs.refresh;
        for (auto writes = m_latest.cbegin(); writes != m_latest.cend(); ++writes) {
            const QString query = "SELECT AMOUNT, VERSION, LAST_UPD FROM %1 WHERE ROW_ID = ?";
            const bool arrived = m_source->rows(query.arg(table().name), {writes.key()})
                                 == m_warehouse->rows(query.arg(table().target), {writes.key()});
            const Stroke last = m_frame.strokes[writes->back()];
            const bool late = !last.deletes && refresh && last.stamp <= *refresh;
            const auto state = arrived ? (late ? Stroke::State::Rescued : Stroke::State::Loaded)
                               : last.isSilent || next.place(last.stamp) == Window::Place::Before
                                   ? Stroke::State::Lost
                                   : Stroke::State::Waiting;
            for (const std::size_t index : *writes) {
                if (auto& known = m_frame.strokes[index].state; known == Stroke::State::Waiting)
                    known = state;
                else if (known == Stroke::State::Lost && arrived && last.isSilent)
                    known = Stroke::State::Healed;
            }
        }
    }

    Sheet sheetOf(Connection& database, const QString& name, const QStringList& columns) const
    {
        return {name, columns,
                database.find({{}, name}) ? database.rows(
                    QString("SELECT %1 FROM %2 ORDER BY 1 %3").arg(columns.join(", "), name, isPointer() ? "DESC" : ""))
                                          : std::vector<Row>()};
    }

    Frame look()
    {
        Frame frame = m_frame;
        frame.now = present();
        if (frame.windowIsNext)
            frame.window = nextWindow();
        frame.parameters =
            parameterFile(m_project.preferences, frame.window, std::ssize(frame.runs) + int(frame.windowIsNext));
        QStringList columns =
            isPointer() ? QStringList{"ROW_ID", "AMOUNT"} : QStringList{"ROW_ID", "VERSION", "LAST_UPD"};
        if (m_showsAmounts)
            columns.insert(1, "AMOUNT");
        frame.source = sheetOf(*m_source, table().name, columns);
        frame.warehouse = sheetOf(*m_warehouse, table().target, columns);
        if (table().usesImages() && !m_showsAmounts) {
            const ImageObjects images(m_source->dialect(), table().suffix, {});
            frame.images = {sheetOf(*m_source, images.name(Image::Deletes), {"ROW_ID"}),
                            sheetOf(*m_source, images.name(Image::Incremental), {"ROW_ID", "OPERATION"}),
                            sheetOf(*m_source, images.name(Image::Reference), {"ROW_ID", "VERSION"})};
        }
        frame.sourceTotal = m_source->scalar("SELECT SUM(AMOUNT) FROM " + table().name).integer();
        if (!frame.warehouse.rows.empty())
            frame.warehouseTotal = m_warehouse->scalar("SELECT SUM(AMOUNT) FROM " + table().target).integer();
        return frame;
    }

    QTemporaryDir m_folder;
    const Cancellation& m_cancellation;
    std::optional<Step> m_before;
    bool m_showsAmounts;
    Position m_clock;
    Position m_runLasts = 0;
    Position m_greatest = 0;
    Project m_project;
    std::unique_ptr<SourceConnection> m_source;
    std::unique_ptr<WarehouseConnection> m_warehouse;
    Frame m_frame;
    std::optional<Frame> m_glimpse;
    QHash<QString, std::vector<std::size_t>> m_latest; ///< Each key's committed strokes, in the order of their commits.
};

} // namespace

Stroke::State Frame::stateOf(const QString& key) const
{
    const auto last =
        std::find_if(strokes.rbegin(), strokes.rend(), [&](const Stroke& stroke) { return stroke.key == key; });
    if (last == strokes.rend())
        throw Error::invalid(key + " was never written.");
    return last->state;
}

Advice::Point Frame::outcomeOf(Limit lower) const
{
    Advice::Point point{lower};
    for (const Stroke& stroke : strokes) {
        // The last run that came too early to see it.
        const auto missedBy =
            std::find_if(runs.rbegin(), runs.rend(), [&](const PastRun& run) { return run.position < stroke.commit; });
        const auto isInOverlapOf = [&](const PastRun& run) {
            return stroke.stamp <= run.position && stroke.stamp > run.position - lower.length;
        };
        point.caught += qint64(missedBy != runs.rend() && isInOverlapOf(*missedBy));
        point.reread += qint64(stroke.commit && !runs.empty() && isInOverlapOf(runs.back()));
    }
    return point;
}

Frame play(const std::vector<Action>& script, Limit limit, std::optional<Step> before, const Cancellation& cancellation)
{
    auto action = std::prev(std::find_if(script.rbegin(), script.rend(), [](const Action& each) {
                                return std::holds_alternative<Begin>(each);
                            }).base());
    Production production(std::get<Begin>(*action), limit, before, cancellation);
    while (++action != script.end())
        production.perform(*action);
    return production.frame();
}

} // namespace dd::stage
