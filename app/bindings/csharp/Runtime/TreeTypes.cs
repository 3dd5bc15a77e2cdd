using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;

namespace Espalier
{
    /// <summary>The kinds of entry in a mod. The spellbar is one entry, at index 0.</summary>
    public enum EntryKind { Mod, Discipline, Skill, Spellbar, Element, Rule, Spell, Tag, Stat, Build }

    /// <summary>Whether skills stand in rows, or spread freely.</summary>
    public enum TreeShape { Grid, Web }

    /// <summary>Where a grid grows.</summary>
    public enum TreeDirection { Down, Up, Right, Left }

    /// <summary>A skill's outline.</summary>
    public enum SkillFrame { Card, Circle, Square, Diamond, Hexagon }

    /// <summary>How much of its square a skill fills.</summary>
    public enum SkillSize { Small, Normal, Large }

    /// <summary>The field that made a link.</summary>
    public enum LinkKind { Requires, RequiresAny, Excludes, Neighbour }

    /// <summary>In sub-grid units from the top left corner of the tree, with y downward.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct TreePoint
    {
        public readonly int X, Y;
    }

    /// <summary>A rectangle, by its top left corner.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct TreeRect
    {
        public readonly int X, Y, Width, Height;
    }

    /// <summary>A link between two skills.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct SkillLink
    {
        public readonly int From, To;
        public readonly LinkKind Kind;
        /// <summary>The rank that <see cref="From"/> must have.</summary>
        public readonly int Rank;
        /// <summary>Links with the same number are needed together; -1 if it is no way in.</summary>
        public readonly int WayIn;
        private readonly byte twoWay, isArrow;

        public bool IsTwoWay => twoWay != 0;
        /// <summary>If not, show it as a badge.</summary>
        public bool IsArrow => isArrow != 0;
    }

    /// <summary>Where a skill stands, and how it looks.</summary>
    public struct SkillNode
    {
        public readonly int Skill, Depth;
        /// <summary>-1 in a web.</summary>
        public readonly int Row, Slot;
        /// <summary>Its square, by the top left corner.</summary>
        public readonly int X, Y, Side;
        public readonly SkillFrame Frame;
        public readonly SkillSize Size;
        /// <summary>0xRRGGBB, or null.</summary>
        public readonly int? Color;

        internal SkillNode(Native.Node node, Native.Look look)
        {
            Skill = node.Skill;
            Depth = node.Depth;
            Row = node.Row;
            Slot = node.Slot;
            X = node.X;
            Y = node.Y;
            Side = node.Side;
            Frame = look.Frame;
            Size = look.Size;
            Color = look.Color < 0 ? (int?)null : look.Color;
        }
    }

    /// <summary>A link as it is drawn. In a web it runs from centre to centre.</summary>
    public struct SkillArrow
    {
        public readonly SkillLink Link;
        /// <summary>Whether it is one of several ways in.</summary>
        public readonly bool IsAnyOf;
        public readonly IReadOnlyList<TreePoint> Points;

        internal unsafe SkillArrow(Native.Arrow arrow, SkillLink link)
        {
            Link = link;
            IsAnyOf = arrow.AnyOf != 0;
            Points = Lists<TreePoint>.Make(arrow.PointCount, index => arrow.Points[index]);
        }
    }

    /// <summary>A tier's stretch of a tree.</summary>
    public struct TierBand
    {
        public readonly string Name;
        public readonly TreeRect Area;

        internal TierBand(string name, TreeRect area)
        {
            Name = name;
            Area = area;
        }
    }

    /// <summary>A discipline, laid out as the editor shows it.</summary>
    public sealed class SkillTree
    {
        internal unsafe SkillTree(Native.Tree tree, Native.Drawing drawing, Func<int, string> bandName)
        {
            Shape = drawing.Shape;
            Direction = drawing.Direction;
            HasStraightLines = drawing.StraightLines != 0;
            Bounds = drawing.Bounds;
            Nodes = Lists<SkillNode>.Make(tree.NodeCount,
                index => new SkillNode(tree.Nodes[index], drawing.Looks[index]));
            Arrows = Lists<SkillArrow>.Make(tree.ArrowCount,
                index => new SkillArrow(tree.Arrows[index], drawing.Links[index]));
            Bands = Lists<TierBand>.Make(drawing.BandCount,
                index => new TierBand(bandName(index), drawing.Bands[index]));
        }

        public TreeShape Shape { get; }
        public TreeDirection Direction { get; }
        public bool HasStraightLines { get; }
        /// <summary>The tree's size, and where it lies in the coordinates of pins. All else counts from 0, 0.</summary>
        public TreeRect Bounds { get; }
        public IReadOnlyList<SkillNode> Nodes { get; }
        public IReadOnlyList<SkillArrow> Arrows { get; }
        public IReadOnlyList<TierBand> Bands { get; }
    }
}
