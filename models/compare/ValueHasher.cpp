#include "models/compare/ValueHasher.h"

#include "models/core/Decimal.h"
#include "models/core/SecretFile.h"

#include <QMessageAuthenticationCode>
#include <QRegularExpression>

namespace dd {
namespace {

constexpr const char* hashTypeName = "HMAC-SHA-256";

class HashingStream final : public RowStream
{
public:
    HashingStream(std::unique_ptr<RowStream> rows, ValueHasher hasher, const Columns& columns, Columns inSource)
        : m_rows(std::move(rows)), m_hasher(std::move(hasher)), m_inSource(std::move(inSource))
    {
        for (std::size_t i = 0; i < columns.size(); ++i) {
            if (ValueHasher::isHashed(columns[i]))
                m_indexes.push_back(i);
        }
    }

    bool next(Row& row) override
    {
        if (!m_rows->next(row))
            return false;
        for (const std::size_t index : m_indexes)
            m_hasher.hash(row[index], m_inSource[index].type);
        return true;
    }

private:
    std::unique_ptr<RowStream> m_rows;
    ValueHasher m_hasher;
    Columns m_inSource;
    std::vector<std::size_t> m_indexes;
};

} // namespace

bool padsWithSpaces(const ColumnType& type)
{
    static const QRegularExpression fixedWidth(R"(\A(n?char|character|bpchar)\s*(\(|\z))",
                                               QRegularExpression::CaseInsensitiveOption);
    return type.declared.contains(fixedWidth);
}

bool isUuid(const ColumnType& type)
{
    return sameName(type.declared, "uuid");
}

ValueHasher ValueHasher::of(const Project& project)
{
    QString key = secretIn(hashKeyVariable);
    if (key.isEmpty() && project.source.keyring)
        key = project.source.keyring->password(project.hashKeyIdentity());
    if (key.isEmpty()) {
        Error error = Error::failed(msg("It has a hashed column, and no hash key is given."),
                                    msg("Set %1, or enter the key in the console, under File.").names(hashKeyVariable));
        error.sign = Error::Sign::NoHashKey;
        throw Error(error);
    }
    return ValueHasher(key.toUtf8());
}

ColumnType ValueHasher::type()
{
    ColumnType type = ColumnType::plain(ColumnType::Family::Text, digits);
    type.declared = hashTypeName;
    return type;
}

bool ValueHasher::isHashed(const Column& column)
{
    return !column.type.isBuiltIn && column.type.declared == QLatin1String(hashTypeName);
}

bool ValueHasher::looksHashed(const QString& text)
{
    static const QRegularExpression form(R"(\A[0-9a-f]{64}\z)");
    return text.contains(form);
}

void ValueHasher::hash(Value& value, const ColumnType& inSource) const
{
    if (value.isNull())
        return;
    const std::string printed = value.isNumber() ? value.text().toStdString() : std::string();
    std::string_view text = value.isNumber() ? printed : value.bytes();
    const auto number = value.isNumber() || inSource.isNumeric() ? Decimal::parse(text) : std::nullopt;
    const std::string shortest = number ? number->text() : std::string();
    if (number)
        text = shortest;
    else if (text.ends_with(' ') && padsWithSpaces(inSource))
        text = text.substr(0, text.find_last_not_of(' ') + 1);
    const QByteArray bytes = QByteArray::fromRawData(text.data(), qsizetype(text.size()));
    const QByteArray digest = QMessageAuthenticationCode::hash(bytes, m_key, QCryptographicHash::Sha256).toHex();
    value.setBytes(Value::Kind::Text, {digest.constData(), std::size_t(digest.size())});
}

std::unique_ptr<RowStream> ValueHasher::hashing(std::unique_ptr<RowStream> rows, const Columns& columns,
                                                const Columns& inSource) const
{
    return std::make_unique<HashingStream>(std::move(rows), *this, columns, inSource);
}

QString ValueHasher::keyMark() const
{
    Value mark(QString("The mark of a DeltaDesk hash key"));
    hash(mark);
    return mark.text().left(16);
}

} // namespace dd
