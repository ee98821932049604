#pragma once

#include <QVBoxLayout>
#include <QWizardPage>

namespace dd {

class WizardStep final : public QWizardPage
{
public:
    /// The Next button is enabled while it `isComplete`. If `mayLeave` returns false, pressing it does nothing.
    WizardStep(const QString& title, const QString& subtitle, QWidget* content, std::function<bool()> isComplete = {},
               std::function<bool()> mayLeave = {})
        : m_isComplete(std::move(isComplete)), m_mayLeave(std::move(mayLeave))
    {
        setTitle(title);
        setSubTitle(subtitle);
        (new QVBoxLayout(this))->addWidget(content, 1);
    }

    bool isComplete() const override { return !m_isComplete || m_isComplete(); }
    bool validatePage() override { return !m_mayLeave || m_mayLeave(); }

private:
    std::function<bool()> m_isComplete;
    std::function<bool()> m_mayLeave;
};

} // namespace dd
