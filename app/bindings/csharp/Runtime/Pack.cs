using System;
using System.Collections.Generic;
using System.IO;
using System.IO.Compression;
using System.Linq;

namespace Espalier
{
    /// <summary>What <c>espalier export</c> wrote: a game's mods, or an add-on.</summary>
    public sealed class Pack
    {
        private const long MostUnpackedBytes = 512L << 20;
        private static readonly string[] NotForRuntime = { "content.json", "layout.json", "translations.json" };
        private static readonly uint[] CrcTable = Lists<uint>.Make(256, CrcOfByte);

        /// <summary>Reads the bytes of an .espack file.</summary>
        /// <exception cref="EspalierException">They are no zip, or a damaged or too large one.</exception>
        public Pack(string name, byte[] zip) : this(name, Unzip(name, zip)) { ZipSize = zip.Length; }

        /// <summary>Takes the files of a pack that is already unzipped, by paths such as "manifest.json".</summary>
        public Pack(string name, IEnumerable<KeyValuePair<string, byte[]>> files)
        {
            Name = name ?? throw new ArgumentNullException(nameof(name));
            Files = files.ToArray();
        }

        /// <summary>What messages call it.</summary>
        public string Name { get; }

        internal KeyValuePair<string, byte[]>[] Files { get; }
        internal int ZipSize { get; }

        /// <summary>Reads an .espack file.</summary>
        public static Pack FromFile(string path) => new Pack(path, File.ReadAllBytes(path));

        // Unzipping here leaves the native library in need of no other.
        private static Dictionary<string, byte[]> Unzip(string name, byte[] zip)
        {
            var stream = new MemoryStream(zip ?? throw new ArgumentNullException(nameof(zip)), false);
            try
            {
                using (var archive = new ZipArchive(stream))
                {
                    if (archive.Entries.Sum(entry => Math.Abs((double)entry.Length)) > MostUnpackedBytes)
                        throw new EspalierException($"{name}: the pack holds more than {MostUnpackedBytes >> 20} MiB");
                    return archive.Entries.ToDictionary(entry => entry.FullName, Read);
                }
            }
            catch (Exception error) when (error is InvalidDataException || error is IOException ||
                error is ArgumentException || error is OverflowException || error is NotSupportedException)
            {
                throw new EspalierException($"{name}: this is not a pack, or it is damaged: {error.Message}", error);
            }
        }

        // Never past the declared size. ZipArchive leaves the checksum to its caller.
        private static byte[] Read(ZipArchiveEntry entry)
        {
            if (Array.IndexOf(NotForRuntime, entry.FullName) >= 0)
                return Array.Empty<byte>();
            using (var reader = new BinaryReader(entry.Open()))
            {
                byte[] bytes = reader.ReadBytes((int)entry.Length);
                uint crc = uint.MaxValue;
                foreach (byte next in bytes)
                    crc = CrcTable[(byte)(crc ^ next)] ^ (crc >> 8);
                if (~crc != entry.Crc32)
                    throw new InvalidDataException($"{entry.FullName} has the wrong checksum");
                return bytes;
            }
        }

        private static uint CrcOfByte(int value)
        {
            uint crc = (uint)value;
            for (int bit = 0; bit < 8; ++bit)
                crc = (crc & 1) * 0xEDB88320 ^ (crc >> 1);
            return crc;
        }
    }
}
