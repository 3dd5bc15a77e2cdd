using System;
using System.Runtime.InteropServices;

namespace Espalier
{
    /// <summary>What a fix does: one of the four kinds of rule, or making room on a full bar.</summary>
    public enum FixKind { Combine, Cancel, Absorb, Limit, Overflow }

    /// <summary>The animation that a token plays.</summary>
    public enum TokenAction { None, Appear, Grow, Move, Hide, Morph, Pulse, Burst, Fade, Slide, Leave }

    /// <summary>A cast button. Its name and key are empty if it has none.</summary>
    public struct CastMode
    {
        public readonly string Id, Name, Key;

        internal CastMode(string id, string name, string key)
        {
            Id = id;
            Name = name;
            Key = key;
        }
    }

    /// <summary>An element without an icon is its letters in white, on a disc of Ground with a rim of Color.</summary>
    public struct ElementLook
    {
        /// <summary>0xRRGGBB.</summary>
        public readonly int Color, Ground;
        public readonly string Letters;

        internal ElementLook(int color, int ground, string letters)
        {
            Color = color;
            Ground = ground;
            Letters = letters;
        }
    }

    /// <summary>A spell, and the elements that it was cast from.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe struct SpellCast
    {
        /// <summary>-1 if the elements are cast raw.</summary>
        public readonly int Spell;
        public readonly int ElementCount;
        private fixed int elements[16];

        /// <summary>The element at a position of the bar; the oldest is at 0.</summary>
        public int GetElement(int position)
        {
            Checked.That((uint)position < ElementCount, nameof(position));
            fixed (int* first = elements)
                return first[position];
        }
    }

    /// <summary>One change that a press made to the bar.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe struct BarFix
    {
        public readonly FixKind Kind;
        /// <summary>-1 for <see cref="FixKind.Overflow"/>.</summary>
        public readonly int Rule;
        /// <summary>The element that <see cref="FixKind.Combine"/> made, or -1.</summary>
        public readonly int Product;
        /// <summary>On the bar before the change, with the element pressed.</summary>
        public readonly int ElementCount;
        private fixed int elements[17];
        /// <summary>A bit for each position that took part; the oldest is the lowest.</summary>
        public readonly uint Parts;
        /// <summary>A bit for each position that went.</summary>
        public readonly uint Removed;

        /// <summary>The element at a position of the bar before the change.</summary>
        public int GetElement(int position)
        {
            Checked.That((uint)position < ElementCount, nameof(position));
            fixed (int* first = elements)
                return first[position];
        }
    }

    /// <summary>An element on the animated bar.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct BarToken
    {
        /// <summary>It stays the same from frame to frame.</summary>
        public readonly int Id;
        public readonly int Element;
        /// <summary>The element to cross-fade to by <see cref="Progress"/>, or -1.</summary>
        public readonly int Becoming;
        private readonly IntPtr action;
        /// <summary>Of its <see cref="Action"/>, from 0 to 1.</summary>
        public readonly double Progress;
        /// <summary>Of its centre, in slots: the first slot's is 0.5.</summary>
        public readonly double Position;
        /// <summary>In slots.</summary>
        public readonly double Size;
        public readonly double Opacity;

        public TokenAction Action => TokenActions.Parse(action);
    }

    /// <summary>The rest of how a token is drawn.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct TokenPose
    {
        /// <summary>Its <see cref="BarToken.Id"/>.</summary>
        public readonly int Token;
        /// <summary>In slots above the bar: a mover arcs over the others, and what is cast rises.</summary>
        public readonly double Lift;
        /// <summary>From 0 to 1: the partner of a merge lights up, as does what a limit counts.</summary>
        public readonly double Glow;
        private readonly byte leaving;

        /// <summary>It was cast or cleared, though its merges may still be playing.</summary>
        public bool IsLeaving => leaving != 0;
    }

    /// <summary>An animation that has played to its end: the moment for a sound or an effect.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct BarLanding
    {
        private readonly IntPtr action;
        /// <summary>Its <see cref="BarToken.Id"/>.</summary>
        public readonly int Token;
        /// <summary>For <see cref="TokenAction.Morph"/>, the product.</summary>
        public readonly int Element;
        private readonly int kind;
        /// <summary>Of the fix that it shows, or -1.</summary>
        public readonly int Rule;
        private readonly byte endsFix;
        /// <summary>In slots.</summary>
        public readonly double Position, Lift;

        public TokenAction Action => TokenActions.Parse(action);
        /// <summary>Of the fix that it shows, if any.</summary>
        public FixKind? Kind => kind < 0 ? (FixKind?)null : (FixKind)kind;
        /// <summary>True once for each fix.</summary>
        public bool EndsFix => endsFix != 0;
    }

    // The runtime names actions by constants of its own, which outlive every handle.
    internal static class TokenActions
    {
        private static readonly string[] Names =
            Array.ConvertAll(Enum.GetNames(typeof(TokenAction)), name => name.ToLowerInvariant());

        public static TokenAction Parse(IntPtr name)
        {
            for (int index = 0; name != IntPtr.Zero && index < Names.Length; ++index)
            {
                if (Utf8.Is(name, Names[index]))
                    return (TokenAction)index;
            }
            return TokenAction.None;
        }
    }
}
