#include "models/source/images/ImageSource.h"

#include "models/core/Result.h"
#include "models/source/images/CaptureView.h"

namespace dd {

void ImageSource::capture()
{
    m_transfer.progress.begin(Step::Capture);
    const auto follows = m_plan.images.inStep ? m_plan.checkpoint.value().captureToken : std::nullopt;
    m_images.capture({.warehouse = m_transfer.repositoryId,
                      .run = ImageToken::markOfRun(m_transfer.run, m_token, follows),
                      .seenToken = m_plan.images.seenToken().value(),
                      .window = m_plan.window,
                      .trustsReference = m_plan.images.trustsReference});
    updateView();
}

/// Only an external program reads the view, so a failure here is mostly no more than a warning.
void ImageSource::updateView() const
{
    const CaptureView view(m_source, m_table, m_transfer.repositoryId);
    const auto error = errorOf([&] {
        if (m_transfer.project.buildsViews)
            view.build(isComplete());
        else
            view.remove();
    });
    if (!error)
        return;
    const bool isWorthAnotherTry = error->kind == Error::Kind::Passing && error->sign != Error::Sign::LockWait;
    const bool showsWrongRows = error->side != Side::None || view.showsOtherImages();
    if (isWorthAnotherTry || (showsWrongRows && m_table.definition.hasExternalLoader()))
        throw Error(*error);
    m_transfer.progress.warn({viewWarning(m_transfer.project, m_table.definition, *error)});
}

std::optional<QString> ImageSource::selectCaptured() const
{
    if (isComplete())
        return std::nullopt;
    return CaptureSql(m_table).selectCaptured();
}

QString ImageSource::selectNotedDeletes() const
{
    return CaptureSql(m_table).selectDeletedKeys();
}

void ImageSource::advance(Checkpoint& checkpoint) const
{
    WindowSource::advance(checkpoint);
    checkpoint.sourceToken = m_plan.images.seenToken();
    checkpoint.captureToken = m_token;
}

/// The rows are loaded whatever happens here: the next run can tell from the tokens that the sync was left out.
void ImageSource::acknowledge()
{
    m_transfer.progress.begin(Step::Sync);
    const Connection::Uninterrupted shield(m_source);
    const auto error = errorOf([&] {
        if (!m_images.sync(m_token, m_plan.window.nextAfter()))
            throw Error::failed(tr("Another run has filled them meanwhile."));
    });
    if (error) {
        m_transfer.progress.warn(
            {tr("The rows are loaded, but the image tables were not synced; the next run makes up for it. %1")
                 .arg(error->text())});
        return;
    }
    // Without this note, a restore of the source to the middle of this very run would go unnoticed, and no more.
    const Connection::Uninterrupted repositoryShield(m_transfer.warehouse().repository());
    errorOf([this] { m_transfer.databases.repository().noteSynced(m_table.definition.checkpointKey(), m_token); });
}

} // namespace dd
