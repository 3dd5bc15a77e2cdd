#include "model/stats/code_bits.h"

#include <bit>

namespace espalier::stats {
namespace {

constexpr std::string_view codeAlphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
constexpr std::size_t bitsPerLetter = 6;

unsigned maskOfBit(std::size_t position)
{
    return 1U << (bitsPerLetter - 1 - position % bitsPerLetter);
}

} // namespace

void BitWriter::write(std::uint64_t number, int bits)
{
    for (int bit = bits - 1; bit >= 0; --bit, ++m_bits) {
        if (m_bits % bitsPerLetter == 0)
            m_sextets.push_back(0);
        if (((number >> bit) & 1U) != 0)
            m_sextets.back() = static_cast<char>(m_sextets.back() | maskOfBit(m_bits));
    }
}

void BitWriter::writeNumber(std::uint64_t number, int order)
{
    const std::uint64_t raised = number + (std::uint64_t{1} << order);
    const auto width = static_cast<int>(std::bit_width(raised));
    write(0, width - order - 1);
    write(raised, width);
}

std::string BitWriter::text() const
{
    std::string text = m_sextets;
    for (char& letter : text)
        letter = codeAlphabet[letter];
    return text;
}

std::optional<BitReader> BitReader::of(std::string_view text)
{
    BitReader reader;
    for (const char letter : text) {
        const std::size_t sextet = codeAlphabet.find(letter);
        if (sextet == std::string_view::npos)
            return std::nullopt;
        reader.m_sextets.push_back(static_cast<char>(sextet));
    }
    return reader;
}

std::uint64_t BitReader::read(int bits)
{
    m_failed = m_failed || m_bits + bits > m_sextets.size() * bitsPerLetter;
    std::uint64_t number = 0;
    for (int bit = 0; bit < bits && !m_failed; ++bit, ++m_bits)
        number = (number << 1U) | ((m_sextets[m_bits / bitsPerLetter] & maskOfBit(m_bits)) != 0 ? 1U : 0U);
    return number;
}

std::uint64_t BitReader::readNumber(int order)
{
    constexpr int widest = 62;
    int width = order;
    while (!m_failed && read(1) == 0)
        m_failed = m_failed || ++width > widest;
    if (m_failed)
        return 0;
    const std::uint64_t raised = (std::uint64_t{1} << width) | read(width);
    return m_failed ? 0 : raised - (std::uint64_t{1} << order);
}

} // namespace espalier::stats
