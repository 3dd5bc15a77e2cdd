#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

/// Numbers as a run of bits, six in each letter of the URL-safe Base64 alphabet.
namespace espalier::stats {

class BitWriter {
public:
    void write(std::uint64_t number, int bits);
    /// As an exponential Golomb code, which is shortest for numbers below 2 to the `order`. At most 2 to the 62.
    void writeNumber(std::uint64_t number, int order = 0);

    /// The last letter is filled with zeros.
    std::string text() const;

private:
    std::string m_sextets;
    std::size_t m_bits = 0;
};

class BitReader {
public:
    /// None if the text has a letter outside the alphabet.
    static std::optional<BitReader> of(std::string_view text);

    /// These give 0 once it has failed.
    std::uint64_t read(int bits);
    std::uint64_t readNumber(int order = 0);

    /// It read past the end, or met a number that is too long.
    bool hasFailed() const { return m_failed; }

private:
    std::string m_sextets;
    std::size_t m_bits = 0;
    bool m_failed = false;
};

} // namespace espalier::stats
