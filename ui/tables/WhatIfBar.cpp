#include "ui/tables/WhatIfBar.h"

#include "models/core/Result.h"
#include "models/viewmodels/StatusColours.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Fields.h"

#include <QPainter>

namespace dd {

WhatIfBar::WhatIfBar(Workspace& workspace, std::initializer_list<QWidget*> tools, QWidget* sentence)
    : m_workspace(workspace), m_session(workspace.preview()), m_lower(lineEdit("whatIfLower", tr("Overlap to try"))),
      m_upper(lineEdit("whatIfUpper", tr("Upper limit to try"))),
      m_refresh(lineEdit("whatIfRefresh", tr("Refresh value to try"))),
      m_asOf(lineEdit("whatIfAsOf", tr("Time of run to try"), tr("now"))), m_refreshCalendar(addCalendar(m_refresh)),
      m_moments(new QWidget), m_apply(primary(button(tr("Apply"), "applyWhatIf", &workspace, &Workspace::applyWhatIf))),
      m_reset(button(tr("Reset"), "resetWhatIf", this, &WhatIfBar::reset))
{
    m_lower->setToolTip(
        tr("How far the window reaches back behind the refresh value: 7d, 12h, 90m, or units of a pointer."));
    m_upper->setToolTip(tr("How far the window stays behind the present."));
    m_refresh->setToolTip(tr("As if the last run had ended here: YYYY-MM-DD HH:MM:SS, or a pointer. Press Enter."));
    m_asOf->setToolTip(tr("As if the next run started at this time: YYYY-MM-DD HH:MM:SS. Press Enter."));
    m_apply->setToolTip(tr("Make these limits the table's own."));
    for (QLineEdit* edit : {m_lower, m_upper}) {
        edit->setFixedWidth(fontMetrics().horizontalAdvance("000000000"));
        connect(edit, &QLineEdit::textEdited, this, [this, edit] { tryLimit(edit); });
        connect(edit, &QLineEdit::editingFinished, this, [this, edit] {
            if (const QString fault = faultOf(edit); !fault.isEmpty())
                emit m_workspace.announced(Health::Bad, fault);
        });
    }
    for (QLineEdit* edit : {m_refresh, m_asOf}) {
        edit->setFixedWidth(fontMetrics().horizontalAdvance("0000-00-00 00:00:00000000"));
        connect(edit, &QLineEdit::editingFinished, this,
                [this] { m_session.tryMoments(m_refresh->text().trimmed(), m_asOf->text().trimmed()); });
    }
    addCalendar(m_asOf);
    m_moments->setLayout(rowOf({labelFor(tr("the last run had refreshed to"), m_refresh), m_refresh,
                                labelFor(tr("the next ran at"), m_asOf), m_asOf, nullptr}));
    m_moments->layout()->setContentsMargins({});
    QToolButton* more = quietButton(tr("Other times") + "…", "moreWhatIfs");
    more->setCheckable(true);
    more->setToolTip(tr("Ask about another refresh value, or another time of run."));
    connect(more, &QToolButton::toggled, m_moments, &QWidget::setVisible);
    QHBoxLayout* row = rowOf({headingLabel(tr("What if"), 1), labelFor(tr("overlap"), m_lower), m_lower,
                              labelFor(tr("upper limit"), m_upper), m_upper, more, m_apply, m_reset, nullptr});
    row->setSpacing(7);
    m_moments->layout()->setSpacing(7);
    for (QWidget* tool : tools)
        row->addWidget(tool);
    for (QPushButton* each : {m_apply, m_reset}) { // So that nothing jumps when a drag begins.
        QSizePolicy policy = each->sizePolicy();
        policy.setRetainSizeWhenHidden(true);
        each->setSizePolicy(policy);
    }
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(10, 4, 8, 3);
    layout->setSpacing(3);
    layout->addLayout(row);
    layout->addWidget(m_moments);
    layout->addWidget(sentence);
    m_moments->hide();
    connect(&m_session, &PreviewSession::changed, this, &WhatIfBar::followSession);
    connect(&workspace, &Workspace::abilitiesChanged, this, &WhatIfBar::followSession);
    followSession();
}

void WhatIfBar::followSession()
{
    const TableDefinition* table = m_session.table();
    const PreviewRequest& tried = m_session.whatIf();
    const bool hasDelta = table && table->deltaKind != DeltaKind::None && !m_session.isWaitingToBeAsked();
    m_apply->setVisible(tried.hasOtherLimits());
    m_apply->setEnabled(!m_workspace.isReadOnly());
    m_reset->setVisible(tried.isWhatIf());
    m_lower->setEnabled(hasDelta && !table->isAppend());
    m_upper->setEnabled(hasDelta);
    m_moments->setEnabled(hasDelta);
    if (std::exchange(m_isTinted, tried.isWhatIf()) != tried.isWhatIf())
        update();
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
    m_asOf->setEnabled(table->isTimed());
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

void WhatIfBar::paintEvent(QPaintEvent*)
{
    if (m_isTinted)
        QPainter(this).fillRect(rect(), blend(markerTint(), palette().base().color(), 0.65F));
}

void WhatIfBar::reset()
{
    m_refresh->clear();
    m_asOf->clear();
    m_session.tryLimits({}, {});
    m_session.tryMoments({}, {});
}

} // namespace dd
