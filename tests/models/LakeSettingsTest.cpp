#include "tests/support/Site.h"
#include "tests/support/Suite.h"

namespace dd::test {

/// What can be told about a warehouse in Trino without a cluster.
class LakeSettingsTest : public QObject
{
    Q_OBJECT

private slots:
    void aUrlIsReadAndWrittenBack()
    {
        const QString url =
            "trino://etl@db:8443/lake/dw?repository=sqlite:state.db&staging=/mnt/in&staging_schema=hive.in"
            "&staging_url=s3://bucket/in&auth=token&query_timeout=60";
        const Endpoint lake = Endpoint::fromUrl(url, "/srv/etl");
        QCOMPARE(lake.repositoryEndpoint().path, "/srv/etl/state.db");
        QCOMPARE(lake.url("/srv/etl"), url);
        QCOMPARE(lake.label(), "lake.dw@db");
        const Endpoint onServer =
            Endpoint::fromUrl("trino://db/a/b?repository=postgresql://etl@pg:5433/state%3Fschema%3Detl", {});
        QCOMPARE(Endpoint::fromUrl(onServer.url("/"), "/").repositoryEndpoint().schema, "etl");

        const auto refusalOf = [](const QString& text) { return refusal([&] { Endpoint::fromUrl(text, "/"); }); };
        QCOMPARE(Endpoint::fromUrl("duckdb::odd", "/srv").path, "/srv/:odd");
        DD_CONTAINS(refusalOf("duckdb::memory:"), "Name a file");
        DD_CONTAINS(refusalOf("trino://db/lake"), "a catalog and a schema");
        DD_CONTAINS(refusalOf("trino://db/a/b?staging=/in"), "staging_schema");
        DD_CONTAINS(refusalOf("trino://db/a/b?repository=duckdb:x"), "cannot hold a repository");
        DD_CONTAINS(refusalOf("trino://db/a/b?token=abc"), "cannot hold a password");
        DD_CONTAINS(refusalOf("trino://db/a/b?repository=postgresql://etl:secret@pg/state"), "cannot hold a password");
        DD_CONTAINS(refusalOf("postgresql://db/a?staging=/in"), "does not know");
    }

    void whatALakeLacksIsRefusedWhenItIsSet()
    {
        Site site(Backend::Sqlite, Backend::Sqlite);
        site.addT();
        site.save();
        DD_CONTAINS(site.cli("settings PROJECT compact=1d"),
                    "exit 2: Error: compact is a setting for a warehouse in Trino");
        site.project.warehouse = Endpoint::fromUrl("trino://127.0.0.1:1/lake/dw", {});
        site.save();
        QCOMPARE(site.cli("settings PROJECT compact=1d keep-snapshots=7d"), "");
        QCOMPARE(site.json("settings PROJECT")["keep-snapshots"], "7d");
        DD_CONTAINS(site.cli("table set PROJECT t --rule stage-days:ts"),
                    "exit 2: Error: t: Rules cannot be applied in Trino");
        DD_CONTAINS(site.cli("table set PROJECT t --shared"), "cannot be shared");
        DD_CONTAINS(site.cli("table set PROJECT t --index v"), "has no indexes");
        DD_CONTAINS(site.cli("prefs PROJECT analysis-start=2026-01-01 analysis-end=2027-01-01"), "no calendar");
        DD_CONTAINS(site.cli("purge PROJECT t v"), "old snapshots");
    }
};

DD_SUITE(LakeSettingsTest)

} // namespace dd::test

#include "LakeSettingsTest.moc"
