#pragma once

#include <QLineEdit>
#include <functional>

class QCompleter;
class QStandardItemModel;

namespace dd {

/// A field that goes to any table or setting, or carries out any command, by a part of its name. It also offers to
/// find the row that has the typed text for its key.
class CommandBox : public QLineEdit
{
    Q_OBJECT
public:
    struct Entry {
        QString label;
        std::function<void()> act;
    };

    /// `entries` is asked whenever the field gets the focus.
    CommandBox(std::function<std::vector<Entry>()> entries, std::function<void(const QString&)> findRow);

    QSize sizeHint() const override { return {maximumWidth(), QLineEdit::sizeHint().height()}; }

    /// Before anything that the entries refer to is deleted.
    void forget();

    /// Those that can be triggered now, from submenus too.
    static std::vector<Entry> entriesFor(const QList<QAction*>& actions, const QString& prefix = {});

protected:
    void focusInEvent(QFocusEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void offer();
    void carryOut(const QModelIndex& completion);

    std::function<std::vector<Entry>()> m_source;
    std::function<void(const QString&)> m_findRow;
    std::vector<Entry> m_entries;
    std::vector<Entry> m_offered;
    QStandardItemModel* m_labels;
    QCompleter* m_completer;
};

} // namespace dd
