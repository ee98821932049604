#include "models/source/images/CaptureView.h"

#include "models/core/Result.h"
#include "models/source/images/CaptureSql.h"
#include "models/source/images/ImageInstallation.h"

namespace dd {

CaptureView::CaptureView(SourceConnection& source, const SourceTable& table, const QString& warehouse)
    : m_source(source), m_table(table), m_place(ImageObjects(table).view(table.definition)),
      m_existing(source.find(m_place))
{
    const QString suffix = m_existing ? ImageObjects::suffixReadBy(*m_existing) : QString();
    m_isOurs = suffix == ImageObjects(table).suffix();
    if (m_isOurs || suffix.isEmpty())
        return;
    // DAC names its views alike, and so does another project. But the table may also have had another suffix before.
    errorOf([&] {
        const auto token = ImageToken::read(source, ImageObjects(*table.sql, suffix, table.captureSchema));
        m_isOurs = token && token->warehouse == warehouse;
    });
}

QStringList CaptureView::statements(bool full) const
{
    const SourceDialect& sql = *m_table.sql;
    sql.checkLength(m_place.name);
    if (m_existing && !m_isOurs)
        throw Error::failed(
            msg("The source already has an object named %1, which DeltaDesk did not create.").names(m_place.name));
    const QString definition = QString(" %1 AS %2").arg(sql.table(m_place), CaptureSql(m_table).selectForView(full));
    if (!m_existing)
        return {"CREATE VIEW" + definition};
    if (m_existing->viewDefinition == "CREATE VIEW" + definition)
        return {};
    // Replacing keeps its grants, and the views that others have built on it.
    const bool keepsItsColumns =
        namesOf(m_existing->columns) == namesOf(m_table.loaded).mid(0, std::ssize(m_existing->columns));
    if (keepsItsColumns && !sql.replaceView().isEmpty())
        return {sql.replaceView() + definition};
    return {sql.dropIfExists("VIEW", m_place), "CREATE VIEW" + definition};
}

void CaptureView::build(bool full) const
{
    const QStringList changes = statements(full);
    if (changes.isEmpty())
        return;
    Transaction transaction(m_source, TransactionKind::Write);
    for (const QString& statement : changes)
        m_source.execute(statement);
    transaction.commit();
}

void CaptureView::rehearse() const
{
    const QStringList changes = statements(false);
    if (m_table.sql->traits.hasSchemas) // SQLite has no rights, and would hold up its writers.
        m_source.rehearse(changes);
}

void CaptureView::remove() const
{
    if (m_isOurs)
        m_source.execute(m_table.sql->dropIfExists("VIEW", m_place));
}

Warning viewWarning(const Project& project, const TableDefinition& table, const Error& error)
{
    Error reason = error;
    reason.advice = msg("Only other programs read it, and you can turn views off for the source.")
                    + commandHint(project.command("connection set", {"source", "--views", "off"}));
    return Warning{"view-not-built",
                   msg("The view %1 cannot be built. %2").names(table.viewName()).arg(reason.message())};
}

} // namespace dd
