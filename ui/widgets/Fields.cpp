#include "ui/widgets/Fields.h"

#include "models/core/Names.h"
#include "ui/widgets/Controls.h"

#include <QCalendarWidget>
#include <QMenu>
#include <QToolButton>
#include <QWidgetAction>

namespace dd {
namespace {

/// Alt+Down opens it too, as in a combo box.
QAction* addPicker(QLineEdit* edit, const QString& icon, const QString& purpose)
{
    QAction* action = edit->addAction(QIcon(":/icons/" + icon + ".svg"), QLineEdit::TrailingPosition);
    action->setText(purpose);
    action->setShortcut(Qt::ALT | Qt::Key_Down);
    action->setShortcutContext(Qt::WidgetShortcut);
    return action;
}

QMenu* menuUnder(QLineEdit* edit)
{
    auto* menu = new QMenu(edit);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    return menu;
}

/// Qt's own has green arrows, red weekends and no room for the names of the days.
QCalendarWidget* plainCalendar()
{
    auto* calendar = new QCalendarWidget;
    calendar->setVerticalHeaderFormat(QCalendarWidget::NoVerticalHeader);
    const int line = calendar->fontMetrics().height();
    calendar->setMinimumSize(7 * (calendar->fontMetrics().horizontalAdvance("mer.") + 3 * line / 2), 14 * line);
    for (const Qt::DayOfWeek day : {Qt::Saturday, Qt::Sunday})
        calendar->setWeekdayTextFormat(day, {});
    for (const auto& [name, arrow] : {std::pair("qt_calendar_prevmonth", "◀"), {"qt_calendar_nextmonth", "▶"}}) {
        if (auto* turner = calendar->findChild<QToolButton*>(name)) {
            turner->setIcon({});
            turner->setText(arrow);
            QPalette onBar = turner->palette();
            onBar.setColor(QPalette::ButtonText, onBar.color(QPalette::HighlightedText));
            turner->setPalette(onBar);
        }
    }
    return calendar;
}

void enterAsTyped(QLineEdit* edit, const QString& text)
{
    edit->setText(text);
    emit edit->textEdited(text);
    emit edit->editingFinished();
}

} // namespace

ColumnField::ColumnField(const QString& name, Takes takes, QWidget* parent) : QLineEdit(parent), m_takes(takes)
{
    setObjectName(name);
    connect(addPicker(this, "down", tr("Pick from the columns")), &QAction::triggered, this, &ColumnField::showList);
}

QStringList ColumnField::names() const
{
    if (text() == m_names.join(", "))
        return m_names;
    return m_takes == Takes::Several || text().trimmed().isEmpty() ? splitNames(text()) : QStringList(text().trimmed());
}

void ColumnField::setNames(const QStringList& names)
{
    if (names != this->names())
        setText(names.join(", "));
    m_names = names;
}

void ColumnField::showList()
{
    QMenu* menu = menuUnder(this);
    menu->setMinimumWidth(width());
    for (const Column& column : m_offered) {
        const QString label = QString(column.name + '\t' + column.type.declared).replace('&', "&&");
        QAction* choice = menu->addAction(label, this, [this, name = column.name] { toggle(name); });
        choice->setCheckable(true);
        choice->setChecked(names().contains(column.name));
    }
    if (m_offered.empty())
        menu->addAction(tr("The source has not listed its columns."))->setEnabled(false);
    menu->popup(mapToGlobal(rect().bottomLeft()));
}

void ColumnField::toggle(const QString& column)
{
    m_names = names();
    if (m_names.removeAll(column) == 0)
        m_names = m_takes == Takes::Several ? m_names + QStringList(column) : QStringList(column);
    enterAsTyped(this, m_names.join(", "));
}

ListField::ListField(const QString& name, const QString& purpose, QString noOffers) : m_noOffers(std::move(noOffers))
{
    setObjectName(name);
    connect(addPicker(this, "down", purpose), &QAction::triggered, this, &ListField::showList);
}

QStringList ListField::itemsIn(const QString& text)
{
    QStringList items = text.split(';');
    for (QString& item : items)
        item = item.trimmed();
    items.removeAll(QString());
    return items;
}

void ListField::showList()
{
    QMenu* menu = menuUnder(this);
    if (m_offered.isEmpty())
        menu->addAction(m_noOffers)->setEnabled(false);
    for (const QString& item : std::as_const(m_offered)) {
        QAction* action = menu->addAction(QString(item).replace('&', "&&"), this, [this, item] {
            QStringList items = itemsIn(text());
            if (items.removeAll(item) == 0)
                items << item;
            enterAsTyped(this, textOf(items));
        });
        action->setCheckable(true);
        action->setChecked(itemsIn(text()).contains(item));
    }
    menu->popup(mapToGlobal(rect().bottomLeft()));
}

QAction* addCalendar(QLineEdit* edit)
{
    QAction* action = addPicker(edit, "calendar", tr("Pick a day"));
    QObject::connect(action, &QAction::triggered, edit, [edit] {
        const QString shown = edit->text().isEmpty() ? edit->placeholderText() : edit->text().trimmed();
        const QDate day = QDate::fromString(shown.left(10), Qt::ISODate);
        QMenu* menu = menuUnder(edit);
        QCalendarWidget* calendar = plainCalendar();
        calendar->setSelectedDate(day.isValid() ? day : QDate::currentDate());
        auto* holder = new QWidgetAction(menu);
        holder->setDefaultWidget(calendar);
        menu->addAction(holder);
        for (const auto signal : {&QCalendarWidget::clicked, &QCalendarWidget::activated})
            QObject::connect(calendar, signal, edit,
                             [edit, menu, time = day.isValid() ? shown.mid(10) : QString()](QDate picked) {
                                 menu->close();
                                 enterAsTyped(edit, picked.toString(Qt::ISODate) + time);
                             });
        menu->popup(edit->mapToGlobal(edit->rect().bottomLeft()));
        calendar->setFocus();
    });
    return action;
}

} // namespace dd
