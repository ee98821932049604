#include "ui/shell/SaveBar.h"

#include "models/project/PrivateColumns.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Prompts.h"

#include <QPainter>
#include <QPlainTextEdit>

namespace dd {

SaveBar::SaveBar(Workspace& workspace)
    : m_workspace(workspace), m_count(headingLabel({}, 1)), m_gist(plainLabel({}, "unsavedGist")),
      m_show(asLink(button(tr("Show the changes"), "showChanges", this, &SaveBar::showChanges))),
      m_save(primary(button(tr("Save"), "saveChanges", this, &SaveBar::saveWanted)))
{
    setObjectName("saveBar");
    m_count->setObjectName("unsavedCount");
    m_gist->setWordWrap(true);
    QPalette onDark;
    onDark.setColor(QPalette::WindowText, Qt::white);
    onDark.setColor(QPalette::Link, QColor(0x9cc9fa));
    onDark.setColor(QPalette::Button, QColor(0x39404d));
    for (QWidget* widget : std::initializer_list<QWidget*>{m_count, m_gist, m_show})
        widget->setPalette(onDark);

    QHBoxLayout* row =
        rowOf({m_count, m_gist, m_show, button(tr("Discard"), "discardChanges", this, &SaveBar::discard), m_save});
    row->setStretch(1, 1);
    row->setSpacing(10);
    row->setContentsMargins(20, 8, 16, 8);
    setLayout(row);
    hide();

    m_pause.setSingleShot(true);
    connect(&m_pause, &QTimer::timeout, this, &SaveBar::fill);
    const auto fillSoon = [this] { m_pause.start(0); };
    for (const auto signal : {&ProjectDocument::changed, &ProjectDocument::saved})
        connect(&workspace.document(), signal, this, fillSoon);
    for (const auto signal : {&Workspace::draftsChanged, &Workspace::abilitiesChanged})
        connect(&workspace, signal, this, fillSoon);
    connect(&workspace.previewSummaries(), &PreviewSummaries::changed, this,
            [this] { // They tell how large a full load is.
                if (!m_unsaved.consequences.isEmpty() && !m_pause.isActive())
                    m_pause.start(200);
            });
}

void SaveBar::fill()
{
    m_unsaved = UnsavedChanges::of(m_workspace);
    for (const QString& table : m_workspace.draftedTables())
        m_unsaved.changes << tr("The settings of %1, which are not complete yet").arg(table);
    const QStringList& changes = m_unsaved.changes;
    const QStringList& consequences = m_unsaved.consequences;
    setVisible(!changes.isEmpty());

    QString gist = changes.size() == 1 ? changes.first() + '.' : QString();
    if (consequences.size() > 1)
        gist = tr("The next run is a full load of %1 tables.").arg(number(consequences.size()));
    else if (!consequences.isEmpty())
        gist = consequences.first();
    if (m_workspace.isReadOnly())
        gist += ' ' + tr("In read-only mode it stays a what-if.");
    m_count->setText(counted(changes.size(), "%1 change is not saved.", "%1 changes are not saved."));
    m_gist->setText(gist.trimmed());
    m_show->setVisible(changes.size() > 1 || !consequences.isEmpty());
    m_save->setVisible(!m_workspace.isReadOnly());
}

void SaveBar::showChanges()
{
    QPlainTextEdit* list = codeView("unsavedChanges", tr("Unsaved changes"));
    list->setFont(font());
    list->setPlainText(("• " + m_unsaved.changes.join("\n• ") + "\n\n" + m_unsaved.consequences.join('\n')).trimmed());
    showInDialog(window(), tr("Unsaved changes"), list, {680, 300});
}

void SaveBar::discard()
{
    const QStringList lost = privacyLost(m_workspace.project(), m_workspace.document().savedProject());
    if (lost.isEmpty())
        return m_workspace.discardChanges();
    confirm(window(), tr("Discard the changes, so that %1 is no longer private?").arg(firstFew(lost)),
            tr("The saved project loads such a column in clear text."),
            {{tr("Discard"), QMessageBox::DestructiveRole, [this] { m_workspace.discardChanges(); }}});
}

void SaveBar::paintEvent(QPaintEvent*)
{
    QPainter(this).fillRect(rect(), QColor(palette().base().color().lightness() < 128 ? 0x39404d : 0x1d212e));
}

} // namespace dd
