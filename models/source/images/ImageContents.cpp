#include "models/source/images/ImageContents.h"

namespace dd {

ImageContents ImageContents::read(const Project& project, const QString& table, Image image,
                                  const Cancellation& cancellation)
{
    const auto source = project.openSource(project.sourceOf(project.table(table)), Access::Read, cancellation);
    const ImageObjects objects(SourceTable::resolve(*source, project.table(table)));
    const Dialect& sql = source->dialect();
    ImageContents contents{objects.name(image)};
    const auto info = source->find(objects.place(image));
    if (!info)
        return contents;
    contents.exists = true;
    contents.columns = namesOf(info->columns);
    contents.total = source->scalar("SELECT COUNT(*) FROM " + objects.quoted(image)).integer();
    contents.rows = source->rows(
        sql.limited(QString("SELECT %1 FROM %2").arg(sql.readableList(info->columns), objects.quoted(image)), maxRows));
    return contents;
}

} // namespace dd
