using System;
using System.Runtime.InteropServices;

namespace Espalier
{
    // The structs of espalier.h that point into the runtime, and so are copied before a game sees them.
    internal static unsafe partial class Native
    {
        [StructLayout(LayoutKind.Sequential)]
        internal struct File
        {
            public IntPtr Name, Bytes;
            public UIntPtr Size;
        }

        [StructLayout(LayoutKind.Sequential)]
        internal struct UnzippedPack
        {
            public IntPtr Name, Files;
            public int FileCount;
            public UIntPtr ZipSize;
        }

        [StructLayout(LayoutKind.Sequential)]
        internal struct Node
        {
            public int Skill, Depth, Row, Slot, X, Y, Side;
        }

        [StructLayout(LayoutKind.Sequential)]
        internal struct Look
        {
            public SkillFrame Frame;
            public SkillSize Size;
            public int Color;
        }

        [StructLayout(LayoutKind.Sequential)]
        internal struct Arrow
        {
            public int From, To;
            public byte AnyOf;
            public int PointCount;
            public TreePoint* Points;
        }

        [StructLayout(LayoutKind.Sequential)]
        internal struct Tree
        {
            public int Width, Height, NodeCount, ArrowCount, BandCount;
            public Node* Nodes;
            public Arrow* Arrows;
            public IntPtr Bands; // those of Drawing serve every direction
        }

        [StructLayout(LayoutKind.Sequential)]
        internal struct Drawing
        {
            public TreeShape Shape;
            public TreeDirection Direction;
            public byte StraightLines;
            public TreeRect Bounds;
            public Look* Looks;
            public SkillLink* Links;
            public int BandCount;
            public TreeRect* Bands;
        }

        [StructLayout(LayoutKind.Sequential)]
        internal struct Price
        {
            public IntPtr Pool;
            public long Amount;
        }

        [StructLayout(LayoutKind.Sequential)]
        internal struct Obstacle
        {
            public ObstacleKind Kind;
            public ObstacleOwner Owner;
            public int Skill, Tag;
            public IntPtr Name, Tier;
            public long Needed, Have;
        }

        [StructLayout(LayoutKind.Sequential)]
        internal struct Path
        {
            public int TakeCount, PriceCount;
            public int* Takes;
            public Price* Prices;
            public byte Affordable;
        }

        [StructLayout(LayoutKind.Sequential)]
        internal struct ElementLook
        {
            public int Color, Ground;
            public fixed byte Letters[12];
        }
    }
}
