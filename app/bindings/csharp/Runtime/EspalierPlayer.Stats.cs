using System.Collections.Generic;
using System.Linq;

namespace Espalier
{
    public sealed partial class EspalierPlayer
    {
        /// <summary>A stat's value.</summary>
        public double GetStat(int stat)
        {
            double value;
            Checked.That(Native.espalier_stat(handle, stat, out value), nameof(stat));
            return value;
        }

        /// <summary>Fills a list with every stat, by index.</summary>
        public void GetStats(List<double> values) => Lists<double>.Fill(values, handle,
            (player, items) => Native.espalier_stats(player, items, items.Length), null);

        /// <summary>The stats with a further rank of each of these skills, whatever the rules say.</summary>
        /// <param name="skills">A skill for each rank, such as <see cref="SkillPath.Takes"/>.</param>
        /// <param name="option">The option of the last skill, or -1.</param>
        public double[] GetStatsAfter(IEnumerable<int> skills, int option = -1)
        {
            int[] takes = skills.ToArray();
            return Lists<double>.Fetch(
                items => Native.espalier_stats_after(handle, takes, takes.Length, option, items, items.Length), null);
        }

        /// <summary>The stats as they would be after <see cref="SwapOption"/>.</summary>
        public double[] GetStatsAfterSwap(int skill, int option) => Lists<double>.Fetch(
            items => Native.espalier_stats_after_swap(handle, skill, option, items, items.Length), nameof(option));

        /// <summary>What each owned skill does to a stat.</summary>
        public StatSource[] GetStatSources(int stat) => Lists<StatSource>.Fetch(
            items => Native.espalier_stat_sources(handle, stat, items, items.Length), nameof(stat));

        /// <summary>What <c>{key}</c> stands for at the player's rank and option. False unless it is owned.</summary>
        public bool TryGetSkillNumber(int skill, string key, out double number)
        {
            number = 0;
            return Native.espalier_skill_number(handle, skill, Utf8.Borrow(key, nameof(key)), out number);
        }
    }
}
