extern "C" const char* duckdb_library_version() // NOLINT(readability-identifier-naming)
{
    return "v2.0.0";
}
