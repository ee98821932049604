#pragma once

#include "models/core/Verdict.h"

#include <QWidget>

class QAbstractButton;

namespace dd {

/// The timeline's legend: each verdict with its count. Pressing some of them narrows the grid to those.
class VerdictChips : public QWidget
{
    Q_OBJECT
public:
    enum class Purpose {
        NextRun,
        PastRun, ///< It has only the verdicts of rows that were written, and only one can be pressed.
    };

    explicit VerdictChips(Purpose purpose = Purpose::NextRun);

    /// Nothing while they are not known.
    void setCounts(const std::optional<VerdictCounts>& counts);
    /// All reported verdicts while none is pressed.
    PerVerdict<bool> chosen() const;

    /// Nothing while none is pressed.
    std::optional<Verdict> firstChosen() const;
    void chooseOnly(Verdict verdict);

    QSize sizeHint() const override { return sizeWith(true); }
    /// Where room is short, a chip has only its symbol and its count.
    QSize minimumSizeHint() const override { return sizeWith(false); }

signals:
    void choiceChanged();

protected:
    void resizeEvent(QResizeEvent*) override { label(); }

private:
    QString textOf(Verdict verdict, bool withName) const;
    QSize sizeWith(bool names) const;
    void label();

    std::optional<VerdictCounts> m_counts;
    PerVerdict<QAbstractButton*> m_chips;
};

} // namespace dd
