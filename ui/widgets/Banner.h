#pragma once

#include "models/health/ProjectStatus.h"

#include <QWidget>

class QLabel;
class QTimer;

namespace dd {

/// A message in a tinted strip. It takes no room while it has none.
class Banner : public QWidget
{
    Q_OBJECT
public:
    explicit Banner(const QString& name, bool closable = false);

    /// Empty text hides it.
    void say(Health tone, const QString& text);
    void sayError(const std::optional<Error>& error) { say(Health::Bad, error ? error->text() : QString()); }
    QString text() const;
    /// At its end, for the step that it calls for.
    void addButton(QWidget* button);
    /// Leaves so many pixels free around it.
    void setInset(int pixels) { setContentsMargins(2 * pixels, pixels, 2 * pixels, pixels / 4); }
    /// It then lies over the foot of `area`, and so shifts nothing. Good news goes by itself after a while.
    void floatOver(QWidget* area);

protected:
    void paintEvent(QPaintEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void place();

    QLabel* m_label;
    QTimer* m_fading = nullptr; ///< Null unless it floats.
    Health m_tone = Health::Good;
};

} // namespace dd
