#include "models/db/trino/TrinoDialect.h"

#include <cmath>

namespace dd {

namespace {

/// As Java reads it.
QString javaNumber(double real)
{
    if (std::isinf(real))
        return real < 0 ? "-Infinity" : "Infinity";
    return std::isnan(real) ? "NaN" : QString::number(real, 'g', QLocale::FloatingPointShortest);
}

/// An apostrophe too, so that the text keeps its length however often it is quoted as SQL.
bool needsJsonEscape(char byte)
{
    return uchar(byte) < ' ' || byte == '"' || byte == '\\' || byte == '\'';
}

void appendJsonText(std::string& json, std::string_view text)
{
    constexpr std::string_view digits = "0123456789abcdef";
    json += '"';
    for (const char byte : text) {
        if (needsJsonEscape(byte))
            json.append("\\u00").append({digits[uchar(byte) / 16], digits[uchar(byte) % 16]});
        else
            json += byte;
    }
    json += '"';
}

} // namespace

// A statement has at most 1,000,000 characters.
TrinoDialect::TrinoDialect()
    : Dialect({.engine = trinoEngine,
               .name = "Trino",
               .ddlCommits = true,
               .indexesKeys = false,
               .capabilities = {.hasTransactions = false,
                                .hasTemporaryTables = false,
                                .hasIndexes = false,
                                .hasColumnDefaults = false,
                                .keepsSnapshots = true,
                                .isCluster = true},
               .largeValueBytes = 100'000,
               .rowsInLookup = 20'000,
               .bytesInLookup = 700'000,
               .maxBoundValues = 400'000,
               .holdsInfinities = true}),
      ColumnarDialect({"varchar", "bigint", "decimal", "double", "varchar", "varbinary", "boolean", "date",
                       "timestamp(6)", "timestamp(6) with time zone", "varchar"},
                      "integer")
{
}

void TrinoDialect::checkNames(const TableName& table, const Columns& columns) const
{
    refuseTwins(columns, [](const QString& text) { return text.toLower().toUtf8(); });
    if (table.name.contains('$')) // As in w_t$snapshots.
        throw Error::failed(msg("In %1 a table's name cannot hold a $.").names(name()), msg("Choose another target."));
    for (const char* hidden : {"$path", "$file_modified_time", "$partition", "$row_id"}) {
        if (findColumn(columns, hidden))
            throw Error::failed(msg("%1 reserves the column name %2.").names(name()).arg(hidden),
                                msg("Leave that column out of the table."));
    }
}

QString TrinoDialect::digestIfLarge(const QString& expression, const ColumnType& type) const
{
    const bool isBinary = type.declared == "varbinary";
    if (!isUnlimited(type) || (!isBinary && type.declared != "varchar"))
        return expression;
    const QString bytes = isBinary ? expression : "to_utf8(" + expression + ')';
    const QString standIn = QString(R"('"' || CAST(length(%1) AS varchar) || '%2' || %3 || '"')")
                                .arg(bytes, standInWords, hexadecimal("sha256(" + bytes + ')'));
    return QString("CASE WHEN length(%1) > %2 THEN %3 ELSE %4 END")
        .arg(bytes, QString::number(traits.largeValueBytes), isBinary ? "to_utf8(" + standIn + ')' : standIn,
             expression);
}

/// It compares no time with a text.
QString TrinoDialect::sortKey(const QString& expression, const ColumnType& type) const
{
    return type.isTemporal() ? QString() : ColumnarDialect::sortKey(expression, type);
}

QString TrinoDialect::asText(const QString& expression, const ColumnType& type) const
{
    return type.family == ColumnType::Family::Binary ? hexadecimal(expression) : "CAST(" + expression + " AS varchar)";
}

QString TrinoDialect::placeholder(const ColumnType& type) const
{
    return type.isTemporal() ? fromText("?", type) : ColumnarDialect::placeholder(type);
}

QString TrinoDialect::retypeColumn(const TableName& on, const Column& column) const
{
    return QString("ALTER TABLE %1 ALTER COLUMN %2 SET DATA TYPE %3")
        .arg(table(on), quote(column.name), stored(column.type).declared);
}

std::size_t TrinoDialect::weightOf(std::span<const Value> row) const
{
    constexpr std::size_t ofNumber = 28;
    constexpr std::size_t ofPunctuation = 5;
    std::size_t weight = ofPunctuation;
    for (const Value& value : row) {
        if (value.isNumber())
            weight += value.kind() == Value::Kind::Integer && std::abs(value.real()) < 1e9 ? ofNumber / 2 : ofNumber;
        else if (value.kind() == Value::Kind::Text)
            weight +=
                ofPunctuation + value.size() + 5 * std::size_t(std::ranges::count_if(value.bytes(), needsJsonEscape));
        else
            weight += ofPunctuation + (value.size() + 2) / 3 * 4;
    }
    return weight;
}

QString TrinoDialect::constant(const Value& value) const
{
    switch (value.kind()) {
    case Value::Kind::Integer:
        return "BIGINT " + literal(value.text());
    case Value::Kind::Real:
        return "DOUBLE " + literal(javaNumber(value.real()));
    case Value::Kind::Text:
        return literal(QString::fromUtf8(value.bytes().data(), std::ssize(value.bytes())));
    case Value::Kind::Blob:
        return 'X' + literal(value.hex());
    default:
        return "NULL";
    }
}

QString TrinoDialect::bound(const QString& statement, const Row& values) const
{
    QStringList constants;
    for (const Value& value : values)
        constants << constant(value);
    return values.empty() ? statement : "EXECUTE IMMEDIATE " + literal(statement) + " USING " + constants.join(", ");
}

void TrinoDialect::addToJson(std::string& json, const Columns& columns, std::span<const Value> row)
{
    json += json.empty() ? "[" : ",[";
    for (std::size_t i = 0; i < columns.size(); ++i) {
        const Value& value = row[i];
        json += i == 0 ? "" : ",";
        if (value.isNull())
            json += "null";
        else if (columns[i].type.family == ColumnType::Family::Binary)
            appendJsonText(json, QByteArrayView(value.bytes()).toByteArray().toBase64().toStdString());
        else if (value.kind() == Value::Kind::Text)
            appendJsonText(json, value.bytes());
        else
            appendJsonText(json,
                           (value.kind() == Value::Kind::Real ? javaNumber(value.real()) : value.text()).toStdString());
    }
    json += ']';
}

QString TrinoDialect::fromText(const QString& text, const ColumnType& type) const
{
    if (type.family == ColumnType::Family::Binary)
        return "from_base64(" + text + ')';
    return QString("CAST(%1 AS %2)")
        .arg(type.isTemporal() ? "replace(" + text + ", 'T', ' ')" : text, stored(type).declared);
}

QString TrinoDialect::unpacking(const Columns& columns, const QString& json, const QString& counter) const
{
    QStringList items;
    for (const Column& column : columns)
        items << fromText(QString("cells[%1]").arg(items.size() + 1), column.type) + " AS " + quote(column.name);
    if (!counter.isEmpty())
        items << "place - 1 AS " + counter;
    return QString("SELECT %1 FROM UNNEST(CAST(json_parse(%2) AS array(array(varchar)))) WITH ORDINALITY AS given "
                   "(cells, place)")
        .arg(items.join(", "), json);
}

QString TrinoDialect::selectFromJson(const Columns& columns, const std::string& json) const
{
    return unpacking(columns, literal(QString::fromStdString('[' + json + ']')), {});
}

QString TrinoDialect::givenRows(const Columns& columns, const QString& counter, Row& values) const
{
    std::string json;
    for (std::size_t first = 0; first < values.size(); first += columns.size())
        addToJson(json, columns, std::span(values).subspan(first));
    values.resize(1);
    values.front().setBytes(Value::Kind::Text, '[' + json + ']');
    return '(' + unpacking(columns, "?", counter) + ") k";
}

const TrinoDialect& trinoDialect()
{
    static const TrinoDialect dialect;
    return dialect;
}

} // namespace dd
