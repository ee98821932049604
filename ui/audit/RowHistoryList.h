#pragma once

#include "models/verify/Trace.h"

#include <QWidget>

namespace dd {

/// A row's versions, newest first, each with its run and the cells that it changed.
class RowHistoryList : public QWidget
{
    Q_OBJECT
public:
    explicit RowHistoryList(const QString& name);

    void showRow(const TracedRow& row);

signals:
    void runWanted(qint64 run);

private:
    void addVersion(const RowVersion& version);
};

} // namespace dd
