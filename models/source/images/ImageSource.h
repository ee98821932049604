#pragma once

#include "models/source/images/ImageCapture.h"
#include "models/source/window/WindowSource.h"

namespace dd {

/// The source itself compares the window with its image tables, so that unchanged rows never travel. Its triggers have
/// noted the deletes.
class ImageSource final : public WindowSource
{
public:
    explicit ImageSource(Transfer& transfer) : WindowSource(transfer), m_images(m_source, m_table) {}

    void capture() override;
    void checkIntact() const override { m_images.checkOwner(); }
    void advance(Checkpoint& checkpoint) const override;
    void acknowledge() override;

private:
    std::optional<QString> selectCaptured() const override;
    QString selectNotedDeletes() const override;
    void updateView() const;

    ImageCapture m_images;
};

} // namespace dd
