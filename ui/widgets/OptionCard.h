#pragma once

#include <QRadioButton>

namespace dd {

/// A radio button as a framed card, with a line of explanation.
class OptionCard : public QRadioButton
{
    Q_OBJECT
public:
    OptionCard(const QString& name, const QString& title, QString explanation);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    bool hitButton(const QPoint& point) const override { return rect().contains(point); }
    void paintEvent(QPaintEvent* event) override;

private:
    QString m_explanation;
};

} // namespace dd
