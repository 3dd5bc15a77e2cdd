#pragma once

#include "model/base/tree_shape.h"
#include "model/content/by_rank.h"
#include "model/content/fields/field_set.h"
#include "model/content/source.h"

/// Merged entries as plain values. They refer to one another by index into Content's lists. A reference that cannot
/// be resolved is left out, or is `none`, and its field is marked `misread`.
namespace espalier::content {

struct Place {
    int mod = none;
    const SourceFile* file = nullptr;
    int line = 0;
    int column = 0;
};

/// The record of a patch that changed a field.
struct PatchRecord {
    std::string path; ///< `cost`, `data.speed`
    Place place;
    bool replaces = false; ///< as opposed to adding or removing items
};

struct Translation {
    std::string language; ///< in lower case
    std::string field;    ///< `name`, `description`, or a part's: see Tier, Option and CastMode
    std::string text;
    int mod = none;         ///< that wrote it
    bool inherited = false; ///< from `like`
    /// What the original said before an edit outdated this.
    std::optional<std::string> translatedFrom;
};

struct Icon {
    int mod = none; ///< the mod that holds the file
    std::string path;
    Place place;
};

struct Entry {
    std::string id; ///< `mod:id` in lower case
    std::string name;
    std::string description;
    Icon icon;
    Value data;
    std::vector<std::string> aliases;
    std::vector<std::string> allow;
    std::vector<Translation> translations; ///< sorted by language and field

    Place place; ///< with the mod that defines it
    SourceIndex source;
    FieldSet given;     ///< by the entry or by a patch
    FieldSet inherited; ///< from `like`
    std::vector<PatchRecord> patches;
    FieldSet misread;    ///< the fields that have an error
    bool broken = false; ///< one of those is Field::analysed, so checks draw no conclusions from the entry

    bool allows(Code code) const;
    /// Null if there is none.
    const Translation* translationOf(std::string_view field, std::string_view language) const;
    /// In that language where there is a translation.
    const std::string& nameIn(std::string_view language) const;
    const std::string& descriptionIn(std::string_view language) const;
};

struct Mod : Entry {
    std::string version;
    int format = 1;
    std::vector<Dependency> depends;
    std::vector<Dependency> optionalDepends;

    ModPointer files;
    bool whole = true;             ///< false if some of it, or of a mod that it needs, could not be read
    std::vector<int> dependencies; ///< the loaded mods that it builds on, however indirectly; ascending

    bool buildsOn(int mod) const;
};

/// An item of `requires`, or a skill in `requires_any`. To follow links, read Content::links.
struct Prerequisite {
    int skill = none;        ///< `none` for a count by tag
    std::optional<int> rank; ///< as written; Link::rank is the one that is needed
    bool badge = false;      ///< written `draw: badge`
    int tag = none;          ///< with `count`, in place of a skill
    int count = 1;
    Place place; ///< with the mod that made the link
};

/// An item of `requires_any`: one way in, which needs all of these skills.
using Alternative = std::vector<Prerequisite>;

/// The other end of a link that holds both ways: an item of `excludes` or of `neighbours`.
struct Partner {
    int skill = none;
    Place place;
};

/// The least value of a counter that the game supplies.
struct Need {
    std::string counter; ///< in lower case
    ByRank least;        ///< only a skill's may differ by rank
};

enum class Frame : std::uint8_t { Card, Circle, Square, Diamond, Hexagon };
enum class Size : std::uint8_t { Small, Normal, Large };

/// A tag or a skill. See `lookOf` for how their values combine.
struct StyledEntry : Entry {
    std::optional<Frame> frame;
    std::optional<Size> size;
    std::string color; ///< `#rrggbb`, or empty
};

struct Tag : StyledEntry {
    std::optional<int> max; ///< of its skills that may be owned, in all disciplines together
};

struct Stat : Entry {
    double base = 0;
    std::shared_ptr<const Formula> formula; ///< of other stats; it stands in place of `base`
    std::optional<double> min;
    std::optional<double> max;
    std::string unit;
};

/// What an entry does to one stat. A constant counts once for each rank; a list or a formula is the total at a rank.
struct Effect {
    int stat = none;
    std::optional<ByRank> add;
    std::optional<ByRank> percent;
    std::optional<ByRank> times;
};

struct Tier {
    std::string id;
    std::string name;
    int minSpent = 0;
    std::vector<Need> needs;

    /// The Translation::field of its name.
    std::string translatedField() const;
};

enum class RowMode : std::uint8_t { Depth, Compact };
/// The rank at which a prerequisite is needed if its link names none.
enum class LinkRank : std::uint8_t { First, Max };

struct Discipline : Entry {
    static constexpr int autoSlots = 0;

    std::vector<Prerequisite> requiresAll;
    std::vector<Need> needs;
    int slots = 13;
    RowMode rows = RowMode::Depth;
    Shape shape = Shape::Grid;
    Direction direction = Direction::Down;
    Lines lines = Lines::Routed;
    bool oneStart = false;
    LinkRank linkRank = LinkRank::First;
    std::string pool = "points";
    std::optional<int> budget;
    std::vector<Tier> tiers;

    std::vector<int> skills; ///< ascending

    const std::string& tierNameIn(const Tier& tier, std::string_view language) const;
};

enum class Visibility : std::uint8_t { Always, Available, Owned };

/// A grid reads `slot` and `row`, and a web `centre`.
struct Pin {
    /// In sub-grid units.
    struct Centre {
        int x = 0;
        int y = 0;

        bool operator==(const Centre&) const = default;
    };

    int slot = 0;
    std::optional<int> row;
    std::optional<Centre> centre; ///< written in place of a slot
    Place place;
};

struct Unlock {
    Kind kind = Kind::Element; ///< or Kind::Spell
    int index = none;
};

/// One side of a choice node. What it gives counts beside the skill's own, at the skill's rank.
struct Option {
    std::string id; ///< in lower case
    std::string name;
    std::string description;
    Icon icon;
    Value data;
    std::vector<Unlock> unlocks;
    std::vector<Effect> effects;

    /// The Translation::field of its `name` or `description`: `options.fury.name`.
    std::string translatedField(std::string_view field) const;
};

struct Cost {
    struct Share {
        std::string pool; ///< in lower case
        ByRank amount;
    };

    ByRank own{1};             ///< from the discipline's own pool; merging takes it from `byPool`, if there is that
    std::vector<Share> byPool; ///< empty unless it is written as a map
};

struct Skill : StyledEntry {
    int discipline = none;
    int like = none;
    Cost cost;
    int ranks = 1;
    int anyCount = 1;
    std::vector<Prerequisite> requiresAll; ///< no skill twice
    std::vector<Alternative> requiresAny;  ///< no alternative twice
    std::vector<Partner> excludes;         ///< as written here
    std::vector<Partner> neighbours;       ///< likewise
    ByRank minSpent;
    std::vector<Need> needs;
    std::string tierId; ///< as written
    int tier = 0;       ///< index into the discipline's tiers; never less than that of a parent joined by an arrow
    Visibility visible = Visibility::Always;
    bool start = false;
    bool permanent = false;
    std::vector<int> tags; ///< no tag twice
    std::vector<Unlock> unlocks;
    std::vector<Effect> effects; ///< no stat twice
    std::vector<Option> options;
    std::optional<Pin> pin;

    /// From the discipline's own pool. Ranks count from 1.
    int costOf(int rank) const;
    /// An index into `options`, or `none`.
    int findOption(std::string_view id) const;
    const std::string& optionNameIn(const Option& option, std::string_view language) const;
    const std::string& optionDescriptionIn(const Option& option, std::string_view language) const;
};

/// One rank that a player takes, written `skill` or `skill/option`.
struct Take {
    int skill = none;
    std::string option; ///< in lower case; empty if none is named
};

/// The value of a pool or a counter that a player has.
struct Supply {
    std::string name; ///< in lower case
    int amount = 0;
};

/// What a stat must come to, written `12` or `">= 12"`.
struct Expectation {
    enum class Comparison : std::uint8_t { Equal, NotEqual, Less, LessOrEqual, Greater, GreaterOrEqual };

    int stat = none;
    Comparison comparison = Comparison::Equal;
    double value = 0;
};

/// What a player took, in order, and what they had.
struct Build : Entry {
    std::vector<Take> take;
    std::vector<Supply> have;
    std::vector<Expectation> expect;
};

enum class WhenFull : std::uint8_t { Reject, DropOldest };
enum class Easing : std::uint8_t { Linear, In, Out, InOut, Overshoot };

/// What mods call the main cast button.
inline constexpr std::string_view mainModeWord = "main";

/// A cast button other than the main one.
struct CastMode {
    std::string id; ///< in lower case
    std::string name;
    std::string key; ///< as Element::key

    /// The Translation::field of its name.
    std::string translatedField() const;
};

struct Spellbar : Entry {
    int slots = 5;
    WhenFull whenFull = WhenFull::Reject;
    bool chain = true;
    bool keepAfterCast = false;
    std::vector<CastMode> modes;

    int growMs = 80;
    int moveMs = 170;
    int morphMs = 110;
    int fadeMs = 140;
    int slideMs = 120;
    int staggerMs = 40;
    int maxMerges = 2;
    int catchUpPercent = 50;
    std::optional<int> maxBacklogMs;
    Easing growEasing = Easing::Overshoot;
    Easing moveEasing = Easing::Out;
    Easing slideEasing = Easing::InOut;
};

struct Element : Entry {
    std::string key;   ///< ASCII letters in upper case; empty if only a rule makes it
    std::string color; ///< `#rrggbb`, or empty
    bool locked = false;
    std::vector<Effect> effects; ///< on a cast, at a rank equal to its copies on the bar
};

/// Any of these elements.
using Part = std::vector<int>;

struct Rule : Entry {
    enum class Type : std::uint8_t { Combine, Cancel, Absorb, Limit };

    std::vector<Part> combine;
    int into = none;
    std::vector<Part> cancel;
    Part absorb;
    Part by;
    Part limit;
    int max = 1;
    bool ordered = false;
    bool adjacent = false;
    int before = none;

    /// Unless the rule is broken, the fields of this type alone are filled.
    Type type = Type::Combine;
};

enum class Match : std::uint8_t { Exact, AnyOrder, Contains };

struct Spell : Entry {
    std::vector<Part> recipe;
    std::vector<int> without;
    Match match = Match::Exact;
    /// The cast buttons that it answers, in lower case. The main one is the empty word, and also the default.
    std::vector<std::string> modes;
    bool locked = false;
    int before = none;
    std::vector<Effect> effects; ///< on a cast
};

/// A designer's own check. Its id is made from its position, as in `mod:test-1`. It expects the stats of the cast.
struct Test : Build {
    std::vector<int> press;
    std::string mode;
    std::optional<std::vector<int>> bar; ///< unset if it is not checked
    std::optional<int> spell;            ///< likewise; `none` expects a raw cast, written `spell: none`
};

} // namespace espalier::content
