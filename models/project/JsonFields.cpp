#include "models/project/JsonFields.h"

#include <QJsonArray>
#include <QLocale>

namespace dd {

JsonFields::JsonFields(const QJsonValue& value, QString what) : m_rest(value.toObject()), m_what(std::move(what))
{
    if (!value.isObject() && !value.isUndefined() && !value.isNull())
        throw Error::invalid(msg("Expected an object for %1.").arg(m_what));
}

QJsonValue JsonFields::take(const QString& key, QJsonValue::Type type, const QString& expected)
{
    const QJsonValue value = m_rest.take(key);
    if (value.type() != type && !value.isUndefined() && !value.isNull())
        throw Error::invalid(msg("\"%1\" in %2 must be %3.").arg(key, m_what, expected));
    return value;
}

QString JsonFields::text(const QString& key)
{
    const QJsonValue value = m_rest.value(key);
    if (value.isDouble())
        return QString::number(m_rest.take(key).toDouble(), 'f', QLocale::FloatingPointShortest);
    if (value.isBool())
        return m_rest.take(key).toBool() ? "true" : "false";
    return take(key, QJsonValue::String, tr("text")).toString();
}

QStringList JsonFields::texts(const QString& key)
{
    QStringList items;
    for (const auto& item : array(key)) {
        if (!item.isString())
            throw Error::invalid(msg("\"%1\" in %2 must be %3.").arg(key, m_what, msg("a list of names")));
        items << item.toString();
    }
    return items;
}

bool JsonFields::flag(const QString& key, bool fallback)
{
    return take(key, QJsonValue::Bool, tr("true or false")).toBool(fallback);
}

JsonFields JsonFields::object(const QString& key)
{
    return {m_rest.take(key), '"' + key + '"'};
}

QJsonArray JsonFields::array(const QString& key)
{
    return take(key, QJsonValue::Array, tr("a list")).toArray();
}

void JsonFields::finish() const
{
    for (auto field = m_rest.begin(); field != m_rest.end(); ++field) {
        if (!field->isNull())
            throw Error::invalid(msg("\"%1\" is not a setting of %2.").arg(field.key(), m_what));
    }
}

} // namespace dd
