#include "ui/execution/SqlPane.h"

#include "models/run/SqlLayout.h"
#include "models/viewmodels/StatusColours.h"

#include <QFontDatabase>

namespace dd {

SqlPane::SqlPane()
{
    setObjectName("taskSql");
    setAccessibleName(tr("The SQL that it ran"));
    setPlaceholderText(tr("No SQL is on record."));
    setFrameShape(NoFrame);
    setReadOnly(true);
    setUndoRedoEnabled(false);
    setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    document()->setDocumentMargin(10);
}

void SqlPane::showSql(const QString& sql, bool isUsersOwn)
{
    m_isFilled = m_isFilled && sql == m_sql;
    m_sql = sql;
    m_isUsersOwn = isUsersOwn;
    fill();
}

void SqlPane::changeEvent(QEvent* event)
{
    QPlainTextEdit::changeEvent(event);
    if (event->type() == QEvent::PaletteChange) {
        m_isFilled = false;
        fill();
    }
}

void SqlPane::fill()
{
    if (!isVisible() || std::exchange(m_isFilled, true))
        return;
    clear();
    QTextCursor cursor(document());
    cursor.beginEditBlock();
    for (const SqlToken& token : m_isUsersOwn ? sqlTokensOf(m_sql) : layOutSql(m_sql)) {
        QTextCharFormat format;
        if (token.kind == SqlToken::Kind::Keyword)
            format.setForeground(inkOf(Verdict::New));
        else if (token.kind == SqlToken::Kind::Comment)
            format.setForeground(quietInk());
        else if (token.text.startsWith('\''))
            format.setForeground(inkOf(Verdict::Late));
        cursor.insertText(token.text, format);
    }
    cursor.endEditBlock();
    moveCursor(QTextCursor::Start);
}

} // namespace dd
