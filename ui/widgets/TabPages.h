#pragma once

#include <QWidget>

class QHBoxLayout;
class QStackedWidget;
class QTabBar;

namespace dd {

/// Pages with tabs, in a row that also has room for a title and for tools.
class TabPages : public QWidget
{
    Q_OBJECT
public:
    TabPages(const QString& name, const QString& purpose);

    void addPage(QWidget* page, const QString& label);
    /// Before the tabs.
    void addLeading(QWidget* widget);
    /// At the end of their row.
    void addTrailing(QWidget* widget);
    /// Between the tabs and whichever page is open.
    void addUnderTabs(QWidget* widget);
    /// Gives the row a background, and more height.
    void makeProminent();

    int count() const;
    QString labelAt(int index) const;
    int currentIndex() const;
    QWidget* currentPage() const;
    void setCurrentIndex(int index);
    void setCurrentPage(QWidget* page);

signals:
    void currentChanged();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QTabBar* m_tabs;
    QStackedWidget* m_pages;
    QHBoxLayout* m_row;
    bool m_isProminent = false;
};

} // namespace dd
