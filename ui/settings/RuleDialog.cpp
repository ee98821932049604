#include "ui/settings/RuleDialog.h"

#include "models/core/Result.h"
#include "models/project/PrivateColumns.h"
#include "models/rules/RuleColumns.h"
#include "ui/widgets/Banner.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/FormBox.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QLabel>
#include <QLineEdit>
#include <QVBoxLayout>

namespace dd {

QString ruleLabel(Rule::Kind kind)
{
    return std::array{tr("Money in the DW Currency"), tr("Text from the list of values"), tr("Days in a sales stage"),
                      tr("Alignment versions"), tr("A keyed hash of a private column")}
        .at(std::size_t(kind));
}

RuleDialog::RuleDialog(Workspace& workspace, const Columns& columns, const Rule& rule, std::optional<int> position,
                       QWidget* parent)
    : QDialog(parent)
{
    const QString table = workspace.currentTable()->name;
    setWindowTitle(tr("A rule for %1").arg(table));
    auto* form = new FormBox(ruleLabel(rule.kind));
    QLabel* effect = hintLabel({}, "ruleEffect");
    effect->setMinimumSize(420, 2 * fontMetrics().lineSpacing());
    auto* banner = new Banner("ruleBanner");
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QPushButton* ok = buttons->button(QDialogButtonBox::Ok);
    ok->setObjectName("acceptRule");

    const auto draft = std::make_shared<Rule>(rule);
    const auto follow = [=] {
        const bool complete = !errorOf([&] { Rule::parse(draft->text()); });
        ok->setEnabled(complete);
        effect->setText(complete ? draft->effect() : tr("Fill in every field."));
        banner->sayError({});
    };
    const auto enter = [=](QString Rule::*part) {
        return [=](const QString& text) {
            (*draft).*part = text.trimmed();
            follow();
        };
    };
    const auto addColumn = [&](const QString& label, const QString& name, QString Rule::*part) {
        QComboBox* choice = form->addChoice(label, name, namesOf(columns));
        choice->setCurrentIndex(choice->findText(rule.*part, Qt::MatchFixedString));
        connect(choice, &QComboBox::currentTextChanged, this, enter(part));
    };
    if (rule.kind == Rule::Kind::Money) {
        addColumn(tr("Amount"), "ruleColumn", &Rule::column);
        addColumn(tr("Its currency"), "ruleCurrency", &Rule::currency);
        addColumn(tr("Date of the rate"), "ruleDate", &Rule::date);
    } else if (rule.kind == Rule::Kind::Lov) {
        addColumn(tr("Column with the code"), "ruleColumn", &Rule::column);
        QLineEdit* type = form->addEdit(tr("Type in the list"), "ruleListType");
        type->setText(rule.listType);
        connect(type, &QLineEdit::textChanged, this, enter(&Rule::listType));
    } else if (rule.kind == Rule::Kind::Hash) {
        addColumn(tr("Private column"), "ruleColumn", &Rule::column);
    } else {
        addColumn(tr("When the stage began"), "ruleColumn", &Rule::column);
    }

    auto* layout = new QVBoxLayout(this);
    for (QWidget* part : std::initializer_list<QWidget*>{form, effect, banner, buttons})
        layout->addWidget(part);
    follow();

    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, this, [=, this, &workspace] {
        const auto error = workspace.edit(tr("rules of %1").arg(table), [&](Project& project) {
            if (draft->kind == Rule::Kind::Hash)
                return hashColumns(project.table(table), {draft->column});
            Rules& rules = project.table(table).rules;
            (position ? rules.at(*position) : rules.emplace_back()) = *draft;
            ruleColumns(project.warehouse.warehouseDialect(), {*draft}, columns);
        });
        banner->sayError(error);
        if (!error)
            accept();
    });
}

} // namespace dd
