#pragma once

#include <QString>
#include <initializer_list>
#include <utility>

namespace dd {

/// `text` with each {name} replaced by the SQL of that name. What is filled in is not searched again. It is for
/// statements with so many parts that %1 to %9 would hide which is which.
QString fillSql(const QString& text, std::initializer_list<std::pair<const char*, QString>> parts);

} // namespace dd
