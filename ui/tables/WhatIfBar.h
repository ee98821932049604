#pragma once

#include "models/viewmodels/Workspace.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QPushButton;

namespace dd {

/// The fields in which other limits, another refresh value or another time of run are tried. It is tinted while any is.
class WhatIfBar : public QWidget
{
    Q_OBJECT
public:
    /// `tools` go at the end of its first row, and `sentence` under it.
    WhatIfBar(Workspace& workspace, std::initializer_list<QWidget*> tools, QWidget* sentence);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void followSession();
    void tryLimit(QLineEdit* edit);

    void reset();

    Workspace& m_workspace;
    PreviewSession& m_session;
    QLineEdit* m_lower;
    QLineEdit* m_upper;
    QLineEdit* m_refresh;
    QLineEdit* m_asOf;
    QAction* m_refreshCalendar;
    QWidget* m_moments;
    QPushButton* m_apply;
    QPushButton* m_reset;
    bool m_isTinted = false;
    QLineEdit* m_typedIn = nullptr; ///< The field whose text is being tried, and so must not be rewritten.
};

} // namespace dd
