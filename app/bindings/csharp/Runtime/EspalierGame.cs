using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;

namespace Espalier
{
    /// <summary>A game's packs, merged and laid out.</summary>
    /// <remarks>
    /// Entries are named by their index, from 0. Indices change with the packs, so save ids. Use a game, and each
    /// player, on one thread at a time.
    /// </remarks>
    public sealed partial class EspalierGame : IDisposable
    {
        private readonly GameHandle handle;
        private readonly List<WeakReference<PlayerHandle>> players = new List<WeakReference<PlayerHandle>>();
        private byte[] language;

        private EspalierGame(GameHandle handle) { this.handle = handle; }

        /// <summary>The language of names and descriptions, such as "de"; null for the mods' own words.</summary>
        public string Language
        {
            get { return language == null ? null : Utf8.Read(language); }
            set { language = Utf8.Copy(value); }
        }

        /// <summary>Merges the packs, and fits the add-ons' skills into the base game's trees.</summary>
        /// <exception cref="EspalierException">A pack is faulty, or lacks a dependency.</exception>
        public static EspalierGame Load(params Pack[] packs)
        {
            using (var pinned = new PinnedPacks())
            {
                GameHandle loaded =
                    Native.espalier_load_unzipped(pinned.Pin(packs), packs.Length, pinned.Error, pinned.ErrorCapacity);
                if (loaded.IsInvalid)
                    throw pinned.Refusal();
                return new EspalierGame(loaded);
            }
        }

        /// <summary>
        /// Swaps other packs in. Every player keeps their skills, supplies and bar, as far as the new packs allow.
        /// Indices and trees that were fetched before are then out of date.
        /// </summary>
        /// <returns>The number of skills refunded, which <see cref="EspalierPlayer.Message"/> names.</returns>
        /// <exception cref="EspalierException">The packs were refused, and nothing has changed.</exception>
        public int Reload(params Pack[] packs)
        {
            List<PlayerHandle> living = LivingPlayers();
            IntPtr[] addresses = living.ConvertAll(player => player.DangerousGetHandle()).ToArray();
            using (var pinned = new PinnedPacks())
            {
                int refunded = Native.espalier_reload_unzipped(handle, pinned.Pin(packs), packs.Length, addresses,
                    addresses.Length, pinned.Error, pinned.ErrorCapacity);
                GC.KeepAlive(living);
                if (refunded < 0)
                    throw pinned.Refusal();
                return refunded;
            }
        }

        /// <summary>A player who owns nothing. A player may outlive the game.</summary>
        public EspalierPlayer CreatePlayer()
        {
            PlayerHandle player = Native.espalier_player_new(handle);
            if (player.IsInvalid)
                throw new OutOfMemoryException();
            if (players.Count == players.Capacity)
                ForgetDeadPlayers();
            players.Add(new WeakReference<PlayerHandle>(player));
            return new EspalierPlayer(player);
        }

        /// <summary>Frees the packs, or leaves that to the last of their players.</summary>
        public void Dispose() => handle.Dispose();

        private static PlayerHandle IfLiving(WeakReference<PlayerHandle> reference)
        {
            PlayerHandle player;
            return reference.TryGetTarget(out player) && !player.IsClosed ? player : null;
        }

        private List<PlayerHandle> LivingPlayers() => players.ConvertAll(IfLiving).FindAll(player => player != null);

        // Leaves room for as many again, so that the list is not searched for every new player.
        private void ForgetDeadPlayers()
        {
            players.RemoveAll(reference => IfLiving(reference) == null);
            players.Capacity = 2 * players.Count + 1;
        }

        private string Text(IntPtr text, string parameter) => Checked.Text(text, handle, parameter);

        private string[] Texts(Func<GameHandle, int, IntPtr> call)
        {
            var texts = new List<string>();
            for (IntPtr text; (text = call(handle, texts.Count)) != IntPtr.Zero;)
                texts.Add(Utf8.Read(text, handle));
            return texts.ToArray();
        }

        private byte[] Bytes(IntPtr start, UIntPtr size)
        {
            if (start == IntPtr.Zero)
                return null;
            var bytes = new byte[(int)size];
            Marshal.Copy(start, bytes, 0, bytes.Length);
            GC.KeepAlive(handle);
            return bytes;
        }
    }
}
