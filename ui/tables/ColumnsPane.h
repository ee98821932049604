#pragma once

#include "models/items/Workspace.h"

#include <QWidget>

class QCheckBox;
class QPushButton;

namespace dd {

class Banner;
class CellGrid;

/// The Columns subtab: the source's columns, what each is used for, and which are loaded.
class ColumnsPane : public QWidget
{
    Q_OBJECT
public:
    explicit ColumnsPane(Workspace& workspace);

private:
    class Checklist;

    void fill();
    Columns sourceColumns() const;
    QStringList loadedColumns() const;
    void setLoaded(const QStringList& loaded, bool alsoNewOnes);
    /// The selected one, if it is left out or hashed.
    QString columnToPurge() const;
    void purge();

    Workspace& m_workspace;
    QCheckBox* m_all;
    CellGrid* m_grid;
    QPushButton* m_purge;
};

} // namespace dd
