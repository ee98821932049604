#include "ui/shell/CommandBox.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QKeyEvent>
#include <QMenu>
#include <QPointer>
#include <QRegularExpression>
#include <QStandardItemModel>

namespace dd {

CommandBox::CommandBox(std::function<std::vector<Entry>()> entries, std::function<void(const QString&)> findRow)
    : m_source(std::move(entries)), m_findRow(std::move(findRow)), m_labels(new QStandardItemModel(this)),
      m_completer(new QCompleter(m_labels, this))
{
    setObjectName("commandBox");
    setAccessibleName(tr("Find a table, setting or row key"));
    setPlaceholderText(accessibleName() + "  " + QKeySequence(Qt::CTRL | Qt::Key_K).toString(QKeySequence::NativeText));
    setMaximumWidth(fontMetrics().horizontalAdvance(placeholderText()) + 32);
    setMinimumWidth(12 * fontMetrics().averageCharWidth());
    setFocusPolicy(Qt::ClickFocus);
    m_completer->setWidget(this);
    m_completer->setCompletionMode(QCompleter::UnfilteredPopupCompletion);
    m_completer->setMaxVisibleItems(14);
    connect(this, &QLineEdit::textEdited, this, &CommandBox::offer);
    connect(m_completer, qOverload<const QModelIndex&>(&QCompleter::activated), this, &CommandBox::carryOut);
}

std::vector<CommandBox::Entry> CommandBox::entriesFor(const QList<QAction*>& actions, const QString& prefix)
{
    std::vector<Entry> entries;
    for (QAction* action : actions) {
        if (action->isSeparator() || !action->isEnabled() || !action->isVisible())
            continue;
        const QString label = prefix + action->text().replace(QRegularExpression("&(.)"), "\\1");
        if (const QMenu* menu = action->menu())
            std::ranges::move(entriesFor(menu->actions(), label + " › "), std::back_inserter(entries));
        else
            entries.push_back({label, [action = QPointer(action)] { action ? action->trigger() : void(); }});
    }
    return entries;
}

void CommandBox::forget()
{
    m_labels->clear();
    m_offered.clear();
    m_entries.clear();
    clear();
    clearFocus();
}

void CommandBox::focusInEvent(QFocusEvent* event)
{
    QLineEdit::focusInEvent(event);
    if (event->reason() != Qt::PopupFocusReason)
        m_entries.clear(); // The tables and commands may have changed since.
}

void CommandBox::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape)
        forget();
    if (event->key() == Qt::Key_Down)
        offer();
    QLineEdit::keyPressEvent(event);
}

void CommandBox::offer()
{
    constexpr std::size_t most = 200;
    if (m_entries.empty())
        m_entries = m_source();
    const QString typed = text().trimmed();
    const QStringList words = typed.split(' ', Qt::SkipEmptyParts);
    m_offered.clear();
    for (const Entry& entry : m_entries) {
        if (m_offered.size() < most && std::ranges::all_of(words, [&](const QString& word) {
                return entry.label.contains(word, Qt::CaseInsensitive);
            }))
            m_offered.push_back(entry);
    }
    if (m_offered.empty())
        m_offered.push_back({tr("No table, setting or command has that name.")});
    if (!typed.isEmpty())
        m_offered.push_back({tr("Find the row with the key “%1”").arg(typed), [this, typed] { m_findRow(typed); }});

    m_labels->clear();
    for (const Entry& entry : m_offered) {
        auto* item = new QStandardItem(entry.label);
        item->setEnabled(bool(entry.act));
        m_labels->appendRow(item);
    }
    const int wide = std::max(width(), 56 * fontMetrics().averageCharWidth());
    m_completer->complete({width() - wide, 0, wide, height()});
    m_completer->popup()->setCurrentIndex(m_completer->completionModel()->index(m_offered.front().act ? 0 : 1, 0));
}

void CommandBox::carryOut(const QModelIndex& completion)
{
    const int row = completion.row();
    if (row < 0 || row >= std::ssize(m_offered) || !m_offered[row].act)
        return;
    QMetaObject::invokeMethod(
        this,
        [this, act = m_offered[row].act] {
            forget();
            act();
        },
        Qt::QueuedConnection);
}

} // namespace dd
