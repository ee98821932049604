#include "models/source/images/ImageSource.h"

#include "models/core/Result.h"
#include "models/core/Wording.h"
#include "models/source/images/CaptureSql.h"
#include "models/source/images/CaptureView.h"
#include "models/source/images/ImageInstallation.h"

namespace dd {

void ImageSource::capture()
{
    const auto follows = m_plan.capture.isInStep ? m_context.cursor.captureToken : std::nullopt;
    m_images.capture({.warehouse = m_context.repositoryId,
                      .run = ImageToken::markOfRun(m_context.run, m_token, follows),
                      .seenToken = m_plan.capture.token.value(),
                      .window = m_plan.window,
                      .trustsReference = m_plan.capture.skipsLoadedRows});
    updateView();
}

/// Only an external loader reads the view, so a failure here is mostly no more than a warning.
void ImageSource::updateView() const
{
    const TableDefinition& table = m_plan.table.definition;
    const CaptureView view(m_connection, m_plan.table, m_context.repositoryId);
    const auto error = errorOf([&] {
        if (m_context.project.buildsViews)
            view.build(m_plan.window.isFull());
        else
            view.remove();
    });
    if (!error)
        return;
    const bool isWorthAnotherTry = error->kind == Error::Kind::Passing && error->sign != Error::Sign::LockWait;
    const bool showsWrongRows = error->side != Side::None || view.showsOtherImages();
    if (isWorthAnotherTry || (showsWrongRows && table.hasExternalLoader()))
        throw Error(*error);
    m_context.log.warn({viewWarning(m_context.project, table, *error)});
}

QString ImageSource::selectRows(LargeValues large) const
{
    return hasChosenRows() ? CaptureSql(m_plan.table).selectCaptured() : WindowSource::selectRows(large);
}

Queries ImageSource::queriesForDeletedKeys() const
{
    return {{.sql = CaptureSql(m_plan.table).selectDeletedKeys(), .isStreamed = true}};
}

std::unique_ptr<RowStream> ImageSource::readDeletedKeys()
{
    return m_connection.stream(CaptureSql(m_plan.table).selectDeletedKeys());
}

void ImageSource::advance(SourceCursor& cursor) const
{
    cursor.token = m_token;
    cursor.sourceToken = m_plan.capture.token;
    cursor.captureToken = m_token;
}

/// The rows are loaded whatever happens here: the next run can tell from the tokens that the sync was left out.
bool ImageSource::acknowledge()
{
    const Connection::Uninterrupted shield(m_connection);
    const auto error = errorOf([&] {
        if (!m_images.sync(m_token, m_plan.window.nextAfter()))
            throw Error::failed(msg("Another run has filled the image tables in the meantime."));
    });
    if (error)
        m_context.log.warn({Warning{
            "images-not-synced",
            msg("The rows are loaded, but the image tables were not brought up to date. The next run will do that. %1")
                .arg(error->message())}});
    return !error;
}

} // namespace dd
