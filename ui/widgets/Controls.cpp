#include "ui/widgets/Controls.h"

#include "models/viewmodels/StatusColours.h"

#include <QAction>
#include <QFontDatabase>
#include <QMenu>
#include <QPainter>
#include <QScrollArea>

namespace dd {

QLabel* plainLabel(const QString& text, const QString& name)
{
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setObjectName(name);
    return label;
}

QLabel* hintLabel(const QString& text, const QString& name)
{
    QLabel* label = plainLabel(text, name);
    label->setWordWrap(true);
    label->setForegroundRole(QPalette::PlaceholderText);
    return label;
}

QFont headingFont(double scale)
{
    QFont font;
    font.setPointSizeF(font.pointSizeF() * scale);
    font.setWeight(QFont::DemiBold);
    return font;
}

QLabel* headingLabel(const QString& text, double scale)
{
    QLabel* label = plainLabel(text);
    label->setFont(headingFont(scale));
    return label;
}

QLineEdit* lineEdit(const QString& name, const QString& purpose, const QString& placeholder)
{
    auto* edit = new QLineEdit;
    edit->setObjectName(name);
    edit->setAccessibleName(purpose);
    edit->setPlaceholderText(placeholder);
    return edit;
}

QLineEdit* filterEdit(const QString& name, const QString& placeholder)
{
    QLineEdit* edit = lineEdit(name, placeholder, placeholder);
    edit->setClearButtonEnabled(true);
    edit->setProperty("searches", true);
    edit->setMaximumWidth(edit->fontMetrics().averageCharWidth() * 34);
    return edit;
}

QPlainTextEdit* codeView(const QString& name, const QString& purpose)
{
    auto* view = new QPlainTextEdit;
    view->setObjectName(name);
    view->setAccessibleName(purpose);
    view->setReadOnly(true);
    view->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    view->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    return view;
}

QPushButton* primary(QPushButton* button)
{
    button->setProperty("primary", true); // For the style.
    return button;
}

QPushButton* asLink(QPushButton* button)
{
    button->setProperty("link", true); // For the style.
    button->setCursor(Qt::PointingHandCursor);
    button->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    return button;
}

QPushButton* foldButton(const QString& text, const QString& name, QWidget* folded)
{
    auto* fold = asLink(new QPushButton);
    fold->setObjectName(name);
    fold->setAutoDefault(false);
    fold->setCheckable(true);
    QObject::connect(fold, &QPushButton::toggled, folded, [fold, folded](bool isOpen) {
        folded->setVisible(isOpen);
        setFoldText(fold, fold->text().mid(2));
    });
    folded->hide();
    setFoldText(fold, text);
    return fold;
}

void setFoldText(QPushButton* fold, const QString& text)
{
    fold->setText((fold->isChecked() ? "▾ " : "▸ ") + text);
}

QString literalText(QString text)
{
    return text.replace('&', "&&");
}

QWidget* ruleLine()
{
    class RuleLine final : public QWidget
    {
        void paintEvent(QPaintEvent*) override { QPainter(this).fillRect(rect(), ruleColour()); }
    };
    auto* line = new RuleLine;
    line->setFixedHeight(1);
    return line;
}

QWidget* sidePanel()
{
    auto* panel = new QWidget;
    panel->setAutoFillBackground(true);
    panel->setBackgroundRole(QPalette::AlternateBase);
    return panel;
}

QToolButton* quietButton(const QString& text, const QString& name)
{
    auto* made = new QToolButton;
    made->setText(text);
    made->setObjectName(name);
    made->setAutoRaise(true);
    return made;
}

QToolButton* menuButton(const QString& text, const QString& name)
{
    QToolButton* made = quietButton(text + " ▾", name);
    made->setPopupMode(QToolButton::InstantPopup);
    made->setMenu(new QMenu(made));
    return made;
}

QPushButton* buttonFor(QAction* action)
{
    QPushButton* made = button(action->iconText(), action->objectName() + "Button", action, &QAction::trigger);
    made->setEnabled(action->isEnabled());
    QObject::connect(action, &QAction::enabledChanged, made, &QPushButton::setEnabled);
    return made;
}

QLabel* labelFor(const QString& text, QWidget* field)
{
    QLabel* label = plainLabel(text);
    label->setBuddy(field);
    return label;
}

QWidget* scrolling(QWidget* content)
{
    auto* area = new QScrollArea;
    area->setWidget(content);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    area->viewport()->setAutoFillBackground(false);
    content->setAutoFillBackground(false);
    return area;
}

QSplitter* split(Qt::Orientation orientation, QWidget* first, QWidget* second, int firstShare)
{
    auto* splitter = new QSplitter(orientation);
    splitter->setChildrenCollapsible(false);
    splitter->setHandleWidth(1);
    splitter->addWidget(first);
    splitter->addWidget(second);
    splitter->setSizes({100 * firstShare, 100 * (100 - firstShare)});
    return splitter;
}

void focusSearch(QWidget* window)
{
    QWidget* focus = window->focusWidget();
    for (QWidget* around = focus ? focus : window; around; around = around->parentWidget()) {
        for (QLineEdit* edit : around->findChildren<QLineEdit*>()) {
            if (edit != focus && edit->isVisible() && edit->property("searches").toBool()) {
                edit->setFocus();
                edit->selectAll();
                return;
            }
        }
    }
}

void markFault(QWidget* field, const std::optional<Error>& fault)
{
    const QString text = fault ? fault->text() : QString();
    if (text == faultOf(field))
        return;
    QPalette tinted;
    if (fault)
        tinted.setColor(QPalette::Base, blend(inkOf(Health::Bad), tinted.base().color(), 0.2F));
    field->setPalette(tinted);
    field->setProperty("fault", text);
    field->setAccessibleDescription(text);
}

QString faultOf(const QWidget* field)
{
    return field->property("fault").toString();
}

QHBoxLayout* rowOf(std::initializer_list<QWidget*> widgets)
{
    auto* row = new QHBoxLayout;
    for (QWidget* widget : widgets) {
        if (widget)
            row->addWidget(widget);
        else
            row->addStretch();
    }
    return row;
}

QString firstFew(const QStringList& names)
{
    return names.mid(0, 8).join(", ") + (names.size() > 8 ? ", …" : "");
}

void offerChoices(QComboBox* box, const QStringList& choices)
{
    QStringList offered;
    for (int i = 0; i < box->count(); ++i)
        offered << box->itemText(i);
    if (offered == choices)
        return;
    const QSignalBlocker quiet(box);
    const QString chosen = box->currentText();
    box->clear();
    box->addItems(choices);
    box->setCurrentText(chosen);
}

void showText(QLineEdit* edit, const QString& text)
{
    if (edit->text() != text)
        edit->setText(text);
}

QString shortened(const QString& text, qsizetype length)
{
    return text.size() > length ? text.left(length) + "…" : text;
}

} // namespace dd
