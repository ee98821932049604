#pragma once

#include "models/verify/Advice.h"
#include "ui/widgets/Chart.h"

namespace dd {

/// For each lower limit, the late rows that it catches and the rows that it reads again.
class TradeOffChart : public Chart
{
    Q_OBJECT

public:
    TradeOffChart();

    void showAdvice(const Advice& advice);

protected:
    void drawContents() override;
    QString tipAt(double key) const override;

private:
    double keyOf(Limit limit) const;
    void mark(Limit limit, const QString& text, const QColor& colour, int line);

    Advice m_advice;
};

} // namespace dd
