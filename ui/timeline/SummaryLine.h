#pragma once

#include "models/preview/Explanation.h"

#include <QWidget>

class QTextLayout;

namespace dd {

/// A sentence with its figures in their verdicts' colours, and perhaps an aside under it. No markup is involved.
class SummaryLine : public QWidget
{
    Q_OBJECT
public:
    explicit SummaryLine(const QString& name, double enlargement = 1.2);

    /// The summary of `window`, or what is still being waited for. With `saved`, it is a what-if.
    void summarise(const Preview& preview, const Window& window, const std::optional<Window>& saved = {});
    /// They stand at the end of the sentence's line, so that the aside has the whole width.
    void addTools(std::initializer_list<QWidget*> tools);
    void say(const std::vector<Phrase>& phrases);
    /// Returns the height.
    int draw(QPainter& painter, QPoint corner, int width) const;
    QString text() const { return plainText(m_phrases).trimmed(); }

    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override;
    QSize minimumSizeHint() const override
    {
        return {toolsSize().width() + 20 * fontMetrics().averageCharWidth(), fontMetrics().height()};
    }
    QSize sizeHint() const override { return {400, fontMetrics().height()}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    bool event(QEvent* event) override;

private:
    QString shownText() const;
    QSize toolsSize() const { return m_tools ? m_tools->sizeHint() : QSize(0, 0); }
    /// Returns the height.
    int layOut(QTextLayout& layout, int width) const;

    std::vector<Phrase> m_phrases;
    double m_enlargement;
    QWidget* m_tools = nullptr;
};

} // namespace dd
