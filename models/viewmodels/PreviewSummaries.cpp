#include "models/viewmodels/PreviewSummaries.h"

#include "models/verify/Advice.h"

namespace dd {

PreviewSummaries::Basis PreviewSummaries::Basis::of(const Project& project, const TableDefinition& table)
{
    Basis basis{table, table.sweepPeriod(project.settings)};
    basis.table.lower.reset();
    return basis;
}

PreviewSummaries::PreviewSummaries(const ProjectDocument& document)
    : m_document(document),
      m_endpoints(document.project().source, document.project().warehouse, document.project().furtherSources)
{
    connect(&document, &ProjectDocument::changed, this, &PreviewSummaries::followDocument);
    connect(&m_job, &Job::failed, this, [this](const Error& error) {
        m_queue.clear();
        emit failed(error);
        emit changed({});
    });
}

const PreviewSummary* PreviewSummaries::of(const QString& table) const
{
    const auto known = m_known.constFind(table);
    return known == m_known.cend() ? nullptr : &known->second;
}

void PreviewSummaries::note(const PreviewSummary& previewSummary)
{
    const Project& project = m_document.project();
    if (const TableDefinition* table = project.find(previewSummary.table)) {
        m_known[table->name] = {Basis::of(project, *table), previewSummary};
        emit changed(table->name);
    }
}

void PreviewSummaries::forget()
{
    m_job.drop();
    m_known.clear();
    m_isAsked = false;
    emit changed({});
}

void PreviewSummaries::followDocument()
{
    const Project& project = m_document.project();
    const std::tuple endpoints(project.source, project.warehouse, project.furtherSources);
    if (std::exchange(m_endpoints, endpoints) != endpoints)
        m_known.clear();
    m_job.drop();
    m_isAsked = false;
    QSet<QString> kept;
    for (const TableDefinition& table : project.tables) {
        const auto known = m_known.find(table.name);
        if (known != m_known.end() && known->first == Basis::of(project, table)
            && known->second.setOverlap(table.lowerLimit(project.preferences)))
            kept << table.name;
    }
    m_known.removeIf([&](const auto& known) { return !kept.contains(known.key()); });
}

void PreviewSummaries::fill(const ProjectStatus& status, const QString& leftOut)
{
    const Project& project = m_document.project();
    m_queue.clear();
    m_fullLoads.clear();
    for (const TableDefinition& table : project.tables) {
        const auto known = status.tables.constFind(table.name);
        if (known == status.tables.cend() || table.name == leftOut)
            continue;
        if (m_isAsked || (!project.production && known->canRun))
            m_queue << table.name;
        if (!known->fullReason.isEmpty())
            m_fullLoads << table.name;
    }
    if (!m_job.isBusy())
        readSome();
}

void PreviewSummaries::readSome()
{
    constexpr qsizetype batch = 20;
    m_queue.removeIf([this](const QString& table) { return m_known.contains(table); });
    if (m_queue.isEmpty()) {
        emit changed({});
        return;
    }
    m_job.start(
        [this, project = m_document.project(), tables = m_queue.mid(0, batch),
         fullLoads = m_fullLoads](const Job::Link& link) {
            for (const QString& table : tables)
                link.post([this, previewSummary = summariseNextRun(project, table, fullLoads.contains(table),
                                                                   link.cancellation)] { note(previewSummary); });
        },
        [this] { readSome(); });
}

} // namespace dd
