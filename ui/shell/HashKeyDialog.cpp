#include "ui/shell/HashKeyDialog.h"

#include "models/compare/ValueHasher.h"
#include "ui/widgets/Controls.h"

#include <QCheckBox>
#include <QFormLayout>

namespace dd {

HashKeyDialog::HashKeyDialog(Workspace& workspace, LoginStore& logins, QWidget* parent) : QDialog(parent)
{
    setWindowTitle(tr("Hash key"));
    const QString identity = workspace.project().hashKeyIdentity();
    QLineEdit* key = lineEdit("hashKey", tr("Hash key"));
    key->setEchoMode(QLineEdit::Password);
    auto* shows = new QCheckBox(tr("Show it"));
    auto* remember = new QCheckBox(tr("Remember it in the system's keychain"));
    remember->setObjectName("rememberHashKey");
    remember->setChecked(logins.remembers(identity));
    QPushButton* ok = button(tr("OK"), "keepHashKey", this, [=, this, &workspace, &logins] {
        logins.keep(identity, {.password = key->text()}, remember->isChecked());
        workspace.reload();
        accept();
    });
    ok->setDefault(true);
    ok->setEnabled(false);
    connect(key, &QLineEdit::textChanged, ok, [ok](const QString& text) { ok->setEnabled(!text.isEmpty()); });
    connect(shows, &QCheckBox::toggled, key,
            [key](bool shown) { key->setEchoMode(shown ? QLineEdit::Normal : QLineEdit::Password); });

    auto* form = new QFormLayout(this);
    form->addRow(
        hintLabel(tr("Every run needs the same key, so keep a copy of it. Choose a long, random one, because whoever "
                     "guesses it can test which values are behind the hashes. If %1 is set, it is used instead.")
                      .arg(hashKeyVariable)));
    form->addRow(labelFor(tr("Hash key"), key), rowOf({key, shows}));
    form->addRow(QString(), remember);
    form->addRow(rowOf({nullptr, button(tr("Cancel"), "close", this, &QDialog::reject), ok}));
    setMinimumWidth(fontMetrics().averageCharWidth() * 70);
}

} // namespace dd
