#pragma once

#include "models/viewmodels/UnsavedChanges.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace dd {

/// The one bar that holds all unsaved changes, and says what they will cause. It is hidden while there are none.
class SaveBar : public QWidget
{
    Q_OBJECT
public:
    explicit SaveBar(Workspace& workspace);

signals:
    void saveWanted();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void fill();
    void showChanges();
    void discard();

    Workspace& m_workspace;
    UnsavedChanges m_unsaved;
    QLabel* m_count;
    QLabel* m_gist;
    QPushButton* m_show;
    QPushButton* m_save;
    QTimer m_pause;
};

} // namespace dd
