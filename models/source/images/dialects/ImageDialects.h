#pragma once

#include "models/source/images/ImageDialect.h"

namespace dd {

// One for each database that can have image tables. ImageDialect::of() chooses among them.
std::unique_ptr<ImageDialect> db2Images(const SourceDialect& sql);
std::unique_ptr<ImageDialect> mariaImages(const SourceDialect& sql);
std::unique_ptr<ImageDialect> oracleImages(const SourceDialect& sql);
std::unique_ptr<ImageDialect> postgresImages(const SourceDialect& sql);
std::unique_ptr<ImageDialect> sqliteImages(const SourceDialect& sql);
std::unique_ptr<ImageDialect> sqlServerImages(const SourceDialect& sql);

} // namespace dd
