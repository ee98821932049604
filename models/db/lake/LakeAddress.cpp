#include "models/db/lake/LakeAddress.h"

#include "models/db/Endpoint.h"
#include "models/db/UrlValues.h"

#include <QRegularExpression>

namespace dd {
namespace {

QString repositoryUrl(const QString& url, const QString& folder)
{
    const Endpoint repository = Endpoint::fromUrl(url, folder);
    const Driver& driver = *repository.driver;
    if (!driver.canBe(Side::Warehouse) || driver.needsRepository() || driver.isExclusive)
        throw Error::invalid(msg("%1 cannot hold a repository.").names(driver.title()),
                             msg("Use one of: %1.").names("sqlite, postgresql, mysql"));
    return repository.url({});
}

bool takeLakeOption(Address& address, const QString& name, const QString& value, const QString& folder)
{
    if (name == "repository")
        address.repository = repositoryUrl(value, folder);
    else if (name == "staging")
        address.staging = absolutePath(value, folder);
    else if (name == "staging_url")
        address.stagingUrl = QString(value).remove(QRegularExpression("/+\\z"));
    else if (name == "staging_schema")
        address.stagingSchema = value;
    else if (name == "query_timeout")
        address.querySeconds = wholeNumber(name, value, 7 * 86'400);
    else if (name == "auth")
        address.logsInByToken = Names<bool, 2>{{"password", "token"}}.parse(value, name);
    else
        return false;
    return true;
}

void checkLakeAddress(const Address& address)
{
    if (address.schema.isEmpty() || address.schema.contains('/'))
        throw Error::invalid(
            msg("The URL needs a catalog and a schema."),
            msg("Write it as %1.").arg(address.driver->schemes.first() + "://user@host:port/catalog/schema"));
    const bool hasSchema = !TableName::parse(address.stagingSchema).schema.isEmpty();
    const bool hasFolder = !address.staging.isEmpty();
    const bool wantsStaging = hasFolder || !address.stagingSchema.isEmpty() || !address.stagingUrl.isEmpty();
    if (wantsStaging && !(hasFolder && hasSchema))
        throw Error::invalid(
            msg("Staging needs both a folder (staging) and a schema in a Hive catalog (staging_schema)."),
            msg("Write it as %1.").names("staging=/shared/staging&staging_schema=hive.staging"));
}

} // namespace

const UrlOptions& lakeUrlOptions()
{
    static const UrlOptions options{.names = "repository, staging, staging_schema, staging_url, auth, sslmode, "
                                             "sslrootcert, query_timeout, connect_timeout, lock_timeout, "
                                             "silence_timeout",
                                    .take = takeLakeOption,
                                    .check = checkLakeAddress};
    return options;
}

} // namespace dd
