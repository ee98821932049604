#pragma once

#include "models/db/DatabaseKind.h"

namespace dd {

/// A database, and the means to log in to it.
struct Endpoint : Address {
    /// If null, or silent about this server, the login comes from the environment or the client's own password file.
    std::shared_ptr<Keyring> keyring;
    QString name;        ///< That of a further source; empty for the first and for the warehouse.
    QString projectFile; ///< For its EncryptedServers.

    /// Relative paths are taken from `folder`. Throws on a URL that it does not understand, or that holds a password.
    static Endpoint fromUrl(const QString& url, const QString& folder);
    /// Like fromUrl(), but for a URL that is already in a project file, which must keep opening. See holdsSecret().
    static Endpoint fromStoredUrl(const QString& url, const QString& folder);
    /// Whether a connection string has a password within another option, as an earlier release let it.
    bool holdsSecret() const;
    /// With paths relative to `folder`, unless that is empty, so that the files can move together.
    QString url(const QString& folder) const;
    /// Like url(), but without account and options: just where the database is.
    QString location(const QString& folder) const;
    QString label() const;
    /// The server and the project's account on it, by which logins are kept.
    QString identity() const;
    /// DELTADESK_SOURCE_, DELTADESK_WAREHOUSE_, or the like with its own name: how the variables for its login begin.
    QString variablePrefix(Side side) const;
    /// A copy that uses this login, and no other.
    Endpoint with(const Login& login) const;
    bool isServer() const { return driver->reach != Driver::Reach::File; }
    /// False where its address does not tell.
    bool isOnThisMachine() const;
    /// Throws if its driver cannot play this role.
    void checkRole(Side side) const;
    const WarehouseDialect& warehouseDialect() const { return *driver->warehouseDialect; }
    /// The database that has a warehouse's W_ETL_ tables: itself, unless its driver needsRepository().
    Endpoint repositoryEndpoint() const;
    static constexpr const char* repositoryName = "repository";
    /// Gives a warehouse that needs a repository, and names none, a file beside the project's.
    void placeRepositoryBeside(const QString& projectFile);

    /// False only where the database is known not to be there yet.
    bool exists() const;

    std::unique_ptr<SourceConnection> openSource(Access access, const Cancellation& cancellation = {}) const;
    std::unique_ptr<WarehouseConnection> openWarehouse(Access access, const Cancellation& cancellation = {}) const;
    /// In neither role: for a scratch file, or to play the application.
    std::unique_ptr<WarehouseConnection> openOther(Access access, const Cancellation& cancellation = {}) const;

    bool operator==(const Endpoint& other) const { return Address::operator==(other); }
};

} // namespace dd
