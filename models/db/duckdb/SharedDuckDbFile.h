#pragma once

#include "models/db/Session.h"
#include "models/db/duckdb/DuckLibrary.h"

#include <functional>

namespace dd {

struct DuckFile;

/// A connection's place at a DuckDB file.
///
/// A process may have such a file open only once, and while it may write to it no other process can even read it. So
/// all connections share one opening, which is read-only until one of them needs more. While none of them is in use,
/// the file can be closed under them, and is opened again for the next statement.
class SharedDuckDbFile
{
public:
    /// An empty path gives it a database of its own, in memory. `checkStop` throws if it should not go on waiting.
    SharedDuckDbFile(const Session& session, std::function<void()> checkStop);
    ~SharedDuckDbFile();
    Q_DISABLE_COPY_MOVE(SharedDuckDbFile)

    /// The file stays open while one exists.
    class Use
    {
    public:
        /// Throws if the file cannot be opened.
        explicit Use(SharedDuckDbFile& share);
        ~Use();
        Q_DISABLE_COPY_MOVE(Use)

        duck::Session* session() const { return m_sharedFile.m_session; }

    private:
        SharedDuckDbFile& m_sharedFile;
    };

    /// The right to have a write transaction. DuckDB would let two run, and fail one of them.
    class Turn
    {
    public:
        /// Throws if it has to wait too long.
        explicit Turn(SharedDuckDbFile& share);
        ~Turn();
        Q_DISABLE_COPY_MOVE(Turn)

    private:
        DuckFile& m_file;
    };

    /// Closes the file, unless some connection is in use.
    void letGo();
    /// Closes it, and gives its name to `copy`. Throws if some connection is in use.
    void replaceFile(const QString& copy);

private:
    /// Returns why the file is not to be had just now, if it is not. The caller holds the file's mutex.
    std::optional<Error> tryToSit();
    std::optional<Error> tryToOpen();
    Error heldError(const QString& words) const;
    bool isFileInUse() const;
    void closeFile();

    Session m_settings;
    std::function<void()> m_checkStop;
    std::shared_ptr<DuckFile> m_file;
    // The file's mutex guards these.
    duck::Session* m_session = nullptr;
    int m_uses = 0;
    bool m_hasSat = false;
};

} // namespace dd
