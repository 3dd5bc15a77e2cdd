#pragma once

#include "model/content/result.h"

#include <fmt/format.h>

#include <algorithm>
#include <iostream>
#include <sstream>
#include <vector>

/// How the C++ runner reads a request and writes the fields of an answer.
namespace espalier::wire {

inline std::vector<std::string> words;

inline int at(int position)
{
    return std::stoi(words.at(position));
}

inline bool readRequest()
{
    std::string line;
    std::getline(std::cin, line);
    words.clear();
    std::istringstream fields(line);
    for (std::string word; std::getline(fields, word, '\t');)
        words.push_back(word);
    return !words.empty();
}

void put(const auto& value)
{
    using Type = std::remove_cvref_t<decltype(value)>;
    if constexpr (std::is_convertible_v<Type, std::string_view> || std::is_array_v<Type>)
        std::cout << value << '\x1f';
    else if constexpr (std::ranges::range<Type>)
        std::ranges::for_each(value, [](const auto& item) { put(item); });
    else if constexpr (requires { value.has_value(); })
        value ? put(*value) : put(-1);
    else
        put(fmt::to_string(static_cast<double>(value)));
}

void put(const auto& first, const auto& second, const auto&... rest)
{
    put(first);
    put(second, rest...);
}

template <typename Value>
Value orRefuse(Result<Value> result)
{
    if (!result)
        throw std::runtime_error(result.error().message);
    return std::move(*result);
}

} // namespace espalier::wire
