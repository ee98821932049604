#include "tests/support/Firebird.h"

#include "models/core/Result.h"
#include "models/db/qtsql/FirebirdDialect.h"
#include "tests/support/Cli.h"
#include "tests/support/Server.h"

#include <QDir>
#include <QRegularExpression>
#include <QThread>
#include <csignal>

namespace dd::test {
namespace {

constexpr const char* firebirdPassword = "flame-7";

QString outputOfIsql(const QString& script)
{
    QProcess isql;
    isql.start("isql-fb", {"-quiet", "-bail", "-charset", "UTF8", "-user", "owner", "-password", firebirdPassword});
    isql.write(script.toUtf8());
    isql.closeWriteChannel();
    if (!isql.waitForFinished(120'000) || isql.exitCode() != 0)
        throw Error::failed(QString(isql.readAllStandardError()));
    return isql.readAllStandardOutput();
}

/// The rows of "INSERT ... VALUES (...), (...)", as a statement each.
QStringList oneRowEach(const QString& statement)
{
    static const QRegularExpression manyRows(R"(\A(INSERT .*? VALUES )(\(.*\))\z)",
                                             QRegularExpression::DotMatchesEverythingOption);
    const auto match = manyRows.match(statement);
    if (!match.hasMatch())
        return {statement};
    QStringList statements;
    for (const QString& row : match.captured(2).split(QRegularExpression(R"((?<=\)), (?=\())")))
        statements << match.captured(1) + row;
    return statements;
}

class FirebirdPlayer final : public WarehouseConnection
{
public:
    explicit FirebirdPlayer(const Endpoint& endpoint)
        : Connection(Side::None, {}), m_session(endpoint.openSource(Access::Write))
    {
    }

    qint64 execute(const QString& sql, const Row& values = {}) override
    {
        static const QRegularExpression renames(R"(\AALTER TABLE (\w+) RENAME TO (\w+)\z)");
        static const QRegularExpression dropsIfThere(R"(\ADROP TABLE IF EXISTS (\w+)\z)");
        static const QRegularExpression column(R"(\b(ADD|DROP) COLUMN\b)");
        if (const auto names = renames.match(sql); names.hasMatch())
            return copyAndDrop(find({{}, names.captured(1)}).value(), names.captured(2));
        if (const auto name = dropsIfThere.match(sql); name.hasMatch())
            return find({{}, name.captured(1)}) ? execute("DROP TABLE " + name.captured(1)) : 0;
        static const QRegularExpression fineTime(R"((:\d\d\.\d{4})\d+')");
        QString own = sql;
        own.replace(column, "\\1")
            .replace("RENAME COLUMN", "ALTER")
            .replace(fineTime, "\\1'")
            .replace("TIMESTAMP(6)", "TIMESTAMP(3)");
        qint64 changed = 0;
        for (const QString& statement : oneRowEach(own))
            changed += m_session->execute(statement, values);
        return changed;
    }

    const WarehouseDialect& dialect() const override { return m_dialect; }
    QString version() override { return m_session->version(); }
    bool isWritable() override { return true; }
    Position clock() override { return m_session->clock(); }
    std::unique_ptr<RowStream> stream(const QString& sql, const Row& values = {}) override
    {
        return m_session->stream(sql, values);
    }
    void begin(TransactionKind kind) override { m_session->begin(kind); }
    void commit() override { m_session->commit(); }
    void rollback() noexcept override { m_session->rollback(); }
    std::vector<CatalogueEntry> catalogue() override { return m_session->catalogue(); }
    std::optional<TableInfo> find(const TableName& table) override { return m_session->find(table); }

    // It is no warehouse.
    void executeScript(const QString&) override { std::abort(); }
    std::unique_ptr<BulkWriter> writer(const TableName&, const Columns&) override { std::abort(); }
    std::unique_ptr<Lock> tryLock(const QString&) override { std::abort(); }
    bool isLocked(const QString&) override { std::abort(); }

private:
    struct PlainDialect final : WarehouseDialect {
        PlainDialect() : Dialect(firebirdDialect().traits) {}
        ColumnType stored(const ColumnType& type) const override { return type; }
        QString exact(const QString& expression, const ColumnType&) const override { return expression; }
        QString indexesQuery() const override { return {}; }
        QStringList eraseRemnants(const std::vector<TableName>&) const override { return {}; }
        QString julianDay(const QString&, const ColumnType&, const SourceZone&) const override { std::abort(); }
    };

    qint64 copyAndDrop(const TableInfo& table, const QString& name)
    {
        execute(QString("CREATE TABLE %1 (%2)").arg(name, m_dialect.definitions(table.columns)));
        execute(QString("INSERT INTO %1 SELECT * FROM %2").arg(name, table.name));
        return execute("DROP TABLE " + table.name);
    }

    std::unique_ptr<SourceConnection> m_session;
    PlainDialect m_dialect;
};

} // namespace

FirebirdServer::FirebirdServer() : m_port(platform::freeLoopbackPort())
{
    // It looks for its character sets under the folder that has its settings.
    for (const QFileInfo& platform : QDir("/usr/lib").entryInfoList({"*-linux-*"}, QDir::Dirs)) {
        if (const QString sets = platform.filePath() + "/firebird/3.0/intl"; QFileInfo::exists(sets)) {
            QDir(m_folder.path()).mkdir("intl");
            QFile::copy(sets + "/libfbintl.so", m_folder.filePath("intl/libfbintl.so"));
        }
    }
    const QString accounts = m_folder.filePath("accounts.fdb");
    writeFile(
        m_folder.filePath("firebird.conf"),
        QString("RemoteBindAddress = 127.0.0.1\nRemoteServicePort = %1\nSecurityDatabase = %2\nWireCrypt = Disabled\n")
            .arg(QString::number(m_port), accounts)
            .toUtf8());
    writeFile(
        m_folder.filePath("init.sql"),
        QString(
            "CREATE DATABASE '%1';\nCREATE USER owner PASSWORD '%2';\nGRANT CREATE DATABASE TO USER owner;\nCOMMIT;\n")
            .arg(accounts, firebirdPassword)
            .toUtf8());
    QProcess setUp;
    startOwn(setUp, "isql-fb", {"-quiet", "-bail", "-user", "SYSDBA", "-input", "init.sql"});
    if (!setUp.waitForFinished() || setUp.exitCode() != 0)
        qFatal("Firebird got no account: %s", contentsOf(m_folder.filePath("log")).constData());
    startOwn(m_process, "/usr/sbin/firebird", {});

    const QDeadlineTimer deadline(60'000);
    while (const auto error = errorOf([&] { newDatabase(); })) {
        if (m_process.waitForFinished(50) || deadline.hasExpired())
            qFatal("Firebird did not start: %s", qPrintable(error->text()));
    }
}

FirebirdServer::~FirebirdServer()
{
    m_process.kill();
    m_process.waitForFinished();
}

FirebirdServer& FirebirdServer::shared()
{
    static FirebirdServer server;
    return server;
}

void FirebirdServer::startOwn(QProcess& process, const QString& program, const QStringList& arguments) const
{
    prepareServerProcess(process, m_folder, SIGKILL);
    QProcessEnvironment environment = process.processEnvironment();
    for (const char* folder : {"FIREBIRD", "FIREBIRD_LOCK", "FIREBIRD_TMP"})
        environment.insert(folder, m_folder.path());
    process.setProcessEnvironment(environment);
    process.setStandardInputFile(QProcess::nullDevice());
    process.start(program, arguments);
}

QString FirebirdServer::newDatabase()
{
    QString path = m_folder.filePath(QString("db%1.fdb").arg(++m_names));
    outputOfIsql(
        QString("CREATE DATABASE '127.0.0.1/%1:%2' DEFAULT CHARACTER SET UTF8;").arg(QString::number(m_port), path));
    QProcess::execute("gfix", {"-write", "async", "-user", "owner", "-password", firebirdPassword,
                               QString("127.0.0.1/%1:%2").arg(QString::number(m_port), path)});
    return path;
}

Endpoint FirebirdServer::endpoint(const QString& path) const
{
    for (const char* variable :
         {"DELTADESK_SOURCE_PASSWORD", "DELTADESK_US_PASSWORD"}) // Tests call a second source us.
        qputenv(variable, firebirdPassword);
    return Endpoint::fromUrl(QString("firebird://owner@127.0.0.1:%1%2").arg(QString::number(m_port), path), {});
}

QString FirebirdServer::client(const QString& path, const QString& script) const
{
    constexpr int widthOfNames = 32;
    const QString listing = outputOfIsql(
        QString("CONNECT '127.0.0.1/%1:%2';\nSET LIST ON;\n%3;\nCOMMIT;\n").arg(QString::number(m_port), path, script));
    QStringList rows;
    for (const QString& record : listing.split(QRegularExpression("\n\n+"), Qt::SkipEmptyParts)) {
        QStringList cells;
        for (const QString& line : record.split('\n', Qt::SkipEmptyParts))
            cells << line.mid(widthOfNames).trimmed();
        if (!cells.isEmpty())
            rows << cells.join('|');
    }
    return rows.join(';');
}

std::unique_ptr<WarehouseConnection> firebirdSession(const Endpoint& endpoint)
{
    return std::make_unique<FirebirdPlayer>(endpoint);
}

} // namespace dd::test
