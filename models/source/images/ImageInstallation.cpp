#include "models/source/images/ImageInstallation.h"

#include "models/core/Result.h"

namespace dd {
namespace {

/// Runs `read`, and returns the Error if the account may not.
std::optional<Error> deniedBy(const std::function<void()>& read)
{
    auto error = errorOf(read);
    if (error && error->kind != Error::Kind::Failed)
        throw Error(*error);
    return error;
}

Error takenByTable(const ImageObjects& objects, const QString& table)
{
    return Error::failed(msg("The suffix %1 is in use for the table %2 in this source.").names(objects.suffix(), table),
                         msg("Choose another suffix, or first undo that table's script."));
}

Error takenByOthers(const ImageObjects& objects)
{
    return Error::failed(msg("The source has image tables with the suffix %1 that DeltaDesk did not make, or that this "
                             "account may not read.")
                             .names(objects.suffix()),
                         msg("Choose another suffix."));
}

/// Empty if the image tables are there and fit.
Message flawInTables(SourceConnection& source, const SourceTable& table, ImageInstallation& installation)
{
    const ImageObjects objects(table);
    if (!installation.use.tokenTable)
        return msg("The image table %1 does not exist.").names(objects.name(Image::Token));
    for (const Image image : {Image::Deletes, Image::Incremental, Image::Reference}) {
        const auto info = source.find(objects.place(image));
        if (!info)
            return msg("The image table %1 does not exist.").names(objects.name(image));
        if (image == Image::Deletes && !installation.readFault)
            installation.readFault = deniedBy([&] { installation.losses = lossesIn(source, *info); });
        for (const Column& column : image == Image::Deletes ? table.key : ImageObjects::imageColumns(table)) {
            const Column* found = table.sql->columnMeantBy(column.name, info->columns);
            if (!found || !found->type.holds(column.type))
                return msg("The image table %1 does not fit the column %2.").names(objects.name(image), column.name);
        }
    }
    if (!installation.token && !installation.readFault)
        return msg("The token table %1 must have exactly one row.").names(objects.name(Image::Token));
    return {};
}

/// Empty if each is there and enabled, in either format.
Message flawInTriggers(SourceConnection& source, const SourceTable& table, ImageInstallation& installation)
{
    const auto images = ImageDialect::of(*table.sql);
    TriggerSpec spec = ImageObjects(table).triggerSpec(table);
    const std::vector<Trigger> current = images->deleteTriggers(spec);
    spec.format = 1;
    const std::vector<Trigger> first = images->deleteTriggers(spec);
    const std::vector<Trigger> installed = source.triggers(table.info.place);
    for (std::size_t i = 0; i < current.size(); ++i) {
        const QString& name = current[i].name;
        const auto found = std::ranges::find(installed, name, &Trigger::name);
        if (found == installed.end())
            return msg("The trigger %1 is missing or disabled, so deletes may have gone unnoticed.").names(name);
        const auto is = [&](const Trigger& expected) {
            return found->definition.simplified().contains(expected.definition.simplified());
        };
        const bool isCurrent = is(current[i]);
        if (!isCurrent && !is(first[i]))
            return msg("The trigger %1 no longer fits the table's keys.").names(name);
        if (!isCurrent)
            installation.state = ImageInstallation::State::Outdated;
        installation.triggerStamps[name + (isCurrent ? "/2" : "/1")] = found->stamp;
    }
    return {};
}

} // namespace

QString ImageToken::markOfRun(qint64 run, const QString& token, const std::optional<QString>& follows)
{
    return QString("%1/%2/%3").arg(QString::number(run), token, follows.value_or(QString()));
}

std::optional<ImageToken> ImageToken::read(SourceConnection& source, const ImageObjects& objects)
{
    const auto rows = source.rows("SELECT WAREHOUSE_ID, TOKEN, FILLED_BY FROM " + objects.quoted(Image::Token));
    if (rows.size() != 1)
        return std::nullopt;
    return ImageToken{rows[0][0].optionalText(), rows[0][1].text(), rows[0][2].optionalText()};
}

SuffixUse SuffixUse::find(SourceConnection& source, const ImageObjects& objects, const TableName& base)
{
    SuffixUse use{.tokenTable = source.find(objects.place(Image::Token))};
    bool areDeltaDesks = use.tokenTable && findColumn(use.tokenTable->columns, "BASE_TABLE");
    if (!use.tokenTable) {
        const auto deletes = source.find(objects.place(Image::Deletes));
        use.hasOtherImages =
            deletes || source.find(objects.place(Image::Incremental)) || source.find(objects.place(Image::Reference));
        if (!use.hasOtherImages)
            return use;
        areDeltaDesks = deletes && findColumn(deletes->columns, "ETL_ENTRY_NUM");
    }
    if (!areDeltaDesks) {
        use.refusal = takenByOthers(objects);
        return use;
    }
    const bool unreadable = use.tokenTable && deniedBy([&] {
                                use.recordedBase =
                                    source.scalar("SELECT BASE_TABLE FROM " + objects.quoted(Image::Token)).text();
                            });
    const Qt::CaseSensitivity cases = source.dialect().traits.isCaseSensitive ? Qt::CaseSensitive : Qt::CaseInsensitive;
    const QString recordedName = base.schema.isEmpty() ? TableName::parse(use.recordedBase).name : use.recordedBase;
    const bool namesBase =
        use.recordedBase.compare(base.text(), cases) == 0 || recordedName.compare(base.text(), cases) == 0;
    if (namesBase)
        return use;

    // The table may have been renamed since. Its trigger has then gone with it.
    const auto triggers = source.triggers(base);
    if (std::ranges::count(triggers, objects.deleteTriggerName(), &Trigger::name) > 0)
        return use;
    if (const auto recorded = use.recordedBase.isEmpty() ? std::nullopt : source.describe(use.recordedBase)) {
        use.refusal = takenByTable(objects, recorded->name);
    } else if (const QString other =
                   source.tableWithTrigger(objects.deleteTriggerName(), objects.place(Image::Deletes).schema);
               !other.isEmpty()) {
        use.refusal = takenByTable(objects, other);
    } else if (unreadable) {
        use.refusal = takenByOthers(objects);
    }
    return use;
}

ImageInstallation ImageInstallation::inspect(SourceConnection& source, const SourceTable& table)
{
    const ImageObjects objects(table);
    ImageInstallation installation{.state = State::Current, .use = SuffixUse::find(source, objects, table.info.place)};
    const SuffixUse& use = installation.use;
    if (use.refusal) {
        installation.state = State::Taken;
        return installation;
    }
    if (use.tokenTable)
        installation.readFault = deniedBy([&] { installation.token = ImageToken::read(source, objects); });
    installation.flaw = flawInTables(source, table, installation);
    if (installation.flaw.isEmpty())
        installation.flaw = flawInTriggers(source, table, installation);
    if (!installation.flaw.isEmpty())
        installation.state = use.tokenTable || use.hasOtherImages ? State::Broken : State::Missing;
    return installation;
}

std::optional<Error> ImageInstallation::fault(SourceConnection& source) const
{
    if (use.refusal)
        return use.refusal;
    if (!flaw.isEmpty()) {
        Error error = Error::failed(
            losses > 0 ? flaw + ' ' + lossNotice(losses) : flaw,
            msg("Install the table's image tables with its change capture script. The next run is then a full load.")
                + commandHint("deltadesk-cli scripts PROJECT --apply"));
        error.sign = Error::Sign::NeedsScript;
        return error;
    }
    if (readFault)
        throw Error(*readFault);
    if (const Message hindrance = source.captureFault(); !hindrance.isEmpty())
        return Error::failed(hindrance);
    return std::nullopt;
}

qint64 lossesIn(SourceConnection& source, const TableInfo& deleteImage)
{
    if (!findColumn(deleteImage.columns, lossColumn))
        return 0;
    return source.scalar(QString("SELECT COUNT(%1) FROM %2").arg(lossColumn, source.dialect().table(deleteImage.place)))
        .integer();
}

qint64 lossesOf(SourceConnection& source, const TableDefinition& table)
{
    const auto base = source.describe(table.sourceTable());
    const ImageObjects objects(
        source.dialect(), table.suffix,
        ImageObjects::schemaFor(source, base ? base->place : TableName::parse(table.sourceTable())));
    const auto deletes = source.find(objects.place(Image::Deletes));
    qint64 losses = 0;
    if (deletes)
        deniedBy([&] { losses = lossesIn(source, *deletes); });
    return losses;
}

Message lossNotice(qint64 losses)
{
    return countedMsg(losses,
                      "Since a change of its schema, the triggers could not note the key in %1 delete or update.",
                      "Since a change of its schema, the triggers could not note the keys in %1 deletes or updates.");
}

} // namespace dd
