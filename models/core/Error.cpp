#include "models/core/Error.h"

namespace dd {

Error Error::invalid(Message cause, Message advice)
{
    Error error = failed(std::move(cause), std::move(advice));
    error.kind = Kind::Invalid;
    return error;
}

Error Error::locked(Message cause, Message advice)
{
    Error error = failed(std::move(cause), std::move(advice));
    error.kind = Kind::Locked;
    return error;
}

Error Error::passing(Message cause, Message advice)
{
    Error error = failed(std::move(cause), std::move(advice));
    error.kind = Kind::Passing;
    return error;
}

Error Error::failed(Message cause, Message advice, Side side)
{
    Error error;
    error.cause = std::move(cause);
    error.advice = std::move(advice);
    error.side = side;
    return error;
}

Error Error::badRow(Message cause, Message advice)
{
    Error error = failed(std::move(cause), std::move(advice));
    error.sign = Sign::BadRow;
    return error;
}

Message Error::message() const
{
    Message message = cause;
    if (cause.parts().size() == 1 && cause.parts().front().kind == Message::Kind::Value)
        message = cause.text().trimmed(); // A driver's words may end with a line break.
    if (const QString text = message.text(); !text.endsWith('.') && !text.endsWith('!') && !text.endsWith('?'))
        message += ".";
    if (side != Side::None) {
        const Message theSource = source.isEmpty() ? msg("The source") : msg("The source %1").names(source);
        const Message where = side == Side::Source ? theSource : msg("The warehouse");
        message = doing.isEmpty() ? msg("%1 reports: %2").arg(where, message)
                                  : msg("%1 reports, while %2: %3").arg(where, doing, message);
    }
    if (!table.isEmpty())
        message = Message::ofName(table) + ": " + message;
    return joined({message, advice});
}

const char* Error::what() const noexcept
{
    m_what = text().toUtf8();
    return m_what.constData();
}

} // namespace dd
