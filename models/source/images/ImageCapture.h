#pragma once

#include "models/source/images/CaptureSql.h"
#include "models/source/images/ImageInstallation.h"

namespace dd {

/// The capture and the sync of a run. Use one object for one run of one table.
class ImageCapture
{
public:
    /// Both must outlive it.
    ImageCapture(SourceConnection& source, const SourceTable& table)
        : m_source(source), m_table(table), m_sql(source.dialect()), m_traits(ImageDialect::of(m_sql)->traits),
          m_objects(table)
    {
    }

    struct Request {
        QString warehouse;
        QString run;       ///< An ImageToken::markOfRun().
        QString seenToken; ///< When the run was planned.
        Window window;
        bool trustsReference = false;
    };
    /// Notes the entries in the delete image, and fills the incremental image.
    void capture(const Request& request);
    /// Throws if another run has filled the incremental image since capture().
    void checkOwner() const;
    /// Moves the incremental image into the reference image, prunes the reference image to the values after
    /// `nextAfter`, removes the noted entries and stores `token`. Returns false, having done nothing, if another run
    /// has filled the incremental image.
    bool sync(const QString& token, std::optional<Position> nextAfter);

private:
    void noteEntries();
    void removeNotedEntries();

    SourceConnection& m_source;
    const SourceTable& m_table;
    const SourceDialect& m_sql;
    ImageTraits m_traits;
    ImageObjects m_objects;
    Request m_request;
    /// Runs of consecutive entry numbers, both ends included. A gap may be an entry that is not yet committed.
    std::vector<std::pair<qint64, qint64>> m_noted;
};

} // namespace dd
