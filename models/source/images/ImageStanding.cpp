#include "models/source/images/ImageStanding.h"

namespace dd {
namespace {

/// The source still has the token from before the last run, which is right if that run died between its commit and its
/// sync. But then its capture, or a later one that followed from it, has left its mark. A restored source has none.
bool onlyLacksTheSync(const ImageToken& token, const Checkpoint& checkpoint)
{
    return token.token == checkpoint.sourceToken
           && (!checkpoint.captureToken || token.wasFilledSince(*checkpoint.captureToken));
}

QString reasonForFullLoad(const CaptureState& images, qint64 losses)
{
    if (images.fault || !images.token)
        return tr("its image tables must first be set up");
    if (!images.inStep && images.token->warehouse)
        return tr("the warehouse and the image tables are out of step, as after a restore of either");
    if (!images.inStep)
        return tr("its change capture script was applied since the last run, or the source was restored");
    if (losses > 0)
        return tr("its triggers could not note every change");
    return {};
}

} // namespace

CaptureState CaptureState::read(SourceConnection& source, const SourceTable& table,
                                const std::optional<Checkpoint>& checkpoint, const std::optional<QString>& warehouse)
{
    const ImageInstallation installed = ImageInstallation::inspect(source, table);
    CaptureState images{.fault = installed.fault(source),
                        .triggerStamps = installed.triggerStamps,
                        .hasOutdatedTriggers = installed.state == ImageInstallation::State::Outdated};
    if (!images.fault)
        images.token = installed.token;

    const auto& token = images.token;
    if (token && token->warehouse && token->warehouse != warehouse)
        images.fault = Error::failed(tr("The suffix %1 belongs to another warehouse.").arg(table.definition.suffix),
                                     tr("Choose another suffix. If that warehouse is gone for good, take the image "
                                        "tables over: deltadesk-cli scripts --apply --take-over."));
    if (!checkpoint)
        return images;

    const bool isSynced = token && token->token == checkpoint->token;
    images.inStep = isSynced || (token && onlyLacksTheSync(*token, *checkpoint));
    if (token && installed.losses > 0)
        images.warnings << lossNotice(installed.losses);
    images.fullReason = reasonForFullLoad(images, installed.losses);
    images.trustsReference = isSynced && images.fullReason.isEmpty();
    return images;
}

} // namespace dd
