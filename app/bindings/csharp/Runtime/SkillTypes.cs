using System.Collections.Generic;
using System.Runtime.InteropServices;

namespace Espalier
{
    /// <summary>Where a player stands with a skill. It is mastered at its top rank.</summary>
    public enum SkillStanding { Locked, Available, Owned, Mastered }

    /// <summary>What an <see cref="Obstacle"/> says. Later releases may add kinds.</summary>
    public enum ObstacleKind
    {
        /// <summary>There is no further rank.</summary>
        TopRank,
        /// <summary>It needs Skill at the rank Needed.</summary>
        Requires,
        /// <summary>It needs Needed of its ways in, which <see cref="EspalierGame.GetLinks"/> lists.</summary>
        RequiresAny,
        /// <summary>Skill excludes it.</summary>
        Excluded,
        /// <summary>Needed must be spent in the discipline, not Have.</summary>
        MinSpent,
        /// <summary>The counter Name must be at Needed, not Have.</summary>
        Needs,
        /// <summary>It costs Needed, and the discipline's budget leaves Have.</summary>
        Budget,
        /// <summary>It costs Needed, and the pool Name holds Have.</summary>
        Points,
        /// <summary>There is nothing to refund.</summary>
        NotOwned,
        /// <summary>Skill could not be owned without it.</summary>
        NeededBy,
        /// <summary>As RequiresAny, with neighbours among the ways in.</summary>
        NoWayIn,
        /// <summary>Skill is the start, so this takes Needed ways in; 0 if it has too few.</summary>
        OtherStart,
        /// <summary>It needs Needed other skills with the Tag, not Have.</summary>
        TagCount,
        /// <summary>Needed skills with the Tag are owned, and no more may be.</summary>
        TagMax,
        /// <summary>It is never refunded.</summary>
        Permanent,
    }

    /// <summary>Whose rule an obstacle is.</summary>
    public enum ObstacleOwner { Skill, Tier, Discipline }

    /// <summary>How to show a skill to a player.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct SkillState
    {
        public readonly SkillStanding Standing;
        public readonly int Rank, Ranks;
        /// <summary>In the discipline's own pool; 0 at the top rank.</summary>
        public readonly int NextCost;
        private readonly byte canUnlock, visible;

        public bool CanUnlock => canUnlock != 0;
        public bool IsVisible => visible != 0;
    }

    /// <summary>What is taken from one pool.</summary>
    public struct Price
    {
        public readonly string Pool;
        public readonly long Amount;

        internal Price(Native.Price price)
        {
            Pool = Utf8.Read(price.Pool);
            Amount = price.Amount;
        }
    }

    /// <summary>Why a rank cannot be bought or refunded, for a game to put in its own words.</summary>
    public struct Obstacle
    {
        public readonly ObstacleKind Kind;
        public readonly ObstacleOwner Owner;
        /// <summary>An index, or -1.</summary>
        public readonly int Skill, Tag;
        /// <summary>Of a pool or a counter; or empty.</summary>
        public readonly string Name;
        /// <summary>The id of the skill's tier, for <see cref="EspalierGame.GetTierName"/>; or empty.</summary>
        public readonly string Tier;
        public readonly long Needed, Have;

        internal Obstacle(Native.Obstacle obstacle)
        {
            Kind = obstacle.Kind;
            Owner = obstacle.Owner;
            Skill = obstacle.Skill;
            Tag = obstacle.Tag;
            Name = Utf8.Read(obstacle.Name);
            Tier = Utf8.Read(obstacle.Tier);
            Needed = obstacle.Needed;
            Have = obstacle.Have;
        }
    }

    /// <summary>The cheapest purchases that end with a skill's next rank.</summary>
    public sealed class SkillPath
    {
        internal unsafe SkillPath(Native.Path path)
        {
            Takes = Lists<int>.Make(path.TakeCount, index => path.Takes[index]);
            Prices = Lists<Price>.Make(path.PriceCount, index => new Price(path.Prices[index]));
            IsAffordable = path.Affordable != 0;
        }

        /// <summary>A skill for each rank, in order.</summary>
        public IReadOnlyList<int> Takes { get; }
        /// <summary>The sum in each pool.</summary>
        public IReadOnlyList<Price> Prices { get; }
        public bool IsAffordable { get; }
    }

    /// <summary>What an owned skill does to a stat.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct StatSource
    {
        public readonly int Skill;
        /// <summary>-1 for the skill's own effect.</summary>
        public readonly int Option;
        public readonly double Add, Percent, Times;
    }
}
