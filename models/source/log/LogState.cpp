#include "models/source/log/LogState.h"

#include "models/source/log/LogDrain.h"
#include "models/source/log/LogRetention.h"

#include <QCryptographicHash>

namespace dd {

namespace {

std::optional<LogObstacle> obstacleOf(const LogState& state, const SourceTable& table)
{
    if (const auto obstacle = state.table.obstacleToPublishing(*table.sql, table.info, namesOf(table.key)))
        return obstacle;
    if (const auto obstacle = state.server.obstacle())
        return obstacle;
    if (!state.table.isPublished)
        return {{.cause = msg("it is not in the project's publication"), .needsScript = true}};
    if (state.table.isPublishedInPart)
        return {{.cause = msg("the publication has only some of its rows or columns"), .needsScript = true}};
    return std::nullopt;
}

/// The slot moves whenever another table runs, and the caller's view of the warehouse may be a snapshot. So a mismatch
/// counts only if a fresh look bears it out, while the slot stands still.
LogDoubt confirmedDoubt(const LogState& state, SourceConnection& source)
{
    const auto repository = state.repository.openWarehouse(Access::Read, source.cancellation());
    for (LogServer before = state.server;;) {
        const std::optional<LogPosition> position = state.recordsIn(*repository).position();
        const LogServer server = LogServer::read(source, before.publication);
        if (server.confirmed == before.confirmed)
            return position ? doubtAbout(server, *position) : LogDoubt::SlotMoved;
        before = server;
    }
}

Message reasonForFullLoad(const LogState& state, const SourceCursor& cursor)
{
    const std::optional<LogSubscription>& subscription = state.subscription;
    if (subscription && subscription->token != cursor.captureToken && !subscription->reason.isEmpty())
        return subscription->reason;
    if (!subscription || subscription->token != cursor.captureToken)
        return msg("it has not been loaded since it began to use the log");
    if (const LogDoubt doubt = subscription->doubt == LogDoubt::None ? state.doubt : subscription->doubt;
        doubt != LogDoubt::None)
        return reasonOf(doubt);
    if (!state.isServedBy(*subscription))
        return msg("it was truncated, rewritten or published anew, or its partitions changed, and the log does not "
                   "show which rows that changed");
    return {};
}

} // namespace

LogState LogState::read(const CaptureInquiry& inquiry)
{
    const SourceTable& table = inquiry.table;
    const TableDefinition& definition = table.definition;
    if (!inquiry.source.canReadLog())
        throw Error::failed(msg("The log can be read only through a postgresql:// address."));
    const QString name = LogRecords::nameOf(inquiry.project.id, definition.source);
    const auto logged = LoggedTable::read(inquiry.source, table.info.place, name);
    if (!logged)
        throw Error::failed(msg("Only a table's changes are in the log, and this is a view."));
    LogState state{.project = inquiry.project.id,
                   .source = definition.source,
                   .repository = inquiry.project.warehouse.repositoryEndpoint(),
                   .cursorToken = inquiry.cursor ? inquiry.cursor->token : QString(),
                   .server = LogServer::read(inquiry.source, name),
                   .table = *logged};
    state.obstacle = obstacleOf(state, table);

    QStringList marks{state.table.mark, state.server.publicationMark};
    for (const Column& column : table.key)
        marks << column.mark.value_or(QString()) << state.table.types.value(column.name);
    state.wanted = {
        .target = definition.checkpointKey().toUpper(),
        .relation = state.table.relation,
        .key = namesOf(table.key),
        .mark = QCryptographicHash::hash(marks.join('\n').toUtf8(), QCryptographicHash::Sha256).toHex().left(32)};
    if (state.obstacle || !inquiry.cursor || !inquiry.cursor->captureToken)
        return state;

    const LogRecords records = state.recordsIn(*inquiry.warehouse);
    if (!records.exist())
        return state;
    state.subscription = records.subscriptionOf(definition.checkpointKey());
    if (const auto position = records.position(); !position || doubtAbout(state.server, *position) != LogDoubt::None)
        state.doubt = confirmedDoubt(state, inquiry.source);
    return state;
}

bool LogState::isServedBy(const LogSubscription& other) const
{
    return other.doubt == LogDoubt::None
           && std::tie(other.relation, other.key, other.mark) == std::tie(wanted.relation, wanted.key, wanted.mark);
}

CaptureState LogState::judge(const SourceCursor* cursor) const
{
    CaptureState capture{.details = *this};
    if (const auto warning = retentionWarning(server))
        capture.warnings << *warning;
    if (obstacle) {
        capture.fullReason = obstacle->cause;
        capture.needsScript = obstacle->needsScript;
        capture.warningsOfRuns << Warning{
            "log-unusable", msg("Every run reads the whole table instead of the log, because %1.").arg(obstacle->cause)
                                + ' '
                                + (obstacle->needsScript ? msg("Apply its change capture script.")
                                                         : msg("Checking the setup shows what to change."))};
    } else if (cursor) {
        capture.fullReason = reasonForFullLoad(*this, *cursor);
    }
    return capture;
}

} // namespace dd
