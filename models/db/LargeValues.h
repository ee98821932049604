#pragma once

#include "models/core/Value.h"

// A large value is compared and shown by a stand-in: a short text with its size and digest. So only a load has to
// carry the value itself. Dialect::digestIfLarge() makes the same text in SQL.

namespace dd {

/// A value of more bytes than this is large, unless the warehouse's traits say otherwise.
inline constexpr std::size_t largeValueBytes = 8 << 20;

enum class LargeValues { Whole, AsDigests };

/// Its quotes make it valid JSON too, so a column of any type that holds documents can take it.
std::string standInFor(std::string_view bytes);
/// The stand-in for a binary value is binary too. This makes it a text, for people to read.
void showStandIns(std::span<Value> row);

/// What a stand-in has between the size and the digest.
inline constexpr const char* standInWords = " bytes, SHA-256 ";

} // namespace dd
