#pragma once

#include "models/db/server/ServerDialect.h"

namespace dd {

/// The part of MariaDB's and MySQL's dialect that a DBA applies to a source: triggers, grants and indexes, and the
/// script around them.
class MariaScriptDialect : public ServerWarehouseDialect
{
public:
    std::vector<Trigger> deleteTriggers(const TriggerSpec& spec) const override;
    QStringList upgradeDeleteTriggers(const TriggerSpec& spec) const override;
    QString inScript(const QString& statement) const override;
    ScriptFrame scriptFrame(const SuffixGuard& guard) const override;
    QStringList grantsOnBase(const TableName& base, const QString& account) const override;
    QStringList grantsOnImageSchema(const QString& schema, const QString& account) const override;
    QString withoutBlocking(const QString& creation, const TableInfo&) const override;
    QString mayIndexQuery(const TableName& name) const override;
    QStringList scriptNotes() const override;

protected:
    MariaScriptDialect();

    bool isMySql() const { return name() == "MySQL"; }

private:
    QString harmless(const QString& action, const TriggerSpec& spec) const;
};

/// A sentence for the DBA.
QString triggersUnderBinaryLog();

} // namespace dd
