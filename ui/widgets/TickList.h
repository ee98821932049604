#pragma once

#include <QWidget>

class QLineEdit;
class QTreeWidget;

namespace dd {

/// Names to tick, with a filter and a note beside each. It shows what it is given, and reports what the user asks for.
class TickList : public QWidget
{
    Q_OBJECT

public:
    struct Entry {
        QString name;
        bool ticked = false;
        QString note;
    };

    /// With one header there are no notes.
    TickList(const QString& name, const QStringList& headers);

    /// For notes that are sentences. They are then never cut short.
    void giveNotesTheRoom();
    void setEntries(const std::vector<Entry>& entries);
    /// Empty if there is none.
    QString current() const;
    void setCurrent(const QString& name);

signals:
    void tickWanted(const QStringList& names, bool ticked);
    void currentChanged();

private:
    void filter();
    void tickShown(bool ticked);

    QLineEdit* m_filter;
    QTreeWidget* m_list;
};

} // namespace dd
