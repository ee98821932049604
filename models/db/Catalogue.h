#pragma once

#include "models/core/Names.h"
#include "models/db/Engine.h"
#include "models/window/TimeForm.h"

#include <vector>

namespace dd {

struct ColumnType {
    /// A Timestamp has no zone and an Instant has one. Other is whatever travels as its database's text for it.
    enum class Family { Any, Integer, Decimal, Float, Text, Binary, Boolean, Date, Timestamp, Instant, Other };

    QString declared; ///< In its own database's words.
    Family family = Family::Any;
    int size = 0;  ///< Characters, bytes or digits; 0 is unlimited.
    int scale = 0; ///< Decimals, also of a second.
    Engine engine = sqliteEngine;
    QString collation;            ///< Set where `=` may call different bytes equal.
    bool isBuiltIn = true;        ///< Another database of the same engine knows `declared` too.
    bool mayHoldAnyBytes = false; ///< Its text need not be UTF-8.
    TimeForm timeForm = TimeForm::PerValue;
    QString caveat; ///< Why its values may not be read exactly, if they may not.

    /// A type of the product's own columns, which every dialect maps by its family.
    static ColumnType plain(Family family, int size = 0, int scale = 0)
    {
        return {{}, family, size, scale, sqliteEngine, {}, false};
    }

    bool isNumeric() const { return family == Family::Integer || family == Family::Decimal || family == Family::Float; }
    bool isTemporal() const
    {
        return family == Family::Date || family == Family::Timestamp || family == Family::Instant;
    }
    /// Such a column may hold anything.
    bool isLoose() const { return engine.isLoose && isBuiltIn; }
    /// Whether every value of `narrower` fits.
    bool holds(const ColumnType& narrower) const;
};

inline constexpr Names<ColumnType::Family, 11> typeFamilyNames{
    {"any", "integer", "decimal", "float", "text", "binary", "boolean", "date", "timestamp", "instant", "other"}};

struct Column {
    QString name;
    ColumnType type;
    /// Tells it from an earlier column of its name, as far as the catalogue can. The first release stored none.
    std::optional<QString> mark;
};
using Columns = std::vector<Column>;

/// The exact name if there is one, else one that differs only in case.
const Column* findColumn(const Columns& columns, const QString& name);
/// The advice for a name that none of them has: the one that was probably meant, and then all of them.
Message adviceOnColumns(const QStringList& names, const QString& typed);
bool hasExactly(const Columns& columns, const QString& name);
/// For a column of ours that stands beside these: `name`, made longer until none of them has it.
QString unusedName(const Columns& columns, QString name);
QStringList namesOf(const Columns& columns);
QStringList namesAt(const Columns& columns, const std::vector<std::size_t>& indexes);

/// Where a table is. An empty schema is the connection's own.
struct TableName {
    QString schema;
    QString name;

    /// Splits SCHEMA.TABLE at its first dot.
    static TableName parse(const QString& text);
    QString text() const { return schema.isEmpty() ? name : schema + '.' + name; }
    TableName sibling(const QString& other) const { return {schema, other}; }
};

struct UniqueKey {
    QStringList columns;
    QStringList collations;
    bool primary = false;
};

/// A table or view.
struct TableInfo {
    QString name; ///< As a project names it: with its schema, unless the connection finds it without.
    TableName place;
    bool isView = false;
    bool isPartitioned = false;
    bool losesRowsSilently = false; ///< A foreign key deletes its rows without firing its triggers.
    /// Other tables lend it rows, and neither its keys nor its triggers hold for those.
    bool hasChildren = false;
    QString rowEnd; ///< The column that tells when a row of a system-versioned table ceased to be current.
    QString viewDefinition;
    QString query; ///< Set where it is no table but a SELECT. It then counts as a view, and has no place.
    Columns columns;
    std::vector<UniqueKey> uniqueKeys; ///< Over whole columns and all rows; the primary key first.
    QStringList indexed;               ///< The columns that lead an index.
    QStringList indexNames;            ///< In a server's catalogue's words, which may be numbers.
    bool knowsIndexes = true;
    /// The server computes some of its columns as they are read, perhaps from a time with a zone.
    bool computesFromInstants = false;
    /// Statements that read it run in the source's time zone. See SourceConnection::readInOwnZone().
    bool isReadInSourceZone = false;

    /// Whether the database itself keeps `key` from repeating.
    bool guaranteesUnique(const QStringList& key) const;
};

/// A foreign key between a table and another, whichever of the two has it.
struct Relationship {
    QString other; ///< As a project names it.
    QStringList ours;
    QStringList theirs;
};

struct CatalogueEntry {
    QString name;
    bool isView = false;
    bool isElsewhere = false; ///< It is outside the database or schema that the address names.
};

struct Trigger {
    QString name;
    QString definition;     ///< As the catalogue reports it, or a part of that which tells what it does.
    QStringList statements; ///< Those that create it; empty in what a catalogue reports.
    QString stamp;          ///< Changes when it is made again or has been disabled, where the catalogue tells.
};

} // namespace dd
