#include "models/db/odbc/OdbcHandles.h"

#include <QHash>
#include <QtEndian>
#include <sql.h>
#include <sqlext.h>

namespace dd {
namespace {

SQLWCHAR* wide(const QString& text)
{
    return reinterpret_cast<SQLWCHAR*>(const_cast<ushort*>(text.utf16()));
}

SQLPOINTER asAttribute(std::uintptr_t number)
{
    return reinterpret_cast<SQLPOINTER>(number); // NOLINT(performance-no-int-to-ptr): ODBC passes numbers so.
}

/// `list` is SQLDrivers or SQLDataSources.
template <typename List>
QMap<QString, QString> listedBy(List list, SQLHENV environment)
{
    QMap<QString, QString> found;
    for (SQLUSMALLINT direction = SQL_FETCH_FIRST;; direction = SQL_FETCH_NEXT) {
        std::array<SQLCHAR, 256> name{};
        QByteArray details(2048, '\0');
        SQLSMALLINT ignored = 0;
        if (!SQL_SUCCEEDED(list(environment, direction, name.data(), name.size() - 1, &ignored,
                                reinterpret_cast<SQLCHAR*>(details.data()), SQLSMALLINT(details.size() - 1), &ignored)))
            return found;
        found[reinterpret_cast<const char*>(name.data())] = details.replace('\0', ' ').trimmed();
    }
}

} // namespace

OdbcSession::OdbcSession()
{
    SQLAllocHandle(SQL_HANDLE_ENV, nullptr, &m_environment);
    SQLSetEnvAttr(m_environment, SQL_ATTR_ODBC_VERSION, asAttribute(SQL_OV_ODBC3), 0);
    SQLAllocHandle(SQL_HANDLE_DBC, m_environment, &m_connection);
}

OdbcSession::~OdbcSession()
{
    if (!SQL_SUCCEEDED(SQLDisconnect(m_connection))) { // It refuses within a transaction.
        SQLEndTran(SQL_HANDLE_DBC, m_connection, SQL_ROLLBACK);
        SQLDisconnect(m_connection);
    }
    SQLFreeHandle(SQL_HANDLE_DBC, m_connection);
    SQLFreeHandle(SQL_HANDLE_ENV, m_environment);
}

void OdbcSession::check(short code) const
{
    throwUnlessSucceeded(code, SQL_HANDLE_DBC, m_connection);
}

void OdbcSession::connect(const QString& connectionString, int timeoutSeconds)
{
    SQLSetConnectAttrW(m_connection, SQL_ATTR_LOGIN_TIMEOUT, asAttribute(timeoutSeconds), 0);
    check(SQLDriverConnectW(m_connection, nullptr, wide(connectionString), SQL_NTS, nullptr, 0, nullptr,
                            SQL_DRIVER_NOPROMPT));
}

QString OdbcSession::info(unsigned short what) const
{
    std::array<char16_t, 128> text{};
    check(SQLGetInfoW(m_connection, what, text.data(), sizeof text - 2, nullptr));
    return QString::fromUtf16(text.data());
}

QString OdbcSession::productName() const
{
    return info(SQL_DBMS_NAME);
}

QString OdbcSession::productVersion() const
{
    return info(SQL_DBMS_VER);
}

QMap<QString, QString> OdbcSession::installedDrivers() const
{
    return listedBy(SQLDrivers, m_environment);
}

QMap<QString, QString> OdbcSession::dataSources() const
{
    return listedBy(SQLDataSources, m_environment);
}

void OdbcSession::begin()
{
    check(SQLSetConnectAttrW(m_connection, SQL_ATTR_AUTOCOMMIT, asAttribute(SQL_AUTOCOMMIT_OFF), 0));
}

void OdbcSession::end(short completion)
{
    check(SQLEndTran(SQL_HANDLE_DBC, m_connection, completion));
    check(SQLSetConnectAttrW(m_connection, SQL_ATTR_AUTOCOMMIT, asAttribute(SQL_AUTOCOMMIT_ON), 0));
}

void OdbcSession::commit()
{
    end(SQL_COMMIT);
}

void OdbcSession::rollback()
{
    end(SQL_ROLLBACK);
}

void OdbcSession::cancel()
{
    std::unique_lock lock(m_mutex);
    const std::shared_ptr<void> running = m_running.lock();
    lock.unlock();
    if (running)
        SQLCancel(running.get());
}

OdbcStatement::OdbcStatement(const std::shared_ptr<OdbcSession>& session, const QString& sql, const Row& values)
{
    SQLHSTMT handle = nullptr;
    session->check(SQLAllocHandle(SQL_HANDLE_STMT, session->m_connection, &handle));
    m_handle.reset(handle, [owner = session](void* each) mutable {
        SQLFreeHandle(SQL_HANDLE_STMT, each);
        owner.reset(); // The session's weak pointer keeps this function alive.
    });
    {
        const std::lock_guard lock(session->m_mutex);
        session->m_running = m_handle;
    }
    // Only names, tokens and entry numbers are ever bound in a source.
    std::vector<QString> texts(values.size());
    std::vector<SQLLEN> lengths(values.size());
    for (std::size_t i = 0; i < values.size(); ++i) {
        texts[i] = values[i].text();
        lengths[i] = values[i].isNull() ? SQL_NULL_DATA : SQL_NTS;
        check(SQLBindParameter(handle, i + 1, SQL_PARAM_INPUT, SQL_C_WCHAR,
                               values[i].isNumber() ? SQL_DECIMAL : SQL_WVARCHAR,
                               std::max<qsizetype>(texts[i].size(), 20), 0, wide(texts[i]), 0, &lengths[i]));
    }
    check(SQLExecDirectW(handle, wide(sql), SQL_NTS));
    m_ended = m_cells.emplace(handle).isEmpty();
}

void OdbcStatement::check(short code) const
{
    throwUnlessSucceeded(code, SQL_HANDLE_STMT, m_handle.get());
}

qint64 OdbcStatement::changed() const
{
    SQLLEN count = 0;
    SQLRowCount(m_handle.get(), &count);
    return static_cast<int>(count); // DB2's libdb2.so writes only the low half.
}

std::vector<Row> OdbcStatement::describeResult() const
{
    static const QHash<QString, QString> catalogueNames{
        {"integer", "int"}, {"timestamp without time zone", "timestamp"}, {"timestamp with time zone", "timestamptz"}};
    SQLSMALLINT count = 0;
    check(SQLNumResultCols(m_handle.get(), &count));
    std::vector<Row> columns;
    for (int column = 1; column <= count; ++column) {
        const auto text = [&](SQLUSMALLINT field) {
            std::array<char16_t, 256> buffer{};
            check(SQLColAttributeW(m_handle.get(), column, field, buffer.data(), sizeof buffer - 2, nullptr, nullptr));
            return QString::fromUtf16(buffer.data());
        };
        const auto whole = [&](SQLUSMALLINT field) {
            SQLLEN number = 0;
            check(SQLColAttributeW(m_handle.get(), column, field, nullptr, 0, nullptr, &number));
            return static_cast<int>(number);
        };
        const int type = whole(SQL_DESC_CONCISE_TYPE);
        const bool isText =
            QList{SQL_CHAR, SQL_VARCHAR, SQL_LONGVARCHAR, SQL_WCHAR, SQL_WVARCHAR, SQL_WLONGVARCHAR}.contains(type);
        const QString name = text(SQL_DESC_TYPE_NAME).toLower();
        const bool isUnsigned = type == SQL_BIGINT && whole(SQL_DESC_UNSIGNED) == SQL_TRUE;
        // Drivers guess the sizes of expressions, so every type counts as unlimited.
        columns.push_back({text(SQL_DESC_LABEL), isUnsigned ? name + " unsigned" : name,
                           catalogueNames.value(name, name), 0, type == SQL_TYPE_TIMESTAMP ? 6 : 0,
                           isText ? Value(QString("unknown")) : Value(), 0});
    }
    return columns;
}

std::vector<Row> OdbcStatement::fetchSome()
{
    std::vector<Row> rows;
    for (std::size_t bytes = 0; !m_ended && !isEnough(rows, bytes);) {
        const SQLRETURN code = SQLFetch(m_handle.get());
        check(code);
        m_ended = code == SQL_NO_DATA;
        if (m_ended)
            break;
        bytes += sizeOf(rows.emplace_back(m_cells.value().row()));
    }
    return rows;
}

} // namespace dd
