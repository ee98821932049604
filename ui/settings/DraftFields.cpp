#include "ui/settings/DraftFields.h"

#include "ui/widgets/Controls.h"

#include <QCheckBox>

namespace dd {

void DraftFields::setDraft(const TableDraft& draft)
{
    m_draft = draft;
    emit shown();
}

void DraftFields::offer(const Columns& columns)
{
    for (ColumnField* field : std::as_const(m_columnFields))
        field->offer(columns);
}

void DraftFields::type(const std::function<void(TableDraft&)>& change)
{
    change(m_draft);
    emit shown();
    emit edited();
}

void DraftFields::change(const std::function<void(TableDraft&)>& change)
{
    type(change);
    emit finished();
}

void DraftFields::bind(QLineEdit* edit, const std::function<QString&(TableDraft&)>& place)
{
    connect(this, &DraftFields::shown, edit, [this, edit, place] { showText(edit, place(m_draft)); });
    connect(edit, &QLineEdit::textEdited, this,
            [this, place](const QString& text) { type([&](TableDraft& draft) { place(draft) = text; }); });
    connect(edit, &QLineEdit::editingFinished, this, &DraftFields::finished);
}

QLineEdit* DraftFields::text(const QString& name, const std::function<QString&(TableDraft&)>& place)
{
    QLineEdit* edit = lineEdit(name, {});
    bind(edit, place);
    return edit;
}

ColumnField* DraftFields::columns(const QString& name, ColumnField::Takes takes,
                                  const std::function<QStringList(const TableDefinition&)>& get,
                                  const std::function<void(TableDefinition&, const QStringList&)>& set)
{
    auto* field = m_columnFields.emplace_back(new ColumnField(name, takes));
    connect(this, &DraftFields::shown, field, [this, field, get] { field->setNames(get(m_draft.table)); });
    connect(field, &QLineEdit::textEdited, this,
            [this, field, set] { type([&](TableDraft& draft) { set(draft.table, field->names()); }); });
    connect(field, &QLineEdit::editingFinished, this, &DraftFields::finished);
    return field;
}

QCheckBox* DraftFields::tick(const QString& name, const std::function<bool(const TableDefinition&)>& get,
                             const std::function<void(TableDefinition&, bool)>& set)
{
    auto* box = new QCheckBox;
    box->setObjectName(name);
    connect(this, &DraftFields::shown, box, [this, box, get] { box->setChecked(get(m_draft.table)); });
    connect(box, &QCheckBox::clicked, this,
            [this, set](bool isOn) { change([&](TableDraft& draft) { set(draft.table, isOn); }); });
    return box;
}

} // namespace dd
