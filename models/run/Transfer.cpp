#include "models/run/Transfer.h"

namespace dd {

qint64 transferRows(std::unique_ptr<RowStream> rows, RowPipeline& pipeline, TargetLoad& load,
                    const std::function<bool(Row&)>& shouldSend)
{
    qint64 sent = 0;
    const std::unique_ptr<BatchWriter> writer = load.openRows();
    pipeline.passRows(std::move(rows), [&](Batch batch) {
        if (shouldSend)
            batch = keepRows(batch, shouldSend);
        writer->write(batch);
        sent += std::ssize(batch);
    });
    writer->finish();
    return sent;
}

void transferDeletedKeys(ChangeSource& source, const RowPipeline& pipeline, TargetLoad& load)
{
    const std::unique_ptr<BatchWriter> writer = load.openDeletes(DeleteInput::DeletedKeys);
    pipeline.passKeys(source.readDeletedKeys(), [&](Batch keys) { writer->write(keys); });
    writer->finish();
}

void transferSpooledRows(RowSpool& rows, TargetLoad& load)
{
    const std::unique_ptr<BatchWriter> writer = load.openRows();
    rows.forEach([&](Row& row) {
        row.emplace_back();
        writer->write({&row, 1});
    });
    writer->finish();
}

void transferSpooledDeletes(RowSpool& deletes, DeleteInput form, TargetLoad& load)
{
    const std::unique_ptr<BatchWriter> writer = load.openDeletes(form);
    deletes.forEach([&](Row& row) { writer->write({&row, 1}); });
    writer->finish();
}

} // namespace dd
