#pragma once

#include "models/project/Project.h"
#include "models/source/images/ImageObjects.h"

namespace dd {

/// The first rows of an image table, for browsing.
struct ImageContents {
    static constexpr qint64 maxRows = 20'000;

    static ImageContents read(const Project& project, const QString& table, Image image,
                              const Cancellation& cancellation = {});

    QString name;
    bool exists = false;
    QStringList columns;
    std::vector<Row> rows;
    qint64 total = 0;
};

} // namespace dd
