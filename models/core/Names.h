#pragma once

#include "models/core/Error.h"
#include "models/core/NameSuggestion.h"

#include <QStringList>
#include <array>

namespace dd {

/// The stored names of an enum's values, in the enum's order. Files and scripts rely on them.
template <typename Enum, std::size_t Size>
struct Names {
    std::array<const char*, Size> names;

    QString of(Enum value) const { return names.at(static_cast<std::size_t>(value)); }

    /// `what` names the setting in the error, which also offers the names that the caller has already handled.
    Enum parse(const QString& text, const QString& what, const QStringList& handledByCaller = {}) const
    {
        for (std::size_t i = 0; i < Size; ++i) {
            if (text.trimmed().compare(names[i], Qt::CaseInsensitive) == 0)
                return static_cast<Enum>(i);
        }
        const QStringList all = QStringList(names.begin(), names.end()) + handledByCaller;
        throw Error::invalid(tr("%1 cannot be \"%2\".").arg(what, text),
                             suggestionBefore(tr("Use one of: %1.").arg(all.join(", ")), text, all));
    }
};

/// Database names are matched without regard to case wherever users type them.
inline bool sameName(const QString& a, const QString& b)
{
    return a.compare(b, Qt::CaseInsensitive) == 0;
}

inline bool hasName(const QStringList& names, const QString& name)
{
    return names.contains(name, Qt::CaseInsensitive);
}

inline QStringList withoutNames(QStringList names, const QStringList& unwanted)
{
    names.removeIf([&](const QString& name) { return hasName(unwanted, name); });
    return names;
}

/// `names`, and then those of `more` that it lacks.
inline QStringList withNames(QStringList names, const QStringList& more)
{
    for (const QString& name : more) {
        if (!hasName(names, name))
            names << name;
    }
    return names;
}

/// The one rule for the case of names: the item with exactly this one, else the first that differs only in case, else
/// null.
template <typename Items>
auto* findNamed(Items& items, const QString& name)
{
    decltype(&*items.begin()) similar = nullptr;
    for (auto& item : items) {
        if (item.name == name)
            return &item;
        if (!similar && sameName(item.name, name))
            similar = &item;
    }
    return similar;
}

/// For a name that none of `items` has: the one that was probably meant, or else `advice`.
template <typename Items>
Message suggestionAmong(const Items& items, const QString& typed, const Message& advice = {})
{
    QStringList names;
    for (const auto& item : items)
        names << item.name;
    const Message suggestion = suggestionFor(typed, names);
    return suggestion.isEmpty() ? advice : suggestion;
}

/// What `item`, one of `own`, has become among `others`. Where two names differ only in case, each keeps to itself.
template <typename Item, typename Own, typename Others>
auto* findCounterpart(const Item& item, const Own& own, Others& others)
{
    auto* found = findNamed(others, item.name);
    const bool isAnothers = found && found->name != item.name && findNamed(own, found->name)->name == found->name;
    return isAnothers ? nullptr : found;
}

/// `form` with the first number from 1 that gives a name not yet taken.
template <typename IsTaken>
QString freeName(const QString& form, IsTaken isTaken)
{
    int count = 1;
    while (isTaken(form.arg(count)))
        ++count;
    return form.arg(count);
}

/// The names in "A, B". Commas always separate.
inline QStringList splitNames(const QString& text)
{
    QStringList names;
    for (const QString& name : text.split(',')) {
        if (!name.trimmed().isEmpty())
            names << name.trimmed();
    }
    return names;
}

} // namespace dd
