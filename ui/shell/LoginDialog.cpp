#include "ui/shell/LoginDialog.h"

#include "ui/widgets/Banner.h"
#include "ui/widgets/Controls.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>

namespace dd {

LoginDialog::LoginDialog(Workspace& workspace, LoginStore& logins, const Endpoint& server, Side side, QWidget* parent)
    : QDialog(parent)
{
    setWindowTitle(side == Side::Source ? tr("Log in to the source") : tr("Log in to the warehouse"));
    QLineEdit* user = lineEdit("loginUser", tr("User"), server.user);
    QLineEdit* password = lineEdit("loginPassword", tr("Password"));
    password->setEchoMode(QLineEdit::Password);
    auto* remember = new QCheckBox(tr("Remember it in the system's keychain"));
    remember->setObjectName("rememberLogin");
    remember->setChecked(logins.remembers(server.identity()));
    auto* problem = new Banner("loginProblem");
    auto* job = new Job(this);

    QPushButton* logIn = button(tr("Log in"), "logIn", this, [=, this, &workspace, &logins] {
        const Login login{user->text().trimmed(), password->text()};
        problem->say(Health::Pending, tr("Logging in…"));
        job->start(
            [trial = server.with(login), side](const Job::Link& link) {
                if (side == Side::Source)
                    trial.openSource(Access::Read, link.cancellation);
                else
                    trial.openWarehouse(Access::Read, link.cancellation);
            },
            [=, this, &workspace, &logins] {
                logins.keep(server.identity(), login, remember->isChecked());
                workspace.reload();
                accept();
            });
    });
    logIn->setDefault(true);
    connect(job, &Job::busyChanged, logIn, &QWidget::setDisabled);
    connect(job, &Job::failed, this, [=](const Error& error) { problem->say(Health::Bad, error.cause.text()); });

    auto* form = new QFormLayout(this);
    form->addRow(headingLabel(server.label(), 1.2));
    form->addRow(hintLabel(tr("Use the project's account or your own. Nothing here goes into the project file.")));
    form->addRow(labelFor(tr("User"), user), user);
    form->addRow(labelFor(tr("Password"), password), password);
    form->addRow(QString(), remember);
    form->addRow(problem);
    form->addRow(rowOf({nullptr, button(tr("Cancel"), "close", this, &QDialog::reject), logIn}));
    password->setFocus();
    setMinimumWidth(fontMetrics().averageCharWidth() * 70);
}

} // namespace dd
