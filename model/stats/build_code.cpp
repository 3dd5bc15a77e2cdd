#include "model/stats/build_code.h"

#include "model/content/text.h"
#include "model/progress/saved_progress.h"
#include "model/stats/code_bits.h"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <map>

// A code is its version in one letter, a body, and a checksum of both in four letters. The body holds how many more
// bytes than four a hash has, the number of skills, and whether any has a grant or an option. Each skill follows, by
// ascending hash: its distance from the last hash, its rank, the ranks that were granted, and its option's hash.
// Players keep codes, so none of this may change within a version.
namespace espalier::stats {
namespace {

constexpr char codeVersion = 'B';
constexpr int checksumBits = 24;
constexpr std::size_t checksumLetters = 4;
constexpr int narrowestHash = 32;
constexpr int widestHash = 56;

/// The top bits of FNV-1a, stirred as in SplitMix64.
std::uint64_t hashOf(std::string_view text, int bits)
{
    std::uint64_t hash = 0xcbf29ce484222325U;
    for (const char letter : text)
        hash = (hash ^ static_cast<unsigned char>(letter)) * 0x100000001b3U;
    hash = (hash ^ (hash >> 30U)) * 0xbf58476d1ce4e5b9U;
    hash = (hash ^ (hash >> 27U)) * 0x94d049bb133111ebU;
    return (hash ^ (hash >> 31U)) >> (64 - bits);
}

std::string checksumOf(std::string_view text)
{
    BitWriter writer;
    writer.write(hashOf(text, checksumBits), checksumBits);
    return writer.text();
}

/// The distances between hashes are about this many bits long.
int orderOfDistances(int hashBits, std::uint64_t count)
{
    return std::max(hashBits - static_cast<int>(std::bit_width(count)), 0);
}

/// By the hashes of their ids, present and former. Of two that share a hash, the first stays.
std::map<std::uint64_t, int> skillsByHash(const content::Content& content, int bits)
{
    std::map<std::uint64_t, int> skills;
    for (int skill = 0; skill < std::ssize(content.skills); ++skill)
        skills.emplace(hashOf(content.skills[skill].id, bits), skill);
    for (const content::Skill& skill : content.skills) {
        for (const std::string& alias : skill.aliases) {
            const std::string id = fmt::format("{}:{}", content::modPart(skill.id), alias);
            if (const int found = content.find(content::Kind::Skill, id); found != content::none)
                skills.emplace(hashOf(id, bits), found);
        }
    }
    return skills;
}

const content::Option* optionByHash(const content::Skill& skill, std::uint64_t hash, int bits)
{
    const auto found = std::ranges::find(skill.options, hash,
                                         [bits](const content::Option& option) { return hashOf(option.id, bits); });
    return found == skill.options.end() ? nullptr : &*found;
}

/// The fewest bits at which each hash leads back to what it stands for.
int hashBitsFor(const content::Content& content, std::span<const progress::SavedSkill> owned)
{
    int bits = narrowestHash;
    for (; bits < widestHash; bits += 8) {
        const std::map<std::uint64_t, int> skills = skillsByHash(content, bits);
        const auto leadsBack = [&](const progress::SavedSkill& saved) {
            const content::Skill& found = content.skills[skills.find(hashOf(saved.id, bits))->second];
            return found.id == saved.id &&
                   (saved.option.empty() || optionByHash(found, hashOf(saved.option, bits), bits)->id == saved.option);
        };
        if (std::ranges::all_of(owned, leadsBack))
            break;
    }
    return bits;
}

bool hasGrant(const progress::SavedSkill& skill)
{
    return std::ranges::find(skill.holding, true) != skill.holding.end();
}

bool hasOption(const progress::SavedSkill& skill)
{
    return !skill.option.empty();
}

std::optional<std::vector<progress::SavedSkill>> readSkills(BitReader& reader, const content::Content& content)
{
    const std::uint64_t moreBytes = reader.readNumber();
    if (moreBytes > (widestHash - narrowestHash) / 8)
        return std::nullopt;
    const int bits = narrowestHash + 8 * static_cast<int>(moreBytes);
    const std::uint64_t count = reader.readNumber();
    const bool anyGrant = reader.read(1) != 0;
    const bool anyOption = reader.read(1) != 0;

    const std::map<std::uint64_t, int> skills = skillsByHash(content, bits);
    std::vector<progress::SavedSkill> owned;
    for (std::uint64_t hash = 0; owned.size() < count && !reader.hasFailed();) {
        hash += reader.readNumber(orderOfDistances(bits, count));
        const auto found = skills.find(hash);
        const content::Skill* skill = found == skills.end() ? nullptr : &content.skills[found->second];
        progress::SavedSkill& saved = owned.emplace_back();
        saved.id = skill ? skill->id : fmt::format("#{:08x}", hash);

        // One rank too many is enough to have the skill listed as refunded.
        const std::uint64_t rank = reader.readNumber() + 1;
        saved.holding.resize(std::min<std::uint64_t>(rank, skill ? skill->ranks + 1 : 1));
        const bool isGranted = anyGrant && reader.read(1) != 0;
        for (std::uint64_t each = 0; isGranted && each < rank && !reader.hasFailed(); ++each) {
            if (reader.read(1) != 0 && each < saved.holding.size())
                saved.holding[each] = true;
        }
        if (anyOption && reader.read(1) != 0) {
            const std::uint64_t optionHash = reader.read(bits);
            const content::Option* option = skill ? optionByHash(*skill, optionHash, bits) : nullptr;
            saved.option = option ? option->id : fmt::format("#{:08x}", optionHash);
        }
    }
    return reader.hasFailed() ? std::nullopt : std::optional(std::move(owned));
}

/// The value of `build` among the parameters that follow a link's `#`.
std::optional<std::string> codeInFragment(std::string_view fragment)
{
    constexpr std::string_view name = "&build=";
    const std::string parameters = fmt::format("&{}&", fragment);
    const std::size_t at = parameters.find(name);
    if (at == std::string::npos)
        return std::nullopt;
    const std::size_t begin = at + name.size();
    return parameters.substr(begin, parameters.find('&', begin) - begin);
}

} // namespace

std::string buildCodeOf(const progress::Progress& progress)
{
    std::vector<progress::SavedSkill> owned = progress::ownedSkills(progress);
    const int bits = hashBitsFor(progress.content(), owned);
    std::ranges::sort(owned, {}, [bits](const progress::SavedSkill& skill) { return hashOf(skill.id, bits); });
    const bool anyGrant = std::ranges::any_of(owned, hasGrant);
    const bool anyOption = std::ranges::any_of(owned, hasOption);

    BitWriter writer;
    writer.writeNumber((bits - narrowestHash) / 8);
    writer.writeNumber(owned.size());
    const auto writeFlag = [&](bool flag) {
        writer.write(flag ? 1 : 0, 1);
        return flag;
    };
    writeFlag(anyGrant);
    writeFlag(anyOption);
    std::uint64_t last = 0;
    for (const progress::SavedSkill& skill : owned) {
        const std::uint64_t hash = hashOf(skill.id, bits);
        writer.writeNumber(hash - last, orderOfDistances(bits, owned.size()));
        last = hash;
        writer.writeNumber(skill.holding.size() - 1);
        if (anyGrant && writeFlag(hasGrant(skill)))
            std::for_each(skill.holding.begin(), skill.holding.end(), writeFlag);
        if (anyOption && writeFlag(hasOption(skill)))
            writer.write(hashOf(skill.option, bits), bits);
    }
    const std::string text = codeVersion + writer.text();
    return text + checksumOf(text);
}

Result<std::vector<std::string>> restoreBuildCode(progress::Progress& progress, std::string_view code)
{
    if (code.size() > longestBuildCode)
        return fail(fmt::format("this is too long for a build code, which has at most {} letters", longestBuildCode));
    std::string text(code);
    std::erase_if(text, [](char letter) { return std::string_view(" \t\r\n").find(letter) != std::string_view::npos; });
    if (const std::size_t mark = text.find('#'); mark != std::string::npos) {
        std::optional<std::string> linked = codeInFragment(std::string_view(text).substr(mark + 1));
        if (!linked)
            return fail("this link holds no build");
        text = std::move(*linked);
    }
    if (text.empty())
        return fail("the build code is empty");
    std::optional<BitReader> reader = BitReader::of(text);
    if (!reader)
        return fail("this is not a build code, which has only letters, digits, - and _");

    const std::string_view damaged = "this build code is damaged or cut short; copy all of it again";
    const std::size_t end = text.size() - std::min(text.size() - 1, checksumLetters);
    if (text.substr(end) != checksumOf(text.substr(0, end)))
        return fail(std::string(damaged));
    if (text.front() != codeVersion)
        return fail("this build code was made by a newer version");
    reader->read(6);
    const auto owned = readSkills(*reader, progress.content());
    if (!owned)
        return fail(std::string(damaged));
    return progress::restore(progress, *owned);
}

} // namespace espalier::stats
