#pragma once

#include "models/viewmodels/Workspace.h"

#include <QWidget>

class QLabel;
class QLineEdit;

namespace dd {

class Banner;

/// The file from which a scheduled run takes its secrets, and which of them it has. It never writes a secret itself.
class SecretsForm : public QWidget
{
    Q_OBJECT
public:
    explicit SecretsForm(const Workspace& workspace);

    /// Empty if there is no such file.
    QString existingFile() const;
    /// Reads the file again. Returns false if it cannot be used.
    bool check();

private:
    QString path() const;
    void openFile();

    const Workspace& m_workspace;
    QWidget* m_fileRow;
    QLineEdit* m_path;
    QLabel* m_variables;
    Banner* m_problem;
};

} // namespace dd
