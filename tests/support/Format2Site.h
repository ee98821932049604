#pragma once

#include "tests/support/Site.h"

namespace dd::test {

/// The project and the databases that the second release left behind, as tests/fixtures/format2/make describes them,
/// for the warehouse under test. Its last run was as of 2026-01-13 02:00.
///
/// Loading a dump gives a database a new identity, which DeltaDesk would rightly take for another source or a restore.
/// So the stored identities and snapshot ids are replaced with those that the second release would have read here.
/// Nothing else is changed, and no code that could migrate the stored state is used.
class Format2Site : public Site
{
public:
    Format2Site();

private:
    void loadSources();
    void loadWarehouse();
    void loadProject();
    QString originHere(const QString& stored, const QString& table);
    void replaceOrigins();
    void replaceSnapshots();
};

} // namespace dd::test
