#include "ui/execution/SecretsForm.h"

#include "models/admin/EnvironmentFile.h"
#include "models/core/Result.h"
#include "ui/widgets/Banner.h"
#include "ui/widgets/Controls.h"

#include <QDesktopServices>
#include <QDir>
#include <QStandardPaths>

namespace dd {

SecretsForm::SecretsForm(const Workspace& workspace)
    : m_workspace(workspace), m_fileRow(new QWidget), m_path(lineEdit("secretsFile", tr("Secrets file"))),
      m_variables(plainLabel({}, "secretVariables")), m_problem(new Banner("secretsProblem"))
{
    // Not beside the project, whose folder is often shared or under version control.
    m_path->setText(QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) + "/deltadesk/"
                    + workspace.project().title() + ".env");
    m_variables->setWordWrap(true);
    m_variables->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_fileRow->setLayout(rowOf({labelFor(tr("Secrets file"), m_path), m_path,
                                primary(button(tr("Open it to fill in…"), "openSecrets", this, &SecretsForm::openFile)),
                                button(tr("Check again"), "checkSecrets", this, &SecretsForm::check)}));
    m_fileRow->layout()->setContentsMargins({});

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(12);
    layout->addWidget(m_fileRow);
    layout->addWidget(m_variables);
    layout->addWidget(m_problem);
    layout->addStretch();
    connect(m_path, &QLineEdit::editingFinished, this, &SecretsForm::check);
}

QString SecretsForm::path() const
{
    QString typed = m_path->text().trimmed();
    return QDir(m_workspace.project().folder)
        .absoluteFilePath(typed.startsWith("~/") ? typed.replace(0, 1, QDir::homePath()) : typed);
}

QString SecretsForm::existingFile() const
{
    return QFileInfo(path()).isFile() ? path() : QString();
}

bool SecretsForm::check()
{
    QMap<QString, QString> present;
    const auto error = errorOf([&] {
        if (!existingFile().isEmpty())
            present = readEnvironmentFile(path());
    });
    m_problem->sayError(error);

    QStringList lines;
    for (const QString& variable : secretVariablesOf(m_workspace.project())) {
        const bool isSet = !present.value(variable).isEmpty() || !present.value(variable + "_FILE").isEmpty();
        lines << (isSet ? "✓ " + tr("%1 is in the file.") : "○ " + tr("%1 is not in the file yet.")).arg(variable);
    }
    if (lines.isEmpty())
        lines << tr("This project needs no secret, so you can go on.");
    else
        lines << QString()
              << tr("An account that logs in without a password needs no line. The last step tries the file out.");
    m_variables->setText(lines.join('\n'));
    return !error;
}

void SecretsForm::openFile()
{
    const auto error = errorOf([this] {
        QDir().mkpath(QFileInfo(path()).path());
        prepareEnvironmentFile(path(), secretVariablesOf(m_workspace.project()));
    });
    check();
    if (error)
        m_problem->sayError(error);
    else if (!QDesktopServices::openUrl(QUrl::fromLocalFile(path())))
        m_problem->say(Health::Warning,
                       tr("The file is ready, but no editor opened it. Open %1 in a text editor.").arg(path()));
}

} // namespace dd
