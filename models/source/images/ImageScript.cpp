#include "models/source/images/ImageScript.h"

#include "models/core/Result.h"
#include "models/db/Registry.h"
#include "models/source/images/CaptureSql.h"

#include <QDeadlineTimer>
#include <QThread>

namespace dd {
namespace {

const SourceDialect& scriptDialect(SourceConnection& source, std::optional<Engine> other)
{
    return other && *other != source.dialect().traits.engine ? dialectOf(*other) : source.dialect();
}

SourceTable resolveFor(const SourceDialect& sql, SourceConnection& source, const TableDefinition& definition)
{
    SourceTable table = SourceTable::resolve(source, definition);
    if (&sql != &source.dialect()) {
        table.sql = &sql;
        if (table.info.name == table.info.place.name || !sql.traits.hasSchemas) // "public" means nothing elsewhere.
            table.info.place.schema.clear();
        table.captureSchema = source.captureSchema().isEmpty() || !sql.traits.hasSchemas ? table.info.place.schema
                                                                                         : source.captureSchema();
    }
    return table;
}

QStringList createStatements(const SourceTable& table, const QString& project)
{
    const auto images = ImageDialect::of(*table.sql);
    const SourceDialect& sql = *table.sql;
    const ImageObjects objects(table);
    const Columns imaged = ImageObjects::imageColumns(table);
    const auto create = [&](Image image, const QString& columns) {
        return sql.createTable(objects.place(image), columns);
    };
    const auto index = [&](Image image, const Columns& columns) {
        return sql.createIndex(objects.name(image) + sql.ownName("_M1"), objects.place(image), columns, false);
    };
    QString deleteColumns =
        QString("ETL_ENTRY_NUM %1, %2").arg(images->traits.entryNumber, sql.copyDefinitions(table.key));
    if (images->traits.triggersNoteLosses)
        deleteColumns += QString(", %1 CHAR(1)").arg(lossColumn);
    // The token table is the first to come and the last to go, so that what a stopped script leaves is known as ours.
    QStringList statements{
        create(Image::Token, "BASE_TABLE VARCHAR(255) NOT NULL, WAREHOUSE_ID VARCHAR(40), TOKEN VARCHAR(40) NOT NULL, "
                             "FILLED_BY VARCHAR(80)"),
        QString("INSERT INTO %1 (BASE_TABLE, TOKEN, FILLED_BY) VALUES (%2, %3, %4)")
            .arg(objects.quoted(Image::Token), sql.literal(table.info.place.text()), images->traits.freshToken,
                 project.isEmpty() ? "NULL" : sql.literal(ImageToken::markOfInstaller(project))),
        create(Image::Incremental, sql.copyDefinitions(imaged) + ", OPERATION CHAR(1) NOT NULL"),
        index(Image::Incremental, table.key),
        create(Image::Reference, sql.copyDefinitions(imaged)),
        index(Image::Reference, table.key),
        create(Image::Deletes, deleteColumns)};
    if (images->traits.entriesShareNumbers)
        statements << index(Image::Deletes, {{sql.ownName("ETL_ENTRY_NUM"), {}}});
    for (const Trigger& trigger : images->deleteTriggers(objects.triggerSpec(table)))
        statements += trigger.statements;
    return statements;
}

/// Of `table`, only the names need to be set.
QStringList dropStatements(SourceConnection& source, const SourceTable& table)
{
    const auto images = ImageDialect::of(*table.sql);
    const SourceDialect& sql = *table.sql;
    const ImageObjects objects(table);
    QStringList statements = images->dropDeleteTriggers(objects.triggerSpec(table));
    const TableName view = objects.view(table.definition);
    if (const auto existing = source.find(view); !existing || ImageObjects::suffixReadBy(*existing) == objects.suffix())
        statements << sql.dropIfExists("VIEW", view);
    for (const Image image : allImages)
        statements << sql.dropIfExists("TABLE", objects.place(image));
    return statements;
}

SuffixGuard guardFor(const SourceTable& table, const SuffixUse& use)
{
    const ImageObjects objects(table);
    SuffixGuard guard{.tokenTable = objects.place(Image::Token),
                      .baseTables = {table.info.place.text()},
                      .message = QString("DeltaDesk stops here: the suffix %1 is taken by another table or program or "
                                         "by a warehouse that this script was not written for")
                                     .arg(objects.suffix())};
    if (!use.refusal && !use.recordedBase.isEmpty() && !guard.baseTables.contains(use.recordedBase))
        guard.baseTables << use.recordedBase;
    if (const bool knownAsOurs = use.hasOtherImages && !use.refusal; !knownAsOurs)
        guard.otherImages = {objects.place(Image::Incremental), objects.place(Image::Reference),
                             objects.place(Image::Deletes)};
    return guard;
}

QStringList grantStatements(const SourceTable& table, const QString& account)
{
    const auto images = ImageDialect::of(*table.sql);
    const SourceDialect& sql = *table.sql;
    QStringList grants = images->grantsOnBase(table.info.place, account);
    if (images->traits.schemasAreAccounts && account == sql.quote(table.captureSchema))
        return grants;
    if (table.captureSchema != table.info.place.schema)
        grants += images->grantsOnImageSchema(table.captureSchema, account);
    for (const Image image : allImages)
        grants << QString("GRANT SELECT, INSERT, UPDATE, DELETE ON %1 TO %2")
                      .arg(ImageObjects(table).quoted(image), account);
    return grants;
}

QString commentLines(QString text)
{
    return "-- " + text.replace('\r', ' ').replace("\n", "\n-- ") + '\n';
}

} // namespace

ImageScript::ImageScript(SourceConnection& source, const std::vector<TableDefinition>& tables, ScriptAction action,
                         const Options& options)
    : m_sql(&scriptDialect(source, options.dialect)), m_images(ImageDialect::of(*m_sql)),
      m_isForSource(m_sql == &source.dialect()), m_action(action)
{
    if (m_sql->traits.hasSchemas)
        m_account = m_isForSource ? source.account() : "deltadesk";
    const QString schema = source.captureSchema();
    if (action != ScriptAction::Drop && m_sql->traits.hasSchemas && !schema.isEmpty() && !source.hasSchema(schema))
        m_preparation << m_sql->createSchema(schema);
    for (const TableDefinition& table : tables) {
        forTable(table.name, [&] {
            if (!table.usesImages())
                throw Error::invalid(msg("It has no IMG suffix, so it needs no script."),
                                     msg("To use image tables, give it a suffix."));
            const Part& part = m_parts.emplace_back(action == ScriptAction::Drop ? removalPart(source, table, options)
                                                                                 : installPart(source, table, options));
            if (part.refusal && !m_images->scriptFrame(part.guard).guards)
                throw Error(*part.refusal);
        });
    }
}

ImageScript::Part ImageScript::installPart(SourceConnection& source, const TableDefinition& definition,
                                           const Options& options) const
{
    using State = ImageInstallation::State;
    const SourceTable table = resolveFor(*m_sql, source, definition);
    const ImageInstallation installed = m_isForSource ? ImageInstallation::inspect(source, table) : ImageInstallation();
    Part part{.table = definition,
              .guard = guardFor(table, installed.use),
              .refusal = installed.use.refusal,
              .statements = createStatements(table, options.project)};
    if (!m_account.isEmpty())
        part.grants = grantStatements(table, m_account);

    const bool works = installed.state == State::Current || installed.state == State::Outdated;
    bool stays = works && m_action != ScriptAction::Reinstall;
    if (const auto owner = installed.token.value_or(ImageToken()).warehouse) {
        // While the warehouse cannot be reached, what works is kept, and no owner is harmed by that.
        const bool keptForNow = stays && options.warehouseId && errorOf(options.warehouseId);
        checkOwner(part, *owner, keptForNow ? Options() : options);
        stays = stays && !part.mayBeAnothers;
    } else if (options.warehouseId && !installed.readFault) {
        // A warehouse may have begun to use the suffix by the time a DBA applies the script.
        part.guard.isAnotherWarehouses = "WAREHOUSE_ID IS NOT NULL";
    }
    if (stays && installed.state == State::Outdated) {
        part.work = Work::Upgrade;
        part.statements = m_images->upgradeDeleteTriggers(ImageObjects(table).triggerSpec(table));
    } else if (stays) {
        part.work = Work::Nothing;
    } else if (installed.state != State::Missing || m_images->scriptFrame(part.guard).guards) {
        // Where a script cannot look before it drops, it drops only what has been seen to be ours.
        part.statements = dropStatements(source, table) + part.statements;
    }
    return part;
}

/// `owner` is the warehouse that the part's token table names.
void ImageScript::checkOwner(Part& part, const QString& owner, const Options& options) const
{
    QString ours = owner;
    const auto failure = options.warehouseId ? errorOf([&] { ours = options.warehouseId(); }) : std::nullopt;
    part.mayBeAnothers = failure || ours != owner;
    if (!part.mayBeAnothers || options.takesOver) {
        part.guard.isAnotherWarehouses = "WAREHOUSE_ID <> " + m_sql->literal(owner);
        return;
    }
    part.guard.isAnotherWarehouses = "WAREHOUSE_ID IS NOT NULL";
    if (failure)
        part.refusal = Error::failed(
            msg("A warehouse uses the suffix %1, and this project's cannot be reached to tell whether it is the same "
                "one. The image tables are left as they are. %2")
                .names(part.table.suffix)
                .arg(failure->cause),
            msg("Try again later. If the warehouse is gone for good, take the image tables over (--take-over)."));
    else
        part.refusal = Error::failed(
            msg("The suffix %1 belongs to another warehouse, whose runs need its image tables and triggers. They are "
                "left as they are.")
                .names(part.table.suffix),
            msg("Choose another suffix. If that warehouse is gone for good, take the image tables over "
                "(--take-over)."));
}

/// The objects have to be removable after their base table has gone or changed.
ImageScript::Part ImageScript::removalPart(SourceConnection& source, const TableDefinition& definition,
                                           const Options& options) const
{
    SourceTable table;
    if (source.describe(definition.sourceTable())) {
        table = resolveFor(*m_sql, source, {.name = definition.sourceTable(), .deltaKind = DeltaKind::None});
    } else {
        table.sql = m_sql;
        table.info.place = m_sql->traits.hasSchemas ? TableName::parse(definition.sourceTable())
                                                    : TableName{{}, definition.sourceTable()};
        table.captureSchema = ImageObjects::schemaFor(source, table.info.place);
    }
    table.definition = definition;
    const SuffixUse use = m_isForSource ? SuffixUse::find(source, ImageObjects(table), table.info.place) : SuffixUse();
    Part part{.table = definition,
              .work = Work::Remove,
              .guard = guardFor(table, use),
              .refusal = use.refusal,
              .statements = dropStatements(source, table)};
    std::optional<ImageToken> token;
    if (use.tokenTable && !use.refusal) // An account that may not read it can still print the script for a DBA.
        errorOf([&] { token = ImageToken::read(source, ImageObjects(table)); });
    if (token && token->warehouse)
        checkOwner(part, *token->warehouse, options);
    return part;
}

QStringList ImageScript::notes() const
{
    if (m_action == ScriptAction::Drop)
        return {tr("DeltaDesk: removes change capture objects from a %1 source, triggers first.").arg(m_sql->name())};
    const QString title = tr("DeltaDesk: change capture objects for a %1 source.").arg(m_sql->name());
    if (countOf(Work::Nothing) == std::ssize(m_parts))
        return {title,
                tr("All image tables are installed and up to date. The statements that made them follow as comments.")};
    QStringList lines{title};
    if (m_images->scriptFrame({}).guards)
        lines << tr("It stops at image tables that are another table's, another warehouse's or another program's. Do "
                    "not make it go on after errors.")
              << tr("If it gives up waiting for a busy table, apply it again. If a run has happened since it was "
                    "printed, print a new one first. Each table that it installs is then loaded in full.");
    return lines << tr("The triggers and the V_ view block some ALTER TABLE statements. Undo this script first.")
                 << m_images->scriptNotes();
}

QString ImageScript::text() const
{
    const auto inScript = [this](const QStringList& statements) {
        QString text;
        for (const QString& statement : statements)
            text += m_sql->inScript(statement);
        return text;
    };
    const bool isAllThere = countOf(Work::Nothing) == std::ssize(m_parts);
    QString text = commentLines(notes().join('\n')) + m_sql->scriptPreamble() + inScript(m_preparation);
    for (const Part& part : m_parts) {
        QString title = tr("%1, suffix %2").arg(part.table.name, part.table.suffix);
        if (part.work == Work::Nothing) {
            text += '\n' + commentLines(tr("%1: up to date").arg(title))
                    + (isAllThere ? commentLines(inScript(part.statements).trimmed()) : QString())
                    + inScript(part.grants);
            continue;
        }
        if (part.work == Work::Upgrade)
            title = tr("%1: newer triggers. The next run stays incremental").arg(title);
        const ScriptFrame frame = m_images->scriptFrame(part.guard);
        text += '\n' + commentLines(title) + inScript(frame.opening + part.statements + part.grants + frame.closing);
    }
    return text;
}

QStringList ImageScript::warnings() const
{
    QStringList texts;
    for (const Part& part : m_parts) {
        if (part.refusal)
            texts << part.table.name + ": " + part.refusal->text();
    }
    return texts;
}

void ImageScript::apply(SourceConnection& source, std::chrono::seconds patience) const
{
    if (m_sql->traits.engine != source.dialect().traits.engine)
        throw Error::invalid(
            msg("A script for %1 cannot be applied to a %2 source.").names(m_sql->name(), source.dialect().name()));
    std::vector<const Part*> waiting;
    for (const Part& part : m_parts) {
        if (part.refusal)
            forTable(part.table.name, [&] { throw Error(*part.refusal); });
        if (part.work != Work::Nothing)
            waiting.push_back(&part);
    }
    const auto executeAll = [&](const QStringList& statements) {
        Transaction transaction(source, TransactionKind::Write);
        for (const QString& statement : statements)
            source.execute(statement);
        transaction.commit();
    };
    if (!m_preparation.isEmpty())
        executeAll(m_preparation);

    for (QDeadlineTimer deadline(patience); !waiting.empty();) {
        std::vector<const Part*> busy;
        for (const Part* part : waiting) {
            auto error = errorOf([&] { forTable(part->table.name, [&] { executeAll(part->statements); }); });
            if (!error) {
                deadline = QDeadlineTimer(patience);
                continue;
            }
            // Having lost a deadlock is as good as having waited.
            const bool isBusy = error->sign == Error::Sign::LockWait
                                || (error->kind == Error::Kind::Passing && error->sign == Error::Sign::None);
            if (isBusy)
                error->advice = msg("A long transaction is using it. Apply the script again later. The tables that are "
                                    "already done stay installed.");
            if (!isBusy || deadline.hasExpired())
                throw Error(*error);
            busy.push_back(part);
        }
        waiting = busy;
        // Meanwhile the writers that have queued up behind us get their turn.
        if (!busy.empty())
            source.pause(std::chrono::seconds(2));
    }
}

QString ImageScript::outcome() const
{
    QStringList sentences;
    if (const qint64 count = countOf(Work::Install))
        sentences << counted(count,
                             "Applied the script for %1 table: its image tables and triggers are installed, and its "
                             "next run is a full load.",
                             "Applied the script for %1 tables: their image tables and triggers are installed, and "
                             "their next run is a full load.");
    if (const qint64 count = countOf(Work::Remove))
        sentences << counted(count, "Applied the script for %1 table.", "Applied the script for %1 tables.");
    if (const qint64 count = countOf(Work::Upgrade))
        sentences << counted(count, "Upgraded the triggers of %1 table, with no need for a full load.",
                             "Upgraded the triggers of %1 tables, with no need for a full load.");
    if (const qint64 count = countOf(Work::Nothing))
        sentences << counted(count, "%1 table was up to date.", "%1 tables were up to date.");
    return sentences.join(' ');
}

QString captureListing(SourceConnection& source, const std::vector<TableDefinition>& tables,
                       const Preferences& preferences, std::optional<Engine> other)
{
    const SourceDialect& sql = scriptDialect(source, other);
    const Position now = source.clock();
    QString text;
    for (const TableDefinition& definition : tables) {
        const SourceTable table = forTable(definition.name, [&] { return resolveFor(sql, source, definition); });
        const Position present = definition.isTimed() ? table.scale.ofInstant(floorTo(now, oneSecond)) : 1100;
        for (const bool full : {true, false}) {
            if (!full && !definition.hasWindow())
                continue;
            const Window window = Window::of(
                {table.scale, definition.isAppend(), definition.lowerLimit(preferences), definition.upperLimit(),
                 full ? std::nullopt : std::optional<Position>(definition.isTimed() ? floorTo(present, oneDay) : 1000),
                 present});
            const CaptureSql capture(table);
            QStringList statements{full || !definition.usesImages() ? table.selectRows(window.range)
                                                                    : capture.selectCaptured()};
            if (definition.usesImages())
                statements = capture.fill(window, !full) + statements + capture.sync(window.nextAfter(), !full);
            const QString title = full ? tr("%1: the SQL of a full load")
                                       : tr("%1: the SQL of an incremental run, if it was refreshed to %2")
                                             .replace("%2", window.textOf(window.inputs.refresh).value_or(QString()));
            text += '\n' + commentLines(title.arg(definition.name) + "\n\n" + statements.join(";\n\n") + ';');
        }
    }
    return text;
}

} // namespace dd
