#pragma once

#include "models/health/TableHealth.h"

#include <QAbstractListModel>
#include <QListView>

namespace dd {

/// The list of a sidebar: headings, and entries with a symbol. Each line is made when it is drawn.
class SideList : public QListView
{
    Q_OBJECT
public:
    struct Line {
        QString text;
        QString symbol;
        Health health = Health::Pending; ///< Colours the symbol.
        QString count;                   ///< At the right.
        QString detail;                  ///< Under the text.
        QString tip;
        bool isHeading = false;
        bool isNested = false;
    };

    /// With `hasDetails`, each entry takes two lines.
    SideList(const QString& name, const QString& purpose, bool hasDetails);

    /// It emits nothing, and leaves the list scrolled as it is. `current` may be -1.
    void setLines(int count, std::function<Line(int row)> makeLine, int current);
    Line lineAt(int row) const;

signals:
    void chosen(int row);

private:
    class Lines;
    Lines* m_lines;
    bool m_isFilling = false;
};

} // namespace dd
