#include "models/viewmodels/PreviewSession.h"

#include "models/verify/Advice.h"

namespace dd {
namespace {

Project previewBasis(const Project& project, const TableDefinition* table)
{
    Project basis{.source = project.source,
                  .warehouse = project.warehouse,
                  .production = project.production,
                  .furtherSources = project.furtherSources};
    basis.settings.sweep = project.settings.sweep;
    if (table) {
        basis.tables = {*table};
        basis.tables[0].lower = basis.tables[0].upper = std::nullopt;
    }
    return basis;
}

} // namespace

PreviewSession::PreviewSession(const ProjectDocument& document) : m_document(document)
{
    m_widen.setSingleShot(true);
    m_widen.setInterval(250);
    connect(&m_widen, &QTimer::timeout, this, &PreviewSession::reload);
    connect(&document, &ProjectDocument::changed, this, &PreviewSession::followDocument);
    connect(&document, &ProjectDocument::saved, this, &PreviewSession::changed);
    connect(&m_job, &Job::failed, this, [this](const Error& error) {
        m_error = error;
        show(nullptr);
    });
}

void PreviewSession::setTable(const QString& table)
{
    if (table == m_request.table)
        return;
    m_request = {table};
    m_isAsked = false;
    m_preview.reset();
    reload();
}

void PreviewSession::setSuspended(bool suspended)
{
    m_suspended = suspended;
    expire();
}

void PreviewSession::expire()
{
    m_isAsked = false;
    reload();
}

void PreviewSession::ask()
{
    m_isAsked = true;
    reload();
}

void PreviewSession::reload()
{
    m_widen.stop();
    m_error.reset();
    m_basis = previewBasis(m_document.project(), table());
    if (isWaitingToBeAsked())
        m_preview.reset();
    if (m_suspended || !table() || isWaitingToBeAsked()) {
        m_job.drop();
    } else {
        PreviewRequest request = m_request;
        if (request.lower) // Both windows have to be covered.
            request.lower = std::max(*request.lower, table()->lowerLimit(m_document.project().preferences));
        const bool wantsSketch = !m_preview;
        m_job.start(
            [this, project = m_document.project(), request, wantsSketch](const Job::Link& link) {
                const auto showSketch = [&](const PreviewPtr& sketch) { link.post([this, sketch] { show(sketch); }); };
                return buildAdvisedPreview(project, request, link.cancellation,
                                           wantsSketch ? showSketch : std::function<void(PreviewPtr)>());
            },
            [this](const PreviewPtr& preview) { show(preview); });
    }
    emit changed();
}

void PreviewSession::show(PreviewPtr preview)
{
    m_preview = std::move(preview);
    widenIfNeeded();
    emit changed();
}

void PreviewSession::tryLimits(std::optional<Limit> lower, std::optional<Limit> upper)
{
    if (!table())
        return;
    m_request.lower = lower == table()->lowerLimit(m_document.project().preferences) ? std::nullopt : lower;
    m_request.upper = upper == table()->upperLimit() ? std::nullopt : upper;
    widenIfNeeded();
    emit changed();
}

void PreviewSession::tryMoments(const QString& refresh, const QString& asOf)
{
    if (refresh == m_request.refresh && asOf == m_request.asOf)
        return;
    m_request.refresh = refresh;
    m_request.asOf = asOf;
    m_preview.reset();
    reload();
}

void PreviewSession::followDocument()
{
    if (previewBasis(m_document.project(), table()) == m_basis) {
        tryLimits(m_request.lower, m_request.upper);
        return;
    }
    m_request = {m_request.table};
    m_preview.reset();
    reload();
}

void PreviewSession::widenIfNeeded()
{
    if (m_preview && !m_suspended && !(m_preview->covers(window()) && m_preview->covers(configuredWindow())))
        m_widen.start();
    else
        m_widen.stop();
}

Window PreviewSession::configuredWindow() const
{
    if (!table())
        return m_preview->window;
    return m_preview->whatIf(table()->lowerLimit(m_document.project().preferences), table()->upperLimit());
}

std::optional<Window> PreviewSession::savedWindow() const
{
    const Project& project = m_document.savedProject();
    const TableDefinition* saved = project.find(m_request.table);
    if (!saved || !table() || saved->deltaKind != table()->deltaKind)
        return window();
    const Window asSaved = m_preview->whatIf(saved->lowerLimit(project.preferences), saved->upperLimit());
    if (!m_request.isWhatIf() && *saved == *table() && asSaved.inputs.lower == configuredWindow().inputs.lower)
        return std::nullopt;
    return m_preview->covers(asSaved) ? asSaved : window();
}

Window PreviewSession::window() const
{
    const WindowInputs configured = configuredWindow().inputs;
    return m_preview->whatIf(m_request.lower.value_or(configured.lower), m_request.upper.value_or(configured.upper));
}

} // namespace dd
