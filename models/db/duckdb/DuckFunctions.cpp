#include "models/db/duckdb/DuckFunctions.h"

#include "models/core/Result.h"
#include "models/db/RuleFunctions.h"
#include "models/db/duckdb/DuckRows.h"

namespace dd {
namespace {

using TextFunction = std::optional<std::string> (*)(std::string_view, std::string_view);

std::optional<std::string> dayOfText(std::string_view time, std::string_view zone)
{
    thread_local Value value;
    value.setBytes(Value::Kind::Text, time);
    const auto day = julianDayIn(value, zone);
    return day ? std::optional(std::to_string(*day)) : std::nullopt;
}

std::optional<std::string> productOfTexts(std::string_view a, std::string_view b)
{
    const auto product =
        exactProduct({QString::fromUtf8(a.data(), std::ssize(a)), QString::fromUtf8(b.data(), std::ssize(b))});
    return product ? std::optional(product->text()) : std::nullopt;
}

template <TextFunction function>
void applyToChunk(duck::Call* call, duck::Chunk* input, duck::Vector* output)
{
    const duck::Library& library = duck::Library::get();
    duck::Vector* first = library.chunkVector(input, 0);
    duck::Vector* second = library.chunkVector(input, 1);
    const auto textAt = [&](duck::Vector* vector, duck::Index row) {
        return static_cast<const duck::String*>(library.cells(vector))[row].view();
    };
    library.allowNulls(output);
    const auto error = errorOf([&] {
        for (duck::Index row = 0; row < library.chunkSize(input); ++row) {
            const bool hasNull =
                duck::isNullAt(library.validity(first), row) || duck::isNullAt(library.validity(second), row);
            if (const auto result = hasNull ? std::nullopt : function(textAt(first, row), textAt(second, row)))
                library.setText(output, row, result->data(), result->size());
            else
                library.setNull(library.validity(output), row);
        }
    });
    if (error)
        library.failCall(call, qUtf8Printable(error->cause.text()));
}

template <TextFunction function>
void addTextFunction(duck::Session* session, const char* name)
{
    const duck::Library& library = duck::Library::get();
    const duck::Owned<duck::Type, &duck::Library::destroyType> text(library.createType(duck::TypeId::Text));
    const duck::Owned<duck::Function, &duck::Library::destroyFunction> added(library.createFunction());
    library.nameFunction(added.handle, name);
    library.addParameter(added.handle, text.handle);
    library.addParameter(added.handle, text.handle);
    library.setReturnType(added.handle, text.handle);
    library.setBody(added.handle, applyToChunk<function>);
    library.addFunction(session, added.handle);
}

} // namespace

void readyDuckDatabase(duck::Database* database)
{
    const duck::Library& library = duck::Library::get();
    duck::Owned<duck::Session, &duck::Library::disconnect> session;
    library.connect(database, &session.handle);
    library.query(session.handle, "SET GLOBAL TimeZone = 'UTC'; SET GLOBAL Calendar = 'gregorian'", nullptr);
    addTextFunction<dayOfText>(session.handle, "deltadesk_day");
    addTextFunction<productOfTexts>(session.handle, "deltadesk_product");
    DuckRows::addFunction(session.handle);
}

} // namespace dd
