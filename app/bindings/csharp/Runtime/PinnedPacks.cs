using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;

namespace Espalier
{
    // The arguments of a load, held still while the runtime copies them.
    internal sealed class PinnedPacks : IDisposable
    {
        private readonly List<GCHandle> pins = new List<GCHandle>();

        public byte[] Error { get; } = new byte[16384];
        public UIntPtr ErrorCapacity => (UIntPtr)Error.Length;

        public Native.UnzippedPack[] Pin(Pack[] packs)
        {
            if (packs == null || Array.IndexOf(packs, null) >= 0)
                throw new ArgumentNullException(nameof(packs));
            return Array.ConvertAll(packs, pack => new Native.UnzippedPack
            {
                Name = AddressOf(Utf8.Copy(pack.Name)),
                Files = AddressOf(Array.ConvertAll(pack.Files, PinFile)),
                FileCount = pack.Files.Length,
                ZipSize = (UIntPtr)pack.ZipSize,
            });
        }

        public EspalierException Refusal() => new EspalierException(Utf8.Read(Error));

        public void Dispose()
        {
            foreach (GCHandle pin in pins)
                pin.Free();
            pins.Clear();
        }

        private Native.File PinFile(KeyValuePair<string, byte[]> file) => new Native.File
        {
            Name = AddressOf(Utf8.Copy(file.Key)),
            Bytes = AddressOf(file.Value),
            Size = (UIntPtr)file.Value.Length,
        };

        private IntPtr AddressOf(Array array)
        {
            GCHandle pin = GCHandle.Alloc(array, GCHandleType.Pinned);
            pins.Add(pin);
            return pin.AddrOfPinnedObject();
        }
    }
}
