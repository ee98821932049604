#include "ui/tables/WhatIfBar.h"

#include "models/core/Result.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Fields.h"

namespace dd {

WhatIfBar::WhatIfBar(Workspace& workspace)
    : m_workspace(workspace), m_session(workspace.preview()), m_lower(lineEdit("whatIfLower", tr("Overlap to try"))),
      m_upper(lineEdit("whatIfUpper", tr("Upper limit to try"))),
      m_refresh(lineEdit("whatIfRefresh", tr("Refresh value to try"))),
      m_asOf(lineEdit("whatIfAsOf", tr("Time of run to try"), tr("now"))), m_refreshCalendar(addCalendar(m_refresh))
{
    m_lower->setToolTip(
        tr("How far the window reaches back behind the last run: 7d, 12h, 90m, or a number for a counter."));
    m_upper->setToolTip(tr("How far the window stays behind the present."));
    m_refresh->setToolTip(tr(
        "Pretend that the last run ended here. Type YYYY-MM-DD HH:MM:SS, or a number for a counter, and press Enter."));
    m_asOf->setToolTip(tr("Pretend that the next run starts at this time. Type YYYY-MM-DD HH:MM:SS, and press Enter."));

    for (QLineEdit* edit : {m_lower, m_upper}) {
        edit->setFixedWidth(fontMetrics().horizontalAdvance("000000000"));
        connect(edit, &QLineEdit::textEdited, this, [this, edit] { tryLimit(edit); });
        connect(edit, &QLineEdit::editingFinished, this, [this, edit] {
            if (const QString fault = faultOf(edit); !fault.isEmpty())
                emit m_workspace.announced(Health::Bad, fault);
            else
                m_workspace.applyWhatIf();
        });
    }
    for (QLineEdit* edit : {m_refresh, m_asOf}) {
        edit->setFixedWidth(fontMetrics().horizontalAdvance("0000-00-00 00:00:00000000"));
        connect(edit, &QLineEdit::editingFinished, this,
                [this] { m_session.tryMoments(m_refresh->text().trimmed(), m_asOf->text().trimmed()); });
    }
    addCalendar(m_asOf);
    auto* fields = new QGridLayout(this);
    fields->setContentsMargins(18, 2, 8, 6);
    const std::array labelled{std::pair(tr("Overlap"), m_lower),
                              std::pair(tr("If the last run had refreshed to"), m_refresh),
                              std::pair(tr("Upper limit"), m_upper), std::pair(tr("If the next ran at"), m_asOf)};
    for (int place = 0; const auto& [label, edit] : labelled) {
        fields->addWidget(labelFor(label, edit), place / 2, 2 * (place % 2));
        fields->addWidget(edit, place / 2, 2 * (place % 2) + 1);
        ++place;
    }
    fields->setColumnStretch(4, 1);
    connect(&m_session, &PreviewSession::changed, this, &WhatIfBar::followSession);
    connect(&workspace, &Workspace::abilitiesChanged, this, &WhatIfBar::followSession);
    followSession();
}

void WhatIfBar::followSession()
{
    const TableDefinition* table = m_session.table();
    const PreviewRequest& tried = m_session.whatIf();
    const bool hasDelta = table && table->hasWindow() && !m_session.isWaitingToBeAsked();

    m_lower->setEnabled(hasDelta && !table->isAppend());
    m_upper->setEnabled(hasDelta);
    m_refresh->setEnabled(hasDelta);
    if (!table)
        return;
    for (const auto& [edit, limit] :
         {std::pair(m_lower, tried.lower.value_or(table->lowerLimit(m_workspace.project().preferences))),
          std::pair(m_upper, tried.upper.value_or(table->upperLimit()))}) {
        if (edit != m_typedIn) {
            showText(edit, limit.typed(table->deltaKind));
            markFault(edit, {});
        }
    }
    for (const auto& [edit, text] : {std::pair(m_refresh, tried.refresh), std::pair(m_asOf, tried.asOf)}) {
        if (!edit->hasFocus())
            showText(edit, text);
    }
    if (const PreviewPtr preview = m_session.preview())
        m_refresh->setPlaceholderText(preview->refreshText.value_or(tr("never")).section('.', 0, 0));
    m_refreshCalendar->setVisible(table->isTimed());
    m_asOf->setEnabled(hasDelta && table->isTimed());
}

void WhatIfBar::tryLimit(QLineEdit* edit)
{
    m_typedIn = edit;
    markFault(edit, errorOf([&] {
                  const auto limit = Limit::parseOptional(edit->text(), m_session.table()->deltaKind);
                  m_session.tryLimits(edit == m_lower ? limit : m_session.whatIf().lower,
                                      edit == m_upper ? limit : m_session.whatIf().upper);
              }));
    m_typedIn = nullptr;
}

} // namespace dd
