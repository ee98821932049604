#pragma once

#include "models/preview/Explanation.h"

#include <QTextLayout>
#include <QWidget>

namespace dd {

/// The sentence above a timeline, with its figures in their verdicts' colours. No markup is involved.
class SummaryLine : public QWidget
{
    Q_OBJECT
public:
    explicit SummaryLine(const QString& name, double enlargement = 1.15);

    /// The summary of `window`, or what is still being waited for.
    /// With `saved`, it is a what-if.
    void summarise(const Preview& preview, const Window& window, const std::optional<Window>& saved = {});
    void say(const std::vector<Phrase>& phrases);
    /// From now on a limit that the sentence suggests is a link.
    void offerLinks() { m_offersLinks = true; }
    /// Returns the height.
    int draw(QPainter& painter, QPoint corner, int width) const;
    QString text() const { return plainText(m_phrases); }

    int heightForWidth(int width) const override;
    QSize sizeHint() const override { return {400, fontMetrics().height()}; }

signals:
    void limitChosen(dd::Limit lower);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Link {
        int start = 0;
        int length = 0;
        Limit lower;
    };

    std::optional<Link> link() const;
    bool isOverLink(QPointF point) const;
    int topOfText() const { return std::max(height() - heightForWidth(width()), 0) / 2; }
    QString shownText() const;
    /// Returns the height.
    int layOut(QTextLayout& layout, int width) const;

    std::vector<Phrase> m_phrases;
    double m_enlargement;
    bool m_offersLinks = false;
};

} // namespace dd
