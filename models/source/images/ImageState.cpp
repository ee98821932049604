#include "models/source/images/ImageState.h"

#include "models/core/Wording.h"
#include "models/source/images/ImageInstallation.h"

namespace dd {
namespace {

/// The source still has the token from before the last run, which is right if that run died between its commit and its
/// sync. But then its capture, or a later one that followed from it, has left its mark. A restored source has none.
bool onlyLacksTheSync(const ImageToken& token, const SourceCursor& cursor)
{
    return token.token == cursor.sourceToken && (!cursor.captureToken || token.wasFilledSince(*cursor.captureToken));
}

Message reasonForFullLoad(const CaptureState& state, const std::optional<ImageToken>& token, qint64 losses)
{
    if (state.fault || !token)
        return msg("its image tables must first be set up");
    if (!state.isInStep && token->warehouse)
        return msg("the warehouse and the image tables do not match, as happens when one of them is restored");
    if (!state.isInStep)
        return msg("its change capture script was applied since the last run, or the source was restored");
    if (losses > 0)
        return msg("its triggers could not note every change");
    return {};
}

} // namespace

CaptureState inspectImages(SourceConnection& source, const SourceTable& table, const SourceCursor* cursor,
                           const std::optional<QString>& repositoryId)
{
    const ImageInstallation installed = ImageInstallation::inspect(source, table);
    CaptureState state{.fault = installed.fault(source),
                       .triggerStamps = installed.triggerStamps,
                       .isOutdated = installed.state == ImageInstallation::State::Outdated};
    if (table.info.hasChildren && table.definition.hasExternalLoader())
        state.warnings << Warning{"inheriting-tables",
                                  msg("Other tables inherit from it, and their deletes fire no trigger.")};
    const std::optional<ImageToken> token = state.fault ? std::nullopt : installed.token;
    if (token)
        state.token = token->token;
    if (token && token->warehouse && token->warehouse != repositoryId)
        state.fault = Error::failed(msg("The suffix %1 belongs to another warehouse.").names(table.definition.suffix),
                                    msg("Choose another suffix. If that warehouse is gone for good, take the image "
                                        "tables over: deltadesk-cli scripts --apply --take-over."));
    if (!cursor)
        return state;

    const bool isSynced = state.token == cursor->token;
    state.isInStep = isSynced || (token && onlyLacksTheSync(*token, *cursor));
    if (token && installed.losses > 0)
        state.warnings << Warning{"triggers-lost-keys", lossNotice(installed.losses)};
    state.fullReason = reasonForFullLoad(state, token, installed.losses);
    state.skipsLoadedRows = isSynced && state.fullReason.isEmpty();
    return state;
}

} // namespace dd
