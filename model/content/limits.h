#pragma once

#include <cstddef>

/// What a mod may ask of the machine. Anything past these is refused as `limit`.
namespace espalier::limits {

inline constexpr std::size_t fileBytes = std::size_t{32} << 20;
inline constexpr std::size_t unpackedBytes = std::size_t{512} << 20;
inline constexpr int entries = 200'000;
inline constexpr int mods = 2000;
inline constexpr int nesting = 64;
inline constexpr std::size_t idBytes = 256;
inline constexpr std::size_t aliasedValues = 1'000'000;
/// Long text counts toward `aliasedValues` as one value for each so many bytes.
inline constexpr std::size_t bytesPerValue = 64;
inline constexpr std::size_t copiedValues = 10'000'000; ///< by `like` and patches
inline constexpr int imageSide = 4096;

} // namespace espalier::limits
