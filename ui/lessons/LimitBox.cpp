#include "ui/lessons/LimitBox.h"

#include "models/core/Result.h"

#include <QLineEdit>

namespace dd {

LimitBox::LimitBox(const QString& name)
{
    setObjectName(name);
    setEditable(true);
    setInsertPolicy(NoInsert);
    setCompleter(nullptr);
    setMinimumContentsLength(11);
    setToolTip(tr("Or type a length: 5d, 12h, 90m."));
    connect(this, &QComboBox::activated, this, [this](int index) { emit chosen({itemData(index).toLongLong()}); });
    connect(lineEdit(), &QLineEdit::returnPressed, this, [this] {
        if (findText(currentText()) >= 0)
            return;
        if (const auto error = errorOf([this] { emit chosen(Limit::parse(currentText(), m_kind)); }))
            emit refused(*error);
    });
}

void LimitBox::offer(const std::vector<Limit>& limits, DeltaKind kind)
{
    m_kind = kind;
    clear();
    for (const Limit limit : limits)
        addItem(limit.isZero() ? tr("none") : limit.label(kind), limit.length);
}

void LimitBox::showLimit(Limit limit)
{
    if (findData(limit.length) < 0)
        addItem(limit.label(m_kind), limit.length);
    setCurrentIndex(findData(limit.length));
    setEditText(itemText(currentIndex()));
}

} // namespace dd
