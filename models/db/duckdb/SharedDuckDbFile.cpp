#include "models/db/duckdb/SharedDuckDbFile.h"

#include "models/core/Wording.h"
#include "models/db/FileLocks.h"
#include "models/db/duckdb/DuckFunctions.h"

#include <QDir>
#include <QElapsedTimer>
#include <QRegularExpression>
#include <QSemaphore>
#include <QTemporaryDir>
#include <QThread>
#include <filesystem>
#include <map>
#include <mutex>
#include <set>

namespace dd {

struct DuckFile {
    QSemaphore turn{1};
    std::mutex mutex; ///< Guards the rest.
    duck::Database* database = nullptr;
    bool isWritable = false;
    std::set<SharedDuckDbFile*> shares;
    std::optional<QTemporaryDir> overflow; ///< For what does not fit into memory, where it may not go beside the file.
};

namespace {

/// How long another program's hold on the file is sat out. A run that is patient then tries again.
constexpr int secondsForOthers = 5;
constexpr int pauseMilliseconds = 25;

/// A process that was killed may have left rows in a half-made copy, or in the files to which a query had spilled. The
/// caller has just opened the database for writing, so nobody else is using those.
void removeLeftoversBeside(const QString& path)
{
    const QFileInfo file(QFileInfo(path).canonicalFilePath());
    static const QRegularExpression copyEnding(R"(\A\.copy-\d+(\.wal)?\z)");
    for (const QString& name : file.dir().entryList({"*.copy-*"}, QDir::Files | QDir::Hidden)) {
        if (name.startsWith(file.fileName()) && name.sliced(file.fileName().size()).contains(copyEnding))
            file.dir().remove(name);
    }
    for (const QFileInfo& spilled : QDir(path + ".tmp").entryInfoList({"duckdb_temp_*"}, QDir::Files))
        QFile::remove(spilled.filePath());
}

std::shared_ptr<DuckFile> duckFileAt(const QString& path)
{
    if (path.isEmpty())
        return std::make_shared<DuckFile>();
    static std::mutex mutex;
    static std::map<QString, std::weak_ptr<DuckFile>> files;
    const std::scoped_lock lock(mutex);
    std::erase_if(files, [](const auto& entry) { return entry.second.expired(); });
    const QFileInfo info(path);
    std::weak_ptr<DuckFile>& known =
        files[info.exists() ? info.canonicalFilePath() : info.dir().canonicalPath() + '/' + info.fileName()];
    std::shared_ptr<DuckFile> file = known.lock();
    if (!file)
        known = file = std::make_shared<DuckFile>();
    return file;
}

} // namespace

SharedDuckDbFile::SharedDuckDbFile(const Session& session, std::function<void()> checkStop)
    : m_settings(session), m_checkStop(std::move(checkStop)), m_file(duckFileAt(session.address.path))
{
    const std::scoped_lock lock(m_file->mutex);
    m_file->shares.insert(this);
}

SharedDuckDbFile::~SharedDuckDbFile()
{
    const std::scoped_lock lock(m_file->mutex);
    if (m_session)
        duck::Library::get().disconnect(&m_session);
    m_file->shares.erase(this);
    // A reader that stays must not keep others from reading, only because a writer was here.
    const auto writes = [](const SharedDuckDbFile* share) { return share->m_settings.access != Access::Read; };
    const bool wasLastWriter = writes(this) && std::ranges::none_of(m_file->shares, writes);
    if (m_file->shares.empty() || (wasLastWriter && !isFileInUse()))
        closeFile();
}

SharedDuckDbFile::Use::Use(SharedDuckDbFile& share) : m_sharedFile(share)
{
    QElapsedTimer waiting;
    for (waiting.start();; QThread::msleep(pauseMilliseconds)) {
        const std::scoped_lock lock(share.m_file->mutex);
        const std::optional<Error> obstacle = share.tryToSit();
        if (!obstacle) {
            ++share.m_uses;
            return;
        }
        const bool isWorthALongWait = share.m_hasSat || share.m_file->database;
        const int seconds = share.m_settings.address.lockSeconds;
        if (waiting.hasExpired(1000LL * (isWorthALongWait ? seconds : std::min(seconds, secondsForOthers))))
            throw Error(*obstacle);
        share.m_checkStop();
    }
}

SharedDuckDbFile::Use::~Use()
{
    const std::scoped_lock lock(m_sharedFile.m_file->mutex);
    --m_sharedFile.m_uses;
}

SharedDuckDbFile::Turn::Turn(SharedDuckDbFile& share) : m_file(*share.m_file)
{
    QElapsedTimer waiting;
    for (waiting.start(); !m_file.turn.tryAcquire(1, pauseMilliseconds);) {
        share.m_checkStop();
        if (waiting.hasExpired(1000LL * share.m_settings.address.lockSeconds))
            throw share.heldError({});
    }
}

SharedDuckDbFile::Turn::~Turn()
{
    m_file.turn.release();
}

void SharedDuckDbFile::letGo()
{
    const std::scoped_lock lock(m_file->mutex);
    if (!isFileInUse())
        closeFile();
}

void SharedDuckDbFile::replaceFile(const QString& copy)
{
    const std::scoped_lock lock(m_file->mutex);
    if (isFileInUse())
        throw heldError({});
    const QFileInfo file(QFileInfo(m_settings.address.path).canonicalFilePath());
    QFile::setPermissions(copy, file.permissions());
    std::error_code failure; // While both are open, no other process can come between.
    std::filesystem::rename(QFileInfo(copy).filesystemFilePath(), file.filesystemFilePath(), failure);
    if (failure)
        throw Error::failed(QString::fromStdString(failure.message()), {}, m_settings.side);
    closeFile();
}

std::optional<Error> SharedDuckDbFile::tryToSit()
{
    if (m_session)
        return std::nullopt;
    if (m_file->database && m_settings.access != Access::Read && !m_file->isWritable) {
        if (isFileInUse())
            return heldError({});
        closeFile();
    }
    if (auto obstacle = m_file->database ? std::nullopt : tryToOpen())
        return obstacle;
    duck::Library::get().connect(m_file->database, &m_session);
    m_hasSat = true;
    return std::nullopt;
}

std::optional<Error> SharedDuckDbFile::tryToOpen()
{
    const duck::Library& library = duck::Library::get();
    const QString& path = m_settings.address.path;
    const bool writes = m_settings.access != Access::Read;
    if (m_settings.access != Access::Create && !QFileInfo::exists(path))
        throw Error::failed(msg("the file %1 does not exist").names(path), msg("Check the connection's path."),
                            m_settings.side);

    duck::Owned<duck::Config, &duck::Library::destroyConfig> config;
    library.createConfig(&config.handle);
    const auto set = [&](const char* name, const QString& value) {
        library.setConfig(config.handle, name, qUtf8Printable(value));
    };
    set("access_mode", writes ? "READ_WRITE" : "READ_ONLY");
    set("autoinstall_known_extensions", "false"); // It would fetch code from the network.
    set("autoload_known_extensions", "false");
    set("memory_limit", "2GB"); // It would take most of the machine's.
    // Each checkpoint compresses the last rows of the one before again. At the usual 16 MB a load in chunks would
    // have one for every other chunk.
    set("checkpoint_threshold", "128MB");
    if (path.isEmpty() || !writes)
        set("temp_directory", m_file->overflow.emplace().path());

    // Without the prefix, it would guess from the file's name and contents that some other kind is meant.
    const QString name = path.isEmpty() ? ":memory:" : "duckdb:" + path;
    char* failure = nullptr;
    if (library.open(qUtf8Printable(name), &m_file->database, config.handle, &failure) == 0) {
        m_file->isWritable = writes;
        if (writes && !path.isEmpty())
            removeLeftoversBeside(path);
        readyDuckDatabase(m_file->database);
        return std::nullopt;
    }
    const QString words = QString::fromUtf8(failure);
    library.free(failure);
    if (words.contains("Could not set lock on file"))
        return heldError(words);
    Error error = Error::failed(
        words, msg("Check that %1 is a DuckDB database, and the permissions of the file and its folder.").names(path),
        m_settings.side);
    error.quotes = Error::Quotes::NoRows;
    throw Error(error);
}

/// `words` are DuckDB's, or empty where this very process is in the way.
Error SharedDuckDbFile::heldError(const QString& words) const
{
    static const QRegularExpression process(R"(held in (.+? \(PID \d+\)))");
    const QString& path = m_settings.address.path;
    const QString holder = process.match(words).captured(1);
    const bool isAnotherRun = !words.isEmpty() && !m_hasSat && FileLocks(path, m_settings.side).isAnyHeld();

    Error error = Error::passing(
        msg("Another program has %1 open, and DuckDB lets nobody write to a file that others use.").names(path),
        msg("Close the file there. Dashboards can read Parquet files instead (export --parquet)."));
    if (isAnotherRun)
        error = Error::locked(
            msg("Another run is loading %1, and DuckDB lets nobody else open the file meanwhile.").names(path),
            msg("Try again when it has finished."));
    else if (words.isEmpty())
        error = Error::passing(msg("Another task of this program is still using %1.").names(path),
                               msg("Try again when it has finished."));
    if (!holder.isEmpty())
        error.cause += ' ' + msg("The holder is %1.").arg(holder);
    error.side = m_settings.side;
    error.quotes = Error::Quotes::NoRows;
    return error;
}

bool SharedDuckDbFile::isFileInUse() const
{
    return std::ranges::any_of(m_file->shares, [](const SharedDuckDbFile* share) { return share->m_uses > 0; });
}

void SharedDuckDbFile::closeFile()
{
    if (!m_file->database)
        return;
    const duck::Library& library = duck::Library::get();
    for (SharedDuckDbFile* share : m_file->shares)
        library.disconnect(&share->m_session);
    library.close(&m_file->database);
    m_file->overflow.reset();
}

} // namespace dd
