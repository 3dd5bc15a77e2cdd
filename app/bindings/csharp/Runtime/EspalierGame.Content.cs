using System;

namespace Espalier
{
    public sealed partial class EspalierGame
    {
        /// <summary>How many entries there are of a kind.</summary>
        public int Count(EntryKind kind) => Checked.Count(Native.espalier_count(handle, (int)kind), nameof(kind));

        /// <summary>The index for a present or former id, which may be bare if only one mod has it; or -1.</summary>
        public int Find(EntryKind kind, string id) =>
            Native.espalier_find(handle, (int)kind, Utf8.Borrow(id, nameof(id)));

        /// <summary>Any field of the mod format, such as "id", "key" or "data.damage".</summary>
        /// <returns>A single value as plain text, a list or map as JSON, and null if it is not set.</returns>
        public string GetField(EntryKind kind, int index, string path) =>
            Utf8.Read(Native.espalier_field(handle, (int)kind, index, Utf8.Borrow(path, nameof(path))), handle);

        /// <summary>The codes of the languages that have translations, sorted and in lower case.</summary>
        public string[] GetLanguages() => Texts(Native.espalier_language);

        /// <summary>An entry's name, in <see cref="Language"/>.</summary>
        public string GetName(EntryKind kind, int index) =>
            Text(Native.espalier_name(handle, (int)kind, index, language), nameof(index));

        /// <summary>An entry's description, with the values of a rank filled in.</summary>
        public string GetDescription(EntryKind kind, int index, int rank = 1) =>
            Text(Native.espalier_description(handle, (int)kind, index, rank, language), nameof(index));

        /// <summary>A PNG of 128 by 128 pixels, or null if the entry has no icon.</summary>
        public byte[] GetIcon(EntryKind kind, int index)
        {
            UIntPtr size;
            return Bytes(Native.espalier_icon(handle, (int)kind, index, out size), size);
        }

        /// <summary>The number that <c>{key}</c> in a description stands for.</summary>
        public bool TryGetNumber(EntryKind kind, int index, string key, int rank, out double number)
        {
            number = 0;
            return Native.espalier_number(handle, (int)kind, index, Utf8.Borrow(key, nameof(key)), rank, out number);
        }

        /// <summary>All that there is to draw of a discipline, as a copy: fetch it once.</summary>
        public unsafe SkillTree GetTree(int discipline)
        {
            Native.Tree* tree = Native.espalier_tree(handle, discipline);
            Checked.That(tree != null, nameof(discipline));
            var copy = new SkillTree(*tree, *Native.espalier_drawing(handle, discipline),
                band => Text(Native.espalier_band_name(handle, discipline, band, language), nameof(discipline)));
            GC.KeepAlive(handle);
            return copy;
        }

        /// <summary>A tier's name, by the id that an <see cref="Obstacle"/> gives; or null.</summary>
        public string GetTierName(int discipline, string id) =>
            Utf8.Read(Native.espalier_tier_name(handle, discipline, Utf8.Borrow(id, nameof(id)), language), handle);

        /// <summary>Every link that ends at a skill, drawn or not: prerequisites, neighbours, exclusions.</summary>
        public SkillLink[] GetLinks(int skill) =>
            Lists<SkillLink>.Fetch(links => Native.espalier_links(handle, skill, links, links.Length), nameof(skill));

        /// <summary>The indices of a skill's tags.</summary>
        public int[] GetTags(int skill) =>
            Lists<int>.Fetch(tags => Native.espalier_tags(handle, skill, tags, tags.Length), nameof(skill));

        /// <summary>What a rank, counted from 1, takes from each pool.</summary>
        public Price[] GetPrices(int skill, int rank)
        {
            Native.Price[] found = Lists<Native.Price>.Fetch(
                items => Native.espalier_prices(handle, skill, rank, items, items.Length), null);
            Price[] prices = Array.ConvertAll(found, price => new Price(price));
            GC.KeepAlive(handle);
            return prices;
        }

        /// <summary>The names of the pools that skills cost.</summary>
        public string[] GetPools() => Texts(Native.espalier_pool);

        /// <summary>The names of the counters that skills need.</summary>
        public string[] GetCounters() => Texts(Native.espalier_counter);

        /// <summary>How many options a choice node has. Other skills have none.</summary>
        public int CountOptions(int skill) => Checked.Count(Native.espalier_option_count(handle, skill), nameof(skill));

        /// <summary>An option's id.</summary>
        public string GetOptionId(int skill, int option) =>
            Text(Native.espalier_option_id(handle, skill, option), nameof(option));

        /// <summary>An option's name, in <see cref="Language"/>.</summary>
        public string GetOptionName(int skill, int option) =>
            Text(Native.espalier_option_name(handle, skill, option, language), nameof(option));

        /// <summary>An option's description, with the values of a rank filled in.</summary>
        public string GetOptionDescription(int skill, int option, int rank = 1) =>
            Text(Native.espalier_option_description(handle, skill, option, rank, language), nameof(option));

        /// <summary>A PNG of 128 by 128 pixels, or null if the option has no icon.</summary>
        public byte[] GetOptionIcon(int skill, int option)
        {
            UIntPtr size;
            return Bytes(Native.espalier_option_icon(handle, skill, option, out size), size);
        }

        /// <summary>A value of a stat as players read it, with its unit.</summary>
        public string FormatStat(int stat, double value) => Text(Native.espalier_stat_text(handle, stat, value), null);

        /// <summary>The cast buttons. The first is "main".</summary>
        public CastMode[] GetModes()
        {
            string[] ids = Texts(Native.espalier_mode);
            return Lists<CastMode>.Make(ids.Length, index => new CastMode(ids[index],
                Utf8.Read(Native.espalier_mode_name(handle, index, language), handle),
                Utf8.Read(Native.espalier_mode_key(handle, index), handle)));
        }

        /// <summary>The index in <see cref="GetModes"/> of the cast button on a key, or -1.</summary>
        public int ModeForKey(string key) => Native.espalier_mode_for_key(handle, Utf8.Borrow(key, nameof(key)));

        /// <summary>The element on a key, such as "Q" or "F1", in either case; or -1.</summary>
        public int ElementForKey(string key) => Native.espalier_element_for_key(handle, Utf8.Borrow(key, nameof(key)));

        /// <summary>The colours and letters that the editor shows for an element.</summary>
        public unsafe ElementLook GetElementLook(int element)
        {
            Native.ElementLook look;
            Checked.That(Native.espalier_element_look(handle, element, language, out look), nameof(element));
            return new ElementLook(look.Color, look.Ground, Utf8.Read((IntPtr)look.Letters));
        }
    }
}
