#pragma once

#include "models/core/Error.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSplitter>
#include <QToolButton>

// Small widgets, set up the same way everywhere. `name` is the object name, by which tests find them.

namespace dd {

/// It never takes its text for rich text.
QLabel* plainLabel(const QString& text = {}, const QString& name = {});
/// A wrapped line of explanation, in a quiet colour.
QLabel* hintLabel(const QString& text = {}, const QString& name = {});
QFont headingFont(double scale);
QLabel* headingLabel(const QString& text, double scale);
/// `purpose` is its accessible name.
QLineEdit* lineEdit(const QString& name, const QString& purpose, const QString& placeholder = {});
QLineEdit* filterEdit(const QString& name, const QString& placeholder);
/// Read-only, in a fixed-width font.
QPlainTextEdit* codeView(const QString& name, const QString& purpose);

template <typename Receiver, typename Slot>
QPushButton* button(const QString& text, const QString& name, Receiver* receiver, Slot slot)
{
    auto* made = new QPushButton(text);
    made->setObjectName(name);
    made->setAutoDefault(false);
    QObject::connect(made, &QPushButton::clicked, receiver, slot);
    return made;
}

/// For the one step that a pane proposes. Returns `button`.
QPushButton* primary(QPushButton* button);
/// Drawn as a link.
QPushButton* asLink(QPushButton* button);
/// Has a triangle before its text, and shows `folded` while it is checked.
QPushButton* foldButton(const QString& text, const QString& name, QWidget* folded);
void setFoldText(QPushButton* fold, const QString& text);
/// For a button or a menu, which would take an ampersand for a mnemonic.
QString literalText(QString text);
/// A thin line across.
QWidget* ruleLine();
/// An area with the background of a sidebar.
QWidget* sidePanel();
/// Without a frame until the mouse is over it.
QToolButton* quietButton(const QString& text, const QString& name);
/// Like quietButton(), with an empty menu and an arrow after its text.
QToolButton* menuButton(const QString& text, const QString& name);
/// Follows the action's short text and whether it is enabled.
QPushButton* buttonFor(QAction* action);
QLabel* labelFor(const QString& text, QWidget* field);
/// `content`, with scroll bars where the screen is too small for it.
QWidget* scrolling(QWidget* content);

/// Two panes with a thin line between them, which share the room as `firstShare` to 100.
QSplitter* split(Qt::Orientation orientation, QWidget* first, QWidget* second, int firstShare);
/// Puts the cursor into the search field that is nearest to the focus, or if it is in one, into the next.
void focusSearch(QWidget* window);

/// Tints a field that holds a wrong value, and keeps the reason for faultOf() and for screen readers.
void markFault(QWidget* field, const std::optional<Error>& fault);
QString faultOf(const QWidget* field);

/// Widgets side by side. A null one is a stretch.
QHBoxLayout* rowOf(std::initializer_list<QWidget*> widgets);

/// "A, B, C, …", short enough for a question.
QString firstFew(const QStringList& names);
/// Keeps the choice if it is still among them, and emits nothing.
void offerChoices(QComboBox* box, const QStringList& choices);
/// Leaves the cursor alone if the text is already there.
void showText(QLineEdit* edit, const QString& text);

/// The first `length` characters of a text, and "…" if it had more.
QString shortened(const QString& text, qsizetype length);

} // namespace dd
