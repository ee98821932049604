#pragma once

#include "models/source/CaptureMethod.h"
#include "models/source/images/ImageCapture.h"
#include "models/source/window/WindowSource.h"

namespace dd {

/// The source itself compares the window with its image tables, so that unchanged rows never travel. Its triggers have
/// noted the deletes.
class ImageSource final : public WindowSource
{
public:
    explicit ImageSource(const SourceContext& context)
        : WindowSource(context.connection, context.plan), m_context(context), m_images(m_connection, m_plan.table)
    {
    }

    void capture() override;
    bool hasChosenRows() const override { return !m_plan.window.isFull(); }
    std::unique_ptr<RowStream> readDeletedKeys() override;
    void checkIntact() const override { m_images.checkOwner(); }
    void advance(SourceCursor& cursor) const override;
    bool acknowledge() override;

private:
    QString selectRows(LargeValues large) const override;
    Queries queriesForDeletedKeys() const override;
    void updateView() const;

    const SourceContext m_context;
    ImageCapture m_images;
};

} // namespace dd
