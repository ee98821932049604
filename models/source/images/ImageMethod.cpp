#include "models/source/images/ImageMethod.h"

#include "models/core/Result.h"
#include "models/core/Wording.h"
#include "models/source/images/CaptureView.h"
#include "models/source/images/ImageInstallation.h"
#include "models/source/images/ImageSource.h"
#include "models/source/images/ImageState.h"
#include "models/source/images/PendingInImages.h"

#include <QRegularExpression>

namespace dd {
namespace {

void checkCaptureView(SetupCheck& check, const Project& project, SourceConnection& source, const SourceTable& table,
                      const QString& repositoryId)
{
    const CaptureView view(source, table, repositoryId);
    const auto error = errorOf([&] { view.rehearse(); });
    if (!error)
        return;
    const bool lacksRight = error->side != Side::None;
    const QStringList grants = ImageDialect::of(*table.sql)->grantsOnImageSchema(table.captureSchema, source.account());
    check.reportProblem(table.definition.hasExternalLoader() && (lacksRight || view.showsOtherImages()),
                        viewWarning(project, table.definition, *error).text(),
                        lacksRight ? grants.value(0) : QString());
}

class ImageMethod final : public CaptureMethod
{
public:
    std::unique_ptr<ChangeSource> beginRun(const SourceContext& context) const override
    {
        return std::make_unique<ImageSource>(context);
    }

    std::unique_ptr<PendingChanges> pendingChanges(SourceConnection& source, const SourcePlan& plan) const override
    {
        if (!plan.capture.token || plan.capture.fault || plan.window.isFull())
            return std::make_unique<PendingChanges>(source, plan.table);
        return std::make_unique<PendingInImages>(source, plan.table, plan.capture.skipsLoadedRows);
    }

    bool keepsStateInSource() const override { return true; }

    void checkSuits(const SourceTable& table) const override
    {
        const bool notesLosses = ImageDialect::of(*table.sql)->traits.triggersNoteLosses;
        if (table.info.isView)
            throw Error::failed(msg("A view cannot have a delete trigger, so it cannot have an IMG suffix."));
        if (notesLosses && findColumn(table.key, lossColumn))
            throw Error::failed(
                msg("The column %1 has the same name as one of the image tables' own columns.").names(lossColumn));
        const auto isTemporal = [](const Column& column) { return column.type.isTemporal(); };
        if (!table.sql->capture.placesAnyValue && !std::ranges::all_of(table.delta, isTemporal))
            throw Error::failed(msg("On %1, a table with an IMG suffix needs a change column of a date or time type.")
                                    .names(table.sql->name()));
    }

    /// Such a table may well have been migrated.
    void explainMissingTable(Error& error, SourceConnection& source, const TableDefinition& table) const override
    {
        if (const qint64 losses = lossesOf(source, table); losses > 0)
            error.cause += ' ' + lossNotice(losses);
        error.addAdvice(msg("If the application has renamed it, change the table's settings to match and apply its "
                            "change capture script; the next run is then a full load."));
    }

    CaptureState inspect(const CaptureInquiry& inquiry) const override
    {
        return inspectImages(inquiry.source, inquiry.table, inquiry.cursor, inquiry.repositoryId);
    }

    void checkRights(SetupCheck& check, SourceConnection& source, const SourceTable& table) const override
    {
        const ImageObjects objects(table);
        const QString keyColumn = table.sql->quote(table.key.front().name);
        check.tryWriting(source, objects.quoted(Image::Incremental), keyColumn);
        check.tryWriting(source, objects.quoted(Image::Reference), keyColumn);
        check.tryWriting(source, objects.quoted(Image::Deletes), keyColumn, table.sql->list(table.key));
        check.tryWriting(source, objects.quoted(Image::Token), "TOKEN");
    }

    void checkSetup(SetupCheck& check, const Project& project, SourceConnection& source, const SourceTable& table,
                    const CaptureState& state, const QString& repositoryId) const override
    {
        checkRights(check, source, table);
        if (project.buildsViews)
            checkCaptureView(check, project, source, table, repositoryId);
        if (const QString risk = stampOnlyRisk(table.definition); !risk.isEmpty())
            check.reportProblem(false, risk);
        if (state.isOutdated)
            check.reportProblem(false,
                                tr("Its triggers are from an earlier release. After a migration, they can make the "
                                   "application's statements fail. Apply its script, which causes no full load."));
    }

    std::vector<CaptureTable> tablesOf(const SourceTable& table) const override
    {
        const ImageObjects objects(table);
        std::vector<CaptureTable> tables;
        for (const auto& [image, letter] :
             {std::pair(Image::Incremental, "I"), {Image::Reference, "R"}, {Image::Deletes, "D"}})
            tables.push_back({letter, tr("%1 image").arg(letter), objects.place(image), image == Image::Deletes});
        return tables;
    }

    QString namesOfTables(const TableDefinition& table) const override
    {
        return "S_ETL_*_IMG_" + table.suffix.toUpper();
    }

    QString suffixIn(const QString& tableName) const override
    {
        static const QRegularExpression imageTable(R"(\AS_ETL_[IRDT]_IMG_(\w+)\z)",
                                                   QRegularExpression::CaseInsensitiveOption);
        return imageTable.match(tableName).captured(1);
    }

    QString textOf(CaptureRemark remark) const override
    {
        switch (remark) {
        case CaptureRemark::AlreadyLoaded:
            return tr("Already loaded: the R image has its version and timestamp");
        case CaptureRemark::HiddenChange:
            return tr("Neither its version nor its timestamp changed, so the R image hides it");
        case CaptureRemark::RemovedFromTarget:
            return tr("The R image has it as loaded, so it was removed from the warehouse afterwards.");
        case CaptureRemark::OnlyTraceLeft:
            return tr("is in neither database now, but the image tables show that it existed and was deleted.");
        case CaptureRemark::KeyMayRemain:
            return tr("The image tables in the source may still have its key. %1");
        case CaptureRemark::ColumnRemains:
            return tr("The image tables in the source need %1 to find changes, so they keep it.");
        }
        Q_UNREACHABLE();
    }
};

} // namespace

const CaptureMethod& imageMethod()
{
    static const ImageMethod method;
    return method;
}

} // namespace dd
