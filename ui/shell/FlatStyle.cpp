#include "ui/shell/FlatStyle.h"

#include "models/viewmodels/StatusColours.h"

#include <QHeaderView>
#include <QPainter>
#include <QStyleOption>

namespace dd {
namespace {

bool isPrimary(const QStyleOption* option, const QWidget* widget)
{
    return widget && widget->property("primary").toBool() && option->state.testFlag(QStyle::State_Enabled);
}

bool isLink(const QWidget* widget)
{
    return widget && widget->property("link").toBool();
}

void drawFoot(QPainter* painter, const QRect& area, int thickness, const QColor& colour)
{
    painter->fillRect(area.left(), area.bottom() + 1 - thickness, area.width(), thickness, colour);
}

/// Fusion's is a darker shade of the window, which cannot be seen on a dark one.
void drawFieldOutline(const QStyleOption* option, QPainter* painter)
{
    if (!isDarkTheme())
        return;
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(
        blend(quietInk(), option->palette.base().color(), option->state & QStyle::State_Enabled ? 0.5F : 0.2F));
    painter->setBrush(Qt::NoBrush);
    painter->drawRoundedRect(QRectF(option->rect).adjusted(0.5, 0.5, -0.5, -0.5), 2, 2);
    painter->restore();
}

/// Of a line edit or a combo box.
void drawField(const QStyleOption* option, QPainter* painter)
{
    const bool isEnabled = option->state.testFlag(QStyle::State_Enabled);
    const QColor base = option->palette.base().color();
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setBrush(base);
    painter->setPen(option->state.testFlag(QStyle::State_HasFocus)
                        ? QPen(option->palette.highlight(), 1.5)
                        : QPen(blend(quietInk(), base, isEnabled ? 0.42F : 0.2F)));
    painter->drawRoundedRect(QRectF(option->rect).adjusted(0.5, 0.5, -0.5, -0.5), 5, 5);
    painter->restore();
}

bool isFramedField(const QStyleOption* option)
{
    const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option);
    return frame && frame->lineWidth > 0;
}

void drawButtonFace(const QStyleOption* option, QPainter* painter, const QWidget* widget)
{
    const QPalette& palette = option->palette;
    const QStyle::State state = option->state;
    const QColor face = isPrimary(option, widget) ? palette.highlight().color() : palette.button().color();
    const bool isDown = state & (QStyle::State_Sunken | QStyle::State_On);
    const bool isHovered = state.testFlags(QStyle::State_MouseOver | QStyle::State_Enabled);
    const bool hasFocus = state.testFlags(QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange);
    if (isLink(widget) && !hasFocus)
        return;
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setBrush(blend(palette.text().color(), face, isDown ? 0.16F : isHovered ? 0.07F : 0));
    painter->setPen(hasFocus ? QPen(palette.text(), 1.5)
                             : QPen(isPrimary(option, widget) ? face : blend(quietInk(), face, 0.35F)));
    painter->drawRoundedRect(QRectF(option->rect).adjusted(0.5, 0.5, -0.5, -0.5), 5, 5);
    painter->restore();
}

} // namespace

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                              const QWidget* widget) const
{
    switch (element) {
    case PE_FrameTabWidget:
    case PE_FrameGroupBox:
        if (!widget || !widget->property("flat").toBool())
            painter->fillRect(option->rect.left(), option->rect.top() + 1, option->rect.width(), 1, ruleColour());
        return;
    case PE_PanelButtonCommand:
        drawButtonFace(option, painter, widget);
        return;
    case PE_PanelLineEdit:
        if (isFramedField(option))
            return drawField(option, painter);
        break;
    case PE_FrameFocusRect: // A button's face shows its focus.
        if (widget && widget->inherits("QPushButton"))
            return;
        break;
    case PE_FrameTabBarBase:
    case PE_PanelScrollAreaCorner:
        return;
    case PE_PanelItemViewRow: // It would be filled as selected, before GridDelegate has a say.
        if (widget && widget->inherits("QTableView"))
            return;
        break;
    default:
        break;
    }
    QProxyStyle::drawPrimitive(element, option, painter, widget);
    const bool showsFocusItself = element != PE_Frame && option->state.testFlag(State_HasFocus);
    if ((element == PE_IndicatorCheckBox || element == PE_FrameLineEdit || element == PE_Frame) && !showsFocusItself)
        drawFieldOutline(option, painter);
}

void FlatStyle::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                            const QWidget* widget) const
{
    const bool isSelected = option->state.testFlag(State_Selected);
    if (element == CE_TabBarTabShape) {
        if (isSelected || option->state.testFlag(State_MouseOver))
            drawFoot(painter, option->rect.adjusted(6, 0, -6, 0), 3,
                     isSelected ? option->palette.highlight().color() : ruleColour());
    } else if (const auto* tab = qstyleoption_cast<const QStyleOptionTab*>(option);
               tab && element == CE_TabBarTabLabel) {
        QStyleOptionTab label = *tab;
        if (!isSelected)
            label.palette.setColor(QPalette::WindowText, quietInk());
        QProxyStyle::drawControl(element, &label, painter, widget);
    } else if (const auto* head = qstyleoption_cast<const QStyleOptionHeader*>(option);
               head && element == CE_HeaderLabel) {
        QStyleOptionHeader label = *head;
        label.palette.setColor(QPalette::ButtonText, quietInk());
        label.rect.adjust(0, -4, 0, 4); // The margin that parts the columns would cut off underscores.
        QProxyStyle::drawControl(element, &label, painter, widget);
    } else if (const auto* push = qstyleoption_cast<const QStyleOptionButton*>(option);
               push && element == CE_PushButtonLabel && (isPrimary(option, widget) || isLink(widget))) {
        QStyleOptionButton label = *push;
        if (option->state.testFlag(State_Enabled))
            label.palette.setBrush(QPalette::ButtonText,
                                   isLink(widget) ? label.palette.link() : label.palette.highlightedText());
        QProxyStyle::drawControl(element, &label, painter, widget);
    } else if (const auto* box = qstyleoption_cast<const QStyleOptionComboBox*>(option);
               box && element == CE_ComboBoxLabel && !box->editable) {
        QStyleOptionComboBox label = *box;
        label.rect.adjust(4, 0, 0, 0);
        painter->save();
        painter->translate(4, 0);
        QProxyStyle::drawControl(element, &label, painter, widget);
        painter->restore();
    } else if (element == CE_HeaderSection || element == CE_HeaderEmptyArea) {
        painter->fillRect(option->rect, option->palette.base());
        drawFoot(painter, option->rect, 1, ruleColour());
    } else if (element == CE_ToolBar) {
        painter->fillRect(option->rect, option->palette.alternateBase());
    } else if (element == CE_Splitter) {
        painter->fillRect(option->rect, ruleColour());
    } else {
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void FlatStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                                   const QWidget* widget) const
{
    if (control == CC_ScrollBar) {
        const QColor base = option->palette.base().color();
        painter->save();
        painter->fillRect(option->rect, base);
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(Qt::NoPen);
        painter->setBrush(blend(quietInk(), base, option->state.testFlag(State_MouseOver) ? 0.7F : 0.4F));
        painter->drawRoundedRect(subControlRect(control, option, SC_ScrollBarSlider, widget).adjusted(3, 3, -3, -3), 4,
                                 4);
        painter->restore();
    } else if (const auto* tool = qstyleoption_cast<const QStyleOptionToolButton*>(option);
               tool && control == CC_ToolButton) {
        QStyleOptionToolButton plain = *tool; // See menuButton().
        plain.features.setFlag(QStyleOptionToolButton::HasMenu, false);
        QProxyStyle::drawComplexControl(control, &plain, painter, widget);
    } else if (control == CC_ComboBox) {
        drawField(option, painter);
        const QPointF centre = QRectF(subControlRect(control, option, SC_ComboBoxArrow, widget)).center();
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(QPen(quietInk(), 1.5));
        painter->drawPolyline(QPolygonF({{-4, -2}, {0, 2}, {4, -2}}).translated(centre - QPointF(3, 0)));
        painter->restore();
    } else {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
        if (control == CC_SpinBox)
            drawFieldOutline(option, painter);
    }
}

QSize FlatStyle::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                                  const QWidget* widget) const
{
    const QSize usual = QProxyStyle::sizeFromContents(type, option, size, widget);
    switch (type) {
    case CT_PushButton:
        return isLink(widget) ? size + QSize(4, 4) : QSize(size.width() + 26, size.height() + 12);
    case CT_LineEdit:
    case CT_ComboBox:
    case CT_SpinBox:
    case CT_ToolButton:
        return {usual.width() + (type == CT_ToolButton ? 4 : 10),
                std::max(usual.height(), option->fontMetrics.height() + 12)};
    case CT_TabBarTab:
        return usual + QSize(4, 8);
    default:
        return usual;
    }
}

QRect FlatStyle::subElementRect(SubElement element, const QStyleOption* option, const QWidget* widget) const
{
    const QRect usual = QProxyStyle::subElementRect(element, option, widget);
    const bool isCellEditor = widget && widget->inherits("QExpandingLineEdit");
    return element == SE_LineEditContents && isFramedField(option) && !isCellEditor ? usual.adjusted(4, 0, -2, 0)
                                                                                    : usual;
}

int FlatStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                         QStyleHintReturn* result) const
{
    return hint == SH_DialogButtonBox_ButtonsHaveIcons ? 0 : QProxyStyle::styleHint(hint, option, widget, result);
}

int FlatStyle::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const
{
    // Room between a right-aligned column and its left-aligned neighbour.
    const bool inGrid = qobject_cast<const QAbstractItemView*>(widget);
    const auto* header = qobject_cast<const QHeaderView*>(widget);
    const bool namesColumns = header && header->orientation() == Qt::Horizontal;
    return (inGrid && metric == PM_FocusFrameHMargin) || (namesColumns && metric == PM_HeaderMargin)
               ? 7
               : QProxyStyle::pixelMetric(metric, option, widget);
}

} // namespace dd
