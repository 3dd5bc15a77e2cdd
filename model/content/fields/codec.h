#pragma once

#include "model/content/fields/reader.h"

#include <algorithm>

namespace espalier::content {

/// Moves one field between a Value and its member of an entry.
struct Codec {
    /// A value that is refused leaves the member as it was.
    void (*read)(Reader&, const Field&, const Value&, Entry&) = nullptr;
    Value (*write)(const Content&, const Field&, const Entry&) = nullptr;
    void (*copy)(const Entry& from, Entry& to) = nullptr;
    /// For lists alone.
    void (*add)(Reader&, const Field&, const Value&, Entry&) = nullptr;
    void (*remove)(Reader&, const Field&, const Value&, Entry&) = nullptr;
};

/// A format is a struct with `read`, giving an optional, and `write`. That of a list's items also has `key`, which
/// says what makes two items the same.
template <typename ItemFormat>
struct ListFormat {
    using Items = ItemFormat;

    static auto read(Reader& reader, const Field& field, const Value& value)
    {
        std::vector<typename decltype(Items::read(reader, field, value))::value_type> list;
        list.reserve(value.items().size());
        for (const Value& written : value.items()) {
            const bool unset = value.isList() ? isUnsetItem(field, written) : isUnset(field, written);
            if (auto item = unset ? std::nullopt : Items::read(reader, field, written))
                list.push_back(std::move(*item));
        }
        return std::optional(std::move(list));
    }

    template <typename Item>
    static Value write(const Content& content, const Field& field, const std::vector<Item>& list)
    {
        std::vector<Value> items;
        items.reserve(list.size());
        for (const Item& item : list)
            items.push_back(Items::write(content, field, item));
        return Value::ofList(std::move(items));
    }
};

template <typename Type>
struct WithoutOptional {
    using Held = Type;
};

template <typename Type>
struct WithoutOptional<std::optional<Type>> {
    using Held = Type;
};

template <auto member, typename Format>
struct MemberCodec;

template <typename Owner, typename Type, Type Owner::* member, typename Format>
struct MemberCodec<member, Format> {
    using Held = typename WithoutOptional<Type>::Held;

    static Type& of(Entry& entry) { return static_cast<Owner&>(entry).*member; }
    static const Type& of(const Entry& entry) { return static_cast<const Owner&>(entry).*member; }

    static void read(Reader& reader, const Field& field, const Value& value, Entry& entry)
    {
        auto result = Format::read(reader, field, value);
        if (!result)
            return;
        if constexpr (std::is_enum_v<Held>)
            of(entry) = static_cast<Held>(*result);
        else if constexpr (std::is_same_v<Type, decltype(result)>)
            of(entry) = std::move(result);
        else
            of(entry) = std::move(*result);
    }

    static Value write(const Content& content, const Field& field, const Entry& entry)
    {
        const auto written = [&](const Held& held) {
            if constexpr (std::is_enum_v<Held>)
                return Format::write(content, field, static_cast<int>(held));
            else
                return Format::write(content, field, held);
        };
        if constexpr (std::is_same_v<Type, Held>)
            return written(of(entry));
        else
            return of(entry) ? written(*of(entry)) : Value();
    }

    static void copy(const Entry& from, Entry& to) { of(to) = of(from); }

    static void add(Reader& reader, const Field& field, const Value& value, Entry& entry)
    {
        const auto added = *Format::read(reader, field, value);
        of(entry).insert(of(entry).end(), added.begin(), added.end());
    }

    static void remove(Reader& reader, const Field& field, const Value& value, Entry& entry)
    {
        const auto key = [](const auto& item) { return Format::Items::key(item); };
        auto removed = *Format::read(reader, field, value);
        std::ranges::sort(removed, {}, key);
        std::erase_if(of(entry),
                      [&](const auto& item) { return std::ranges::binary_search(removed, key(item), {}, key); });
    }

    static constexpr Codec codec = [] {
        if constexpr (requires(Type list) {
                          typename Format::Items;
                          list.clear();
                      })
            return Codec{read, write, copy, add, remove};
        else
            return Codec{read, write, copy};
    }();
};

/// An entry of that kind with every field at its default.
std::shared_ptr<Entry> blankEntry(Kind kind);

} // namespace espalier::content
