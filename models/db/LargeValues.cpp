#include "models/db/LargeValues.h"

#include <QCryptographicHash>

namespace dd {

std::string standInFor(std::string_view bytes)
{
    const QByteArray digest = QCryptographicHash::hash(QByteArrayView(bytes), QCryptographicHash::Sha256).toHex();
    return '"' + std::to_string(bytes.size()) + standInWords + digest.toStdString() + '"';
}

void showStandIns(std::span<Value> row)
{
    constexpr std::size_t longest = 100;
    for (Value& value : row) {
        const std::string_view bytes = value.bytes();
        if (value.kind() == Value::Kind::Blob && bytes.size() <= longest && bytes.starts_with('"')
            && bytes.find(standInWords) != std::string_view::npos)
            value.setBytes(Value::Kind::Text, std::string(bytes));
    }
}

} // namespace dd
