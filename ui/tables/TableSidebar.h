#pragma once

#include "models/viewmodels/Workspace.h"

#include <QWidget>

class QLineEdit;

namespace dd {

class SideList;

/// The other tables beside the open one, with those that need attention first.
class TableSidebar : public QWidget
{
    Q_OBJECT
public:
    explicit TableSidebar(Workspace& workspace);

signals:
    void overviewWanted();

protected:
    void showEvent(QShowEvent*) override { fill(); }

private:
    struct Entry {
        QString text; ///< A table's name, or a heading.
        bool isHeading = false;
    };

    void fill();

    Workspace& m_workspace;
    QLineEdit* m_filter;
    SideList* m_list;
    std::vector<Entry> m_entries;
    QTimer m_pause;
};

} // namespace dd
