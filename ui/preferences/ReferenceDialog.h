#pragma once

#include "models/viewmodels/Workspace.h"

#include <QDialog>

class QComboBox;

namespace dd {

class Banner;

/// Maps the source's own tables and columns in place of Siebel's reference tables.
class ReferenceDialog : public QDialog
{
    Q_OBJECT

public:
    ReferenceDialog(Workspace& workspace, QWidget* parent);

    /// Checks the mappings against the source first.
    void accept() override;

private:
    struct Form {
        QComboBox* table = nullptr;
        QList<QComboBox*> columns;
        Job* lookup = nullptr;
    };

    QWidget* makeForm(Reference reference);
    void showMapping(Reference reference, const ReferenceMapping& mapping);
    void offerTables();
    void offerColumns(Reference reference);
    References typed() const;

    Workspace& m_workspace;
    std::array<Form, allReferences.size()> m_forms;
    Banner* m_banner;
    Job m_catalogue;
    Job m_check;
};

} // namespace dd
