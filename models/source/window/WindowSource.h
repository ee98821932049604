#pragma once

#include "models/diff/KeyComparison.h"
#include "models/pipeline/RowPipeline.h"
#include "models/source/ChangeSource.h"

namespace dd {

/// The changes are the rows in the plan's window. They are read from one snapshot, with what is needed to find deletes.
class WindowSource : public ChangeSource
{
public:
    explicit WindowSource(Transfer& transfer)
        : m_transfer(transfer), m_plan(transfer.plan), m_table(transfer.plan.source), m_source(transfer.source())
    {
    }

    bool isComplete() const override { return m_plan.window.isFull(); }
    DeleteInput deleteInput() const override;
    bool comesInKeyOrder() const override;
    Counts read(const ChangeSink& sink) override;
    void advance(Checkpoint& checkpoint) const override;

protected:
    /// A query for the rows that the source itself has chosen, if it has. They are then taken whatever their stamps.
    virtual std::optional<QString> selectCaptured() const { return std::nullopt; }
    /// A query for the keys that a trigger has noted as deleted.
    virtual QString selectNotedDeletes() const { return {}; }

    Transfer& m_transfer;
    const TablePlan& m_plan;
    const SourceTable& m_table;
    SourceConnection& m_source;
    const QString m_token = randomToken(); ///< That of the next checkpoint.

private:
    bool comparesKeys() const;
    RowPipeline rowReader() const;
    Queries likelyQueries() const;
    void checkSnapshot() const;
    Counts copySuspectRows(const ChangeSink& sink);
    Counts copyRows(const ChangeSink& sink, KeyComparison* keys);
    qint64 copyMissingRows(const ChangeSink& sink, KeyComparison& keys);
    void copyGoneKeys(const ChangeSink& sink, KeyComparison& keys);
    void copyNotedDeletes(const ChangeSink& sink);

    std::optional<qint64> m_goneKeys; ///< Once keys have been compared.
};

} // namespace dd
