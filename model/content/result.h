#pragma once

#include <tl/expected.hpp>

#include <string>

namespace espalier {

/// Why a piece of work was not done, in words for the user.
struct Failure {
    std::string message;
};

template <typename T>
using Result = tl::expected<T, Failure>;

inline tl::unexpected<Failure> fail(std::string message)
{
    return tl::unexpected(Failure{std::move(message)});
}

} // namespace espalier
