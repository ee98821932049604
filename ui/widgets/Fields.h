#pragma once

#include "models/db/Catalogue.h"

#include <QLineEdit>

namespace dd {

/// Names of columns, to be picked from a list or typed.
class ColumnField : public QLineEdit
{
    Q_OBJECT
public:
    enum class Takes { One, Several };

    ColumnField(const QString& name, Takes takes, QWidget* parent = nullptr);

    void offer(const Columns& columns) { m_offered = columns; }
    QStringList names() const;
    void setNames(const QStringList& names);

private:
    void showList();
    void toggle(const QString& column);

    Takes m_takes;
    Columns m_offered;
    QStringList m_names; ///< They count until the text is edited, since a column's name may hold a comma.
};

/// Items that may hold commas, and so are parted by semicolons. They are typed, or picked from a list.
class ListField : public QLineEdit
{
    Q_OBJECT
public:
    /// `purpose` is that of its button. `noOffers` stands in the list while that is empty.
    ListField(const QString& name, const QString& purpose, QString noOffers);

    void offer(const QStringList& items) { m_offered = items; }
    static QStringList itemsIn(const QString& text);
    static QString textOf(const QStringList& items) { return items.join("; "); }

private:
    void showList();

    QString m_noOffers;
    QStringList m_offered;
};

/// Gives `edit` a button for a calendar, and returns that. A picked day replaces the date in the text, and keeps any
/// time.
QAction* addCalendar(QLineEdit* edit);

} // namespace dd
