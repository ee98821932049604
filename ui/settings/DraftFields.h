#pragma once

#include "models/viewmodels/TableDraft.h"
#include "ui/widgets/Choice.h"
#include "ui/widgets/Fields.h"

class QCheckBox;

namespace dd {

/// Makes fields that show and edit one draft of a table's settings.
class DraftFields : public QObject
{
    Q_OBJECT
public:
    using QObject::QObject;

    const TableDraft& draft() const { return m_draft; }
    void setDraft(const TableDraft& draft);
    /// For the lists of the column fields.
    void offer(const Columns& columns);
    /// Changes the draft as a finished edit.
    void change(const std::function<void(TableDraft&)>& change);

    QLineEdit* text(const QString& name, const std::function<QString&(TableDraft&)>& place);
    ColumnField* columns(const QString& name, ColumnField::Takes takes,
                         const std::function<QStringList(const TableDefinition&)>& get,
                         const std::function<void(TableDefinition&, const QStringList&)>& set);
    QCheckBox* tick(const QString& name, const std::function<bool(const TableDefinition&)>& get,
                    const std::function<void(TableDefinition&, bool)>& set);
    void bind(QLineEdit* edit, const std::function<QString&(TableDraft&)>& place);

    template <typename T>
    Choice<T>* choice(const QString& name, std::vector<typename Choice<T>::Option> options,
                      const std::function<T(const TableDefinition&)>& get,
                      const std::function<void(TableDefinition&, T)>& set)
    {
        auto* box = new Choice<T>(name, std::move(options));
        connect(this, &DraftFields::shown, box, [this, box, get] { box->setValue(get(m_draft.table)); });
        connect(box, &QComboBox::activated, this,
                [this, box, set] { change([&](TableDraft& draft) { set(draft.table, box->value()); }); });
        return box;
    }

signals:
    /// The draft is another, or has changed.
    void shown();
    /// The user has changed it.
    void edited();
    /// And is done with that field.
    void finished();

private:
    void type(const std::function<void(TableDraft&)>& change);

    TableDraft m_draft;
    QList<ColumnField*> m_columnFields;
};

} // namespace dd
