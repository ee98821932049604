#pragma once

#include "models/viewmodels/Workspace.h"

#include <QWidget>

class QLineEdit;

namespace dd {

/// The fields in which limits are typed instead of dragged, and in which another refresh value or time of run is tried.
class WhatIfBar : public QWidget
{
    Q_OBJECT
public:
    explicit WhatIfBar(Workspace& workspace);

private:
    void followSession();
    void tryLimit(QLineEdit* edit);

    Workspace& m_workspace;
    PreviewSession& m_session;
    QLineEdit* m_lower;
    QLineEdit* m_upper;
    QLineEdit* m_refresh;
    QLineEdit* m_asOf;
    QAction* m_refreshCalendar;
    QLineEdit* m_typedIn = nullptr; ///< The field whose text is being tried, and so must not be rewritten.
};

} // namespace dd
