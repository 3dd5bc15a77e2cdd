#include "model/content/fields/field_formats.h"
#include "model/content/fields/link_formats.h"
#include "model/content/fields/number_formats.h"
#include "model/content/fields/player_formats.h"
#include "model/content/look.h"

namespace espalier::content::formats {
namespace {

template <auto member, typename Format>
constexpr Field field(std::string_view name, std::string_view help, Field details = {})
{
    details.name = name;
    details.help = help;
    details.type = Format::type;
    details.codec = &MemberCodec<member, Format>::codec;
    return details;
}

template <typename... Fields>
auto table(const Fields&... all)
{
    static_assert(sizeof...(all) <= FieldSet::capacity, "raise FieldSet::capacity");
    std::array fields{all...};
    for (std::size_t index = 0; index < fields.size(); ++index)
        fields[index].index = index;
    return fields;
}

template <typename... Words>
constexpr auto words(Words... all)
{
    return std::array{std::string_view(all)...};
}

constexpr auto rowModes = words("depth", "compact");
constexpr auto shapes = words("grid", "web");
constexpr auto directions = words("down", "up", "right", "left");
constexpr auto lineStyles = words("routed", "straight");
constexpr auto linkRanks = words("first", "max");
constexpr auto visibilities = words("always", "available", "owned");
constexpr auto whenFulls = words("reject", "drop_oldest");
constexpr auto easings = words("linear", "in", "out", "in_out", "overshoot");
constexpr auto matches = words("exact", "any_order", "contains");

constexpr Field unanalysed{.analysed = false};
constexpr Field fromLike{.inheritable = true, .analysed = false};
constexpr Field ofElements{.refers = Kind::Element};
constexpr Field duration{.most = 5000, .analysed = false};
constexpr Field easing{.choices = easings, .analysed = false};

constexpr Field idField =
    field<&Entry::id, Id>("id", "What other entries and the game call it.", {.required = true, .analysed = false});
constexpr Field nameField = field<&Entry::name, Text>("name", "What players read. By default, the id.", fromLike);
constexpr Field descriptionField = field<&Entry::description, LongText>(
    "description", "For tooltips. {key} is filled in, by rank, from data or from the effect on that stat.", fromLike);
constexpr Field iconField = field<&Entry::icon, IconPath>("icon", "An SVG or PNG file in the mod.", fromLike);
constexpr Field aliasesField = field<&Entry::aliases, ListOf<Word>>(
    "aliases", "Former ids, so that other mods and saved games still find it.", unanalysed);
constexpr Field dataField =
    field<&Entry::data, Data>("data", "The game's own fields, passed through with their types.", fromLike);

/// A field that packs of format 1 do not have.
constexpr Field sinceFormat2(Field field)
{
    field.sinceFormat = 2;
    return field;
}

constexpr Field frameField = sinceFormat2(field<&StyledEntry::frame, Choice>(
    "frame", "The outline that a skill is drawn in.", {.choices = frameNames, .inheritable = true, .analysed = false}));
constexpr Field sizeField = sinceFormat2(field<&StyledEntry::size, Choice>(
    "size", "How large a skill is drawn.", {.choices = sizeNames, .inheritable = true, .analysed = false}));
constexpr Field colorField =
    sinceFormat2(field<&StyledEntry::color, Color>("color", "A skill's colour, as \"#rrggbb\".", fromLike));
constexpr Field castEffects{.refers = Kind::Stat, .analysed = false, .readsStats = true, .sinceFormat = 2};
constexpr Field takeField =
    sinceFormat2(field<&Build::take, ListOf<TakeItem>>("take", "A skill for each rank that is taken, in order."));
constexpr Field haveField = sinceFormat2(
    field<&Build::have, Supplies>("have", "The player's pools and counters. What is not named sets no limit."));
constexpr Field expectField = sinceFormat2(field<&Build::expect, Expectations>(
    "expect", "What stats must come to, such as 12 or \">= 12\".", {.refers = Kind::Stat}));

Field allowField()
{
    const auto warnings = codeNames().subspan(static_cast<std::size_t>(Code::UnknownKey));
    return field<&Entry::allow, ListOf<Word>>("allow", "Warnings to keep quiet about here.",
                                              {.choices = warnings, .analysed = false});
}

std::span<const Field> modFields()
{
    static const auto fields = table(
        idField, nameField, field<&Mod::version, Text>("version", "Such as 1.2.0."), descriptionField, iconField,
        field<&Mod::depends, ListOf<DependencyItem>>("depends", "The mods that this one needs and may change."),
        field<&Mod::optionalDepends, ListOf<DependencyItem>>("optional_depends", "Mods that load first if present."),
        field<&Mod::format, Integer>("format", "The version of the mod format.", {.least = 1}), dataField,
        allowField());
    return fields;
}

std::span<const Field> disciplineFields()
{
    static const auto fields = table(
        idField, nameField, descriptionField, iconField,
        field<&Discipline::requiresAll, ListOf<PrerequisiteItem>>("requires", "The skills that open the discipline."),
        field<&Discipline::needs, Needs>("needs", "The least values of the game's counters, such as level.",
                                         unanalysed),
        sinceFormat2(field<&Discipline::shape, Choice>("shape", "A grid has rows; a web spreads from its starts.",
                                                       {.choices = shapes, .analysed = false})),
        sinceFormat2(field<&Discipline::direction, Choice>("direction", "Where a grid grows.",
                                                           {.choices = directions, .analysed = false})),
        sinceFormat2(field<&Discipline::lines, Choice>("lines", "straight joins neighbouring rows by slanted lines.",
                                                       {.choices = lineStyles, .analysed = false})),
        field<&Discipline::slots, Slots>("slots", "The width of a row: an odd number, or auto.",
                                         {.least = 1, .most = 9999, .analysed = false}),
        field<&Discipline::rows, Choice>("rows", "depth keeps skills of one depth together; compact saves rows.",
                                         {.choices = rowModes, .analysed = false}),
        field<&Discipline::pool, Word>("pool", "Disciplines that name one pool share its points.", unanalysed),
        field<&Discipline::budget, Integer>("budget", "The most that may be spent here. By default, no limit."),
        sinceFormat2(
            field<&Discipline::oneStart, Boolean>("one_start", "Once one start is owned, the others need a way in.")),
        sinceFormat2(field<&Discipline::linkRank, Choice>(
            "link_rank", "The rank at which a prerequisite is needed, unless its link names one.",
            {.choices = linkRanks})),
        field<&Discipline::tiers, ListOf<TierItem>>("tiers", "Labelled bands, top to bottom, each with its gates."),
        aliasesField, dataField, allowField());
    return fields;
}

std::span<const Field> skillFields()
{
    static const auto fields = table(
        idField,
        field<&Skill::discipline, Reference>("discipline", "The tree that it belongs to.",
                                             {.refers = Kind::Discipline, .required = true}),
        nameField,
        field<&Skill::like, Reference>("like", "Takes that skill's name, description, icon, cost, ranks, tags, look, "
                                               "effects, options, permanent and data, unless given here."),
        descriptionField, iconField,
        // Only a budget or a min_spent makes the checks rely on a cost; check::Relaxation sees to that.
        field<&Skill::cost, Price>("cost",
                                   "Points for each rank: a number, a list or a formula, or a map of those by pool.",
                                   {.inheritable = true, .analysed = false, .byRank = true}),
        field<&Skill::ranks, Integer>("ranks", "How many times it can be taken.",
                                      {.least = 1, .most = 10000, .inheritable = true}),
        field<&Skill::requiresAll, ListOf<PrerequisiteItem>>("requires", "All of these skills come first."),
        field<&Skill::requiresAny, ListOf<AlternativeItem>>("requires_any", "Some of these skills come first."),
        field<&Skill::neighbours, ListOf<NeighbourItem>>("neighbours", "Skills that lead to it, and that it leads to.",
                                                         {.sinceFormat = 2, .otherSpelling = "neighbors"}),
        sinceFormat2(field<&Skill::start, Boolean>("start", "It needs no neighbour and nothing of requires_any.")),
        field<&Skill::anyCount, Integer>("any_count", "How many of its neighbours and requires_any.", {.least = 1}),
        field<&Skill::excludes, ListOf<ExclusionItem>>("excludes", "Skills that cannot be owned with it."),
        field<&Skill::minSpent, WholeByRank>("min_spent", "Points already spent in its discipline.", {.byRank = true}),
        field<&Skill::needs, Needs>("needs", "The least values of the game's counters, such as level.",
                                    {.analysed = false, .byRank = true}),
        field<&Skill::tierId, TierId>("tier", "By default, the latest tier of its parents."),
        field<&Skill::visible, Choice>("visible", "From when the player sees it.",
                                       {.choices = visibilities, .analysed = false}),
        field<&Skill::unlocks, ListOf<UnlockItem>>("unlocks", "Locked elements and spells that it opens.",
                                                   {.refers = Kind::Element, .analysed = false}),
        sinceFormat2(field<&Skill::effects, Effects>("effects", "What it does to stats.",
                                                     {.refers = Kind::Stat, .inheritable = true, .analysed = false})),
        sinceFormat2(field<&Skill::options, ListOf<OptionItem>>(
            "options", "The player picks one of these with the first rank.", fromLike)),
        sinceFormat2(field<&Skill::permanent, Boolean>("permanent", "It is never refunded.", fromLike)),
        sinceFormat2(field<&Skill::tags, ListOf<Reference>>("tags", "The kinds and groups that it belongs to.",
                                                            {.refers = Kind::Tag, .inheritable = true})),
        frameField, sizeField, colorField,
        field<&Skill::pin, PinPlace>("pin", "Keeps it in a slot and perhaps a row, or at a point of a web.",
                                     {.least = -1'000'000, .most = 1'000'000, .analysed = false}),
        aliasesField, dataField, allowField());
    return fields;
}

std::span<const Field> spellbarFields()
{
    static const auto fields = table(
        field<&Spellbar::slots, Integer>("slots", "How many elements the bar holds.", {.least = 1, .most = 16}),
        field<&Spellbar::whenFull, Choice>("when_full", "Which element goes when the bar is too long.",
                                           {.choices = whenFulls}),
        field<&Spellbar::chain, Boolean>("chain", "Whether a product can react again before the next press."),
        field<&Spellbar::keepAfterCast, Boolean>("keep_after_cast", "Whether the elements stay after a cast."),
        sinceFormat2(field<&Spellbar::modes, ListOf<CastModeItem>>(
            "modes", "The cast buttons other than the main one, with their keys.", unanalysed)),
        field<&Spellbar::growMs, Integer>("grow_ms", "How long an element swells before it merges.", duration),
        field<&Spellbar::moveMs, Integer>("move_ms", "How long it travels to its partner.", duration),
        field<&Spellbar::morphMs, Integer>("morph_ms", "How long the partner takes to become the product.", duration),
        field<&Spellbar::fadeMs, Integer>("fade_ms", "How long an excess element fades.", duration),
        field<&Spellbar::slideMs, Integer>("slide_ms", "How long elements take to close a gap.", duration),
        field<&Spellbar::staggerMs, Integer>("stagger_ms", "The pause between the starts of two fixes.", duration),
        field<&Spellbar::maxMerges, Integer>("max_merges", "The most merges in flight at once.",
                                             {.least = 1, .most = 16, .analysed = false}),
        field<&Spellbar::catchUpPercent, Integer>("catch_up_percent", "How strongly a backlog speeds things up.",
                                                  {.most = 1000, .analysed = false}),
        sinceFormat2(field<&Spellbar::maxBacklogMs, Integer>("max_backlog_ms",
                                                             "The longest that a backlog plays after the last press.",
                                                             {.most = 10000, .analysed = false})),
        field<&Spellbar::growEasing, Choice>("grow_easing", "The pace of swelling.", easing),
        field<&Spellbar::moveEasing, Choice>("move_easing", "The pace of travelling.", easing),
        field<&Spellbar::slideEasing, Choice>("slide_easing", "The pace of closing a gap.", easing), dataField,
        allowField());
    return fields;
}

std::span<const Field> elementFields()
{
    static const auto fields = table(
        idField, nameField, field<&Element::key, Key>("key", "The key that adds it. With none, only a rule makes it."),
        field<&Element::color, Color>("color", "Its glow, as \"#rrggbb\".", unanalysed), iconField, descriptionField,
        field<&Element::locked, Boolean>("locked", "Whether it waits for a skill that unlocks it."),
        field<&Element::effects, Effects>("effects", "What each copy on the bar does to a cast's stats.", castEffects),
        aliasesField, dataField, allowField());
    return fields;
}

std::span<const Field> ruleFields()
{
    static const auto fields =
        table(field<&Entry::id, Id>("id", "By default, made from the rule's kind and parts.", unanalysed),
              field<&Rule::combine, ListOf<PartItem>>(
                  "combine", "Two or more parts that make a product. A list means any of these.", ofElements),
              field<&Rule::into, Reference>("into", "The product of combine.", ofElements),
              field<&Rule::cancel, ListOf<PartItem>>(
                  "cancel", "Two or more parts that all go. A list means any of these.", ofElements),
              field<&Rule::absorb, ListOf<Reference>>("absorb", "The elements that go.", ofElements),
              field<&Rule::by, ListOf<Reference>>("by", "The elements that absorb them.", ofElements),
              field<&Rule::limit, ListOf<Reference>>("limit", "Elements that are counted together.", ofElements),
              field<&Rule::max, Integer>("max", "How many of them may stand."),
              sinceFormat2(field<&Rule::ordered, Boolean>("ordered", "The parts must stand as written, oldest first.")),
              sinceFormat2(field<&Rule::adjacent, Boolean>("adjacent", "Nothing may stand between the parts.")),
              field<&Rule::before, SoftReference>("before", "Puts it ahead of that rule.", {.refers = Kind::Rule}),
              nameField, descriptionField, aliasesField, dataField, allowField());
    return fields;
}

std::span<const Field> spellFields()
{
    static const auto fields = table(
        idField, nameField,
        field<&Spell::recipe, ListOf<PartItem>>("recipe",
                                                "The elements on the bar that cast it. A list means any of these.",
                                                {.refers = Kind::Element, .required = true}),
        field<&Spell::match, Choice>("match", "How the bar must fit the recipe.", {.choices = matches}),
        sinceFormat2(field<&Spell::without, ListOf<Reference>>("without", "Elements that must be absent.", ofElements)),
        field<&Spell::modes, ModeWords>("mode", "The cast buttons that it answers. By default, main."),
        field<&Spell::effects, Effects>("effects", "What it does to a cast's stats.", castEffects), iconField,
        descriptionField, field<&Spell::locked, Boolean>("locked", "Whether it waits for a skill that unlocks it."),
        field<&Spell::before, SoftReference>("before", "Puts it ahead of that spell.", {.refers = Kind::Spell}),
        aliasesField, dataField, allowField());
    return fields;
}

std::span<const Field> testFields()
{
    static const auto fields =
        table(nameField,
              field<&Test::press, ListOf<Reference>>("press", "The elements pressed, in order.",
                                                     {.refers = Kind::Element, .required = true}),
              field<&Test::bar, ListOf<Reference>>("bar", "What the bar must then hold.", ofElements),
              field<&Test::spell, ExpectedSpell>("spell", "What a cast must then give; none for the raw elements.",
                                                 {.refers = Kind::Spell}),
              field<&Test::mode, ModeWord>("mode", "The cast button."), takeField, haveField, expectField, dataField,
              allowField());
    return fields;
}

std::span<const Field> tagFields()
{
    static const auto fields =
        table(idField, nameField, descriptionField, iconField,
              field<&Tag::max, Integer>("max", "The most skills with this tag that may be owned."), frameField,
              sizeField, colorField, aliasesField, dataField, allowField());
    return fields;
}

std::span<const Field> statFields()
{
    static const auto fields =
        table(idField, nameField, descriptionField, iconField,
              field<&Stat::base, Real>("base", "Its value before any effect. A counter of the same name replaces it."),
              field<&Stat::formula, StatFormula>("formula", "Works its base out from other stats.",
                                                 {.refers = Kind::Stat, .readsStats = true}),
              field<&Stat::min, Real>("min", "The least that it can be."),
              field<&Stat::max, Real>("max", "The most that it can be."),
              field<&Stat::unit, Text>("unit", "Shown after the number, such as %.", unanalysed), aliasesField,
              dataField, allowField());
    return fields;
}

std::span<const Field> buildFields()
{
    static const auto fields = table(idField, nameField, descriptionField, takeField, haveField, expectField,
                                     aliasesField, dataField, allowField());
    return fields;
}

template <typename Type>
std::shared_ptr<Entry> blank()
{
    return std::make_shared<Type>();
}

} // namespace
} // namespace espalier::content::formats

namespace espalier::content {

std::span<const Field> fieldsOf(Kind kind)
{
    using namespace formats;
    static const std::array byKind{modFields(),     disciplineFields(), skillFields(), spellbarFields(),
                                   elementFields(), ruleFields(),       spellFields(), testFields(),
                                   tagFields(),     statFields(),       buildFields()};
    return byKind[static_cast<std::size_t>(kind)];
}

std::shared_ptr<Entry> blankEntry(Kind kind)
{
    using formats::blank;
    static constexpr std::array byKind{blank<Mod>,     blank<Discipline>, blank<Skill>, blank<Spellbar>,
                                       blank<Element>, blank<Rule>,       blank<Spell>, blank<Test>,
                                       blank<Tag>,     blank<Stat>,       blank<Build>};
    return byKind[static_cast<std::size_t>(kind)]();
}

} // namespace espalier::content
