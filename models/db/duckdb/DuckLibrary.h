#pragma once

#include <QLibrary>
#include <array>
#include <cstdint>
#include <cstring>
#include <memory>
#include <string_view>

/// The part of DuckDB's C interface that this product uses. Its makers' build of the library comes without a header, so
/// the library's version is checked before any of it is used.
namespace dd::duck {

using Index = std::uint64_t;
using Status = int; ///< 0 for success.

struct Config;
struct Database;
struct Session;
struct Statement;
struct Pending;
struct Script;
struct Chunk;
struct Vector;
struct Type;
struct Function;
struct TableFunction;
struct Call;

/// Only the library looks inside.
struct Result {
    std::array<Index, 3> counts;
    std::array<void*, 3> pointers;
};

/// A cell of a text or binary column.
struct String {
    static constexpr std::size_t mostInlined = 12;

    std::string_view view() const
    {
        if (length <= mostInlined)
            return {inlined.data(), length};
        const char* elsewhere = nullptr;
        std::memcpy(static_cast<void*>(&elsewhere), &inlined[4], sizeof elsewhere);
        return {elsewhere, length};
    }

    /// Only for one that is all zeros. Bytes that are too many to be inlined must outlive it.
    void show(std::string_view bytes)
    {
        length = std::uint32_t(bytes.size());
        const char* elsewhere = bytes.data();
        bytes.copy(inlined.data(), mostInlined);
        if (length > mostInlined)
            std::memcpy(&inlined[4], static_cast<const void*>(&elsewhere), sizeof elsewhere);
    }

    std::uint32_t length;
    std::array<char, mostInlined> inlined; ///< A longer one has its first four bytes here, and then a pointer.
};

enum class TypeId : int { // NOLINT(performance-enum-size)
    Boolean = 1,
    Int8 = 2,
    Int16 = 3,
    Int32 = 4,
    Int64 = 5,
    UInt8 = 6,
    UInt16 = 7,
    UInt32 = 8,
    UInt64 = 9,
    Float = 10,
    Double = 11,
    Timestamp = 12,
    Date = 13,
    Int128 = 16,
    Text = 17,
    Blob = 18,
    Decimal = 19,
    Instant = 31,
};

/// How a statement stands after step().
enum class Progress : int { Done = 0, Going = 1, Failed = 2, WithOtherThreads = 3 }; // NOLINT(performance-enum-size)

/// What statementType() gives for BEGIN, COMMIT and ROLLBACK.
inline constexpr int transactionStatement = 10;

/// `validity` is null where no cell is NULL.
inline bool isNullAt(const std::uint64_t* validity, Index row)
{
    return validity && (validity[row / 64] >> row % 64 & 1) == 0;
}

/// Loaded when it is first needed, so that everything else runs without it.
class Library
{
    QLibrary m_file;
    QFunctionPointer resolve(const char* name);

    /// Becomes a pointer to the library's function `duckdb_NAME`.
    struct Named {
        template <typename Pointer>
        operator Pointer() const
        {
            return reinterpret_cast<Pointer>(function);
        }
        QFunctionPointer function;
    };
    Named named(const char* name) { return {resolve(name)}; }
    /// Throws unless the declarations in this file hold for the version that `function` gives.
    Named checkVersion(Named function) const;

public:
    /// Throws if it is missing, or of another version.
    static const Library& get();

    const char* (*version)() = checkVersion(named("library_version"));
    void (*free)(void*) = named("free");

    Status (*createConfig)(Config**) = named("create_config");
    Status (*setConfig)(Config*, const char* name, const char* value) = named("set_config");
    void (*destroyConfig)(Config**) = named("destroy_config");
    Status (*open)(const char* path, Database**, Config*, char** error) = named("open_ext");
    void (*close)(Database**) = named("close");
    Status (*connect)(Database*, Session**) = named("connect");
    void (*disconnect)(Session**) = named("disconnect");
    void (*interrupt)(Session*) = named("interrupt");

    Status (*query)(Session*, const char*, Result*) = named("query");
    Status (*prepare)(Session*, const char*, Statement**) = named("prepare");
    const char* (*prepareError)(Statement*) = named("prepare_error");
    int (*statementType)(Statement*) = named("prepared_statement_type");
    void (*destroyStatement)(Statement**) = named("destroy_prepare");
    Status (*bindNull)(Statement*, Index) = named("bind_null");
    Status (*bindInteger)(Statement*, Index, std::int64_t) = named("bind_int64");
    Status (*bindReal)(Statement*, Index, double) = named("bind_double");
    Status (*bindText)(Statement*, Index, const char*, Index) = named("bind_varchar_length");
    Status (*bindBlob)(Statement*, Index, const void*, Index) = named("bind_blob");
    Status (*stream)(Statement*, Result*) = named("execute_prepared_streaming");

    Status (*start)(Statement*, Pending**) = named("pending_prepared");
    Progress (*step)(Pending*) = named("pending_execute_task");
    const char* (*pendingError)(Pending*) = named("pending_error");
    Status (*finish)(Pending*, Result*) = named("execute_pending");
    void (*destroyPending)(Pending**) = named("destroy_pending");

    Index (*splitScript)(Session*, const char*, Script**) = named("extract_statements");
    const char* (*scriptError)(Script*) = named("extract_statements_error");
    Status (*prepareFromScript)(Session*, Script*, Index, Statement**) = named("prepare_extracted_statement");
    void (*destroyScript)(Script**) = named("destroy_extracted");

    const char* (*resultError)(Result*) = named("result_error");
    Index (*rowsChanged)(Result*) = named("rows_changed");
    Index (*columnCount)(Result*) = named("column_count");
    const char* (*columnName)(Result*, Index) = named("column_name");
    Type* (*columnType)(Result*, Index) = named("column_logical_type");
    Chunk* (*fetch)(Result) = named("fetch_chunk");
    void (*destroyResult)(Result*) = named("destroy_result");

    Type* (*createType)(TypeId) = named("create_logical_type");
    TypeId (*typeId)(Type*) = named("get_type_id");
    std::uint8_t (*decimalScale)(Type*) = named("decimal_scale");
    TypeId (*decimalStorage)(Type*) = named("decimal_internal_type");
    void (*destroyType)(Type**) = named("destroy_logical_type");

    Index (*rowsInChunk)() = named("vector_size");
    void (*setChunkSize)(Chunk*, Index) = named("data_chunk_set_size");
    Index (*chunkSize)(Chunk*) = named("data_chunk_get_size");
    Vector* (*chunkVector)(Chunk*, Index) = named("data_chunk_get_vector");
    void (*destroyChunk)(Chunk**) = named("destroy_data_chunk");
    void* (*cells)(Vector*) = named("vector_get_data");
    std::uint64_t* (*validity)(Vector*) = named("vector_get_validity");
    void (*allowNulls)(Vector*) = named("vector_ensure_validity_writable");
    void (*setNull)(std::uint64_t* validity, Index) = named("validity_set_row_invalid");
    void (*setText)(Vector*, Index, const char*, Index) = named("vector_assign_string_element_len");

    TableFunction* (*createTableFunction)() = named("create_table_function");
    void (*nameTableFunction)(TableFunction*, const char*) = named("table_function_set_name");
    void (*setBinder)(TableFunction*, void (*)(Call*)) = named("table_function_set_bind");
    void (*setStarter)(TableFunction*, void (*)(Call*)) = named("table_function_set_init");
    void (*setProducer)(TableFunction*, void (*)(Call*, Chunk*)) = named("table_function_set_function");
    Status (*addTableFunction)(Session*, TableFunction*) = named("register_table_function");
    void (*destroyTableFunction)(TableFunction**) = named("destroy_table_function");
    void (*addResultColumn)(Call*, const char* name, Type*) = named("bind_add_result_column");
    void (*failBinding)(Call*, const char*) = named("bind_set_error");
    void (*setBound)(Call*, const void*, void (*destroy)(void*)) = named("bind_set_bind_data");
    void (*setState)(Call*, void*, void (*destroy)(void*)) = named("init_set_init_data");
    const void* (*bound)(Call*) = named("function_get_bind_data");
    void* (*state)(Call*) = named("function_get_init_data");

    Function* (*createFunction)() = named("create_scalar_function");
    void (*nameFunction)(Function*, const char*) = named("scalar_function_set_name");
    void (*addParameter)(Function*, Type*) = named("scalar_function_add_parameter");
    void (*setReturnType)(Function*, Type*) = named("scalar_function_set_return_type");
    void (*setBody)(Function*, void (*)(Call*, Chunk*, Vector*)) = named("scalar_function_set_function");
    void (*failCall)(Call*, const char*) = named("scalar_function_set_error");
    Status (*addFunction)(Session*, Function*) = named("register_scalar_function");
    void (*destroyFunction)(Function**) = named("destroy_scalar_function");

private:
    explicit Library(const QString& path) : m_file(path) {}
};

/// One of the library's objects, which goes with this.
template <typename Object, auto destroy>
struct Owned {
    explicit Owned(Object* object = nullptr) : handle(object) {}
    ~Owned() { (Library::get().*destroy)(&handle); }
    Q_DISABLE_COPY_MOVE(Owned)

    Object* handle;
};

} // namespace dd::duck
