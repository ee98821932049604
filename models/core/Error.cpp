#include "models/core/Error.h"

namespace dd {

Error Error::invalid(QString cause, QString advice)
{
    Error error = failed(std::move(cause), std::move(advice));
    error.kind = Kind::Invalid;
    return error;
}

Error Error::locked(QString cause, QString advice)
{
    Error error = failed(std::move(cause), std::move(advice));
    error.kind = Kind::Locked;
    return error;
}

Error Error::passing(QString cause, QString advice)
{
    Error error = failed(std::move(cause), std::move(advice));
    error.kind = Kind::Passing;
    return error;
}

Error Error::failed(QString cause, QString advice, Side side)
{
    Error error;
    error.cause = std::move(cause);
    error.advice = std::move(advice);
    error.side = side;
    return error;
}

Error Error::badRow(QString cause, QString advice)
{
    Error error = failed(std::move(cause), std::move(advice));
    error.sign = Sign::BadRow;
    return error;
}

QString Error::text() const
{
    QString text = cause.trimmed();
    if (!text.endsWith('.') && !text.endsWith('!') && !text.endsWith('?'))
        text += '.';
    if (side != Side::None) {
        const QString theSource = source.isEmpty() ? tr("The source") : tr("The source %1").arg(source);
        const QString where = side == Side::Source ? theSource : tr("The warehouse");
        text = doing.isEmpty() ? tr("%1 reports: %2").arg(where, text)
                               : tr("%1 reports, while %2: %3").arg(where, doing, text);
    }
    if (!table.isEmpty())
        text = table + ": " + text;
    return advice.isEmpty() ? text : text + ' ' + advice;
}

const char* Error::what() const noexcept
{
    m_what = text().toUtf8();
    return m_what.constData();
}

} // namespace dd
