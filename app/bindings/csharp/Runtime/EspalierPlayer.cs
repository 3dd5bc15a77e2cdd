using System;

namespace Espalier
{
    /// <summary>One player's skills, stats and spellbar.</summary>
    /// <remarks>A change that the rules refuse returns false, and <see cref="Message"/> tells why.</remarks>
    public sealed partial class EspalierPlayer : IDisposable
    {
        private readonly PlayerHandle handle;

        internal EspalierPlayer(PlayerHandle handle) { this.handle = handle; }

        /// <summary>Why the last change failed, or the ids that a restore or a reload refunded, by lines.</summary>
        public string Message => Utf8.Read(Native.espalier_message(handle), handle);

        /// <summary>Frees the player.</summary>
        public void Dispose() => handle.Dispose();

        /// <summary>Sets a counter, or all the points ever earned in a pool. Until then there is no limit.</summary>
        public void Supply(string name, long value) =>
            Checked.That(Native.espalier_supply(handle, Utf8.Borrow(name, nameof(name)), value), nameof(name));

        /// <summary>What is left of a pool, or null if it was not supplied.</summary>
        public long? GetBalance(string pool)
        {
            long balance;
            bool isSupplied = Native.espalier_balance(handle, Utf8.Borrow(pool, nameof(pool)), out balance);
            return isSupplied ? balance : (long?)null;
        }

        /// <summary>All that was taken from a pool, whether or not it was supplied.</summary>
        public long GetSpentFrom(string pool) => Native.espalier_pool_spent(handle, Utf8.Borrow(pool, nameof(pool)));

        /// <summary>What is spent in a discipline from its own pool, as its budget counts it.</summary>
        public long GetSpentIn(int discipline)
        {
            long spent = Native.espalier_spent(handle, discipline);
            Checked.That(spent >= 0, nameof(discipline));
            return spent;
        }

        /// <summary>How to show a skill.</summary>
        public SkillState GetState(int skill)
        {
            SkillState state;
            Checked.That(Native.espalier_skill_state(handle, skill, out state), nameof(skill));
            return state;
        }

        /// <summary>Buys the next rank. A choice node gets its first option.</summary>
        public bool Unlock(int skill) => Native.espalier_unlock(handle, skill);

        /// <summary>Buys the next rank of a choice node, with an option.</summary>
        public bool Unlock(int skill, int option) => Native.espalier_unlock_option(handle, skill, option);

        /// <summary>Buys all of <see cref="FindPath"/>, or nothing.</summary>
        public bool UnlockPath(int skill) => Native.espalier_unlock_path(handle, skill);

        /// <summary>Buys all of a build, or nothing, from what was supplied.</summary>
        public bool UnlockBuild(int build) => Native.espalier_unlock_build(handle, build);

        /// <summary>Gives the next rank for nothing, whatever it requires.</summary>
        public bool Grant(int skill) => Native.espalier_grant(handle, skill);

        /// <summary>Gives the highest rank back.</summary>
        public bool Refund(int skill) => Native.espalier_refund(handle, skill);

        /// <summary>Refunds every bought rank that can go, in a discipline or in all, and counts them.</summary>
        public int Respec(int discipline = -1) =>
            Checked.Count(Native.espalier_respec(handle, discipline), nameof(discipline));

        /// <summary>Takes every skill away, granted and permanent ones too.</summary>
        public void Reset() => Checked.That(Native.espalier_reset(handle), null);

        /// <summary>The option picked; -1 unless the skill is an owned choice node.</summary>
        public int GetOption(int skill) => Native.espalier_option(handle, skill);

        /// <summary>Picks another option of an owned skill, for nothing.</summary>
        public bool SwapOption(int skill, int option) => Native.espalier_swap_option(handle, skill, option);

        /// <summary>What stands in the way of the next rank.</summary>
        public Obstacle[] GetUnlockObstacles(int skill) => Obstacles(Native.espalier_unlock_obstacles, skill);

        /// <summary>What stands in the way of a refund.</summary>
        public Obstacle[] GetRefundObstacles(int skill) => Obstacles(Native.espalier_refund_obstacles, skill);

        /// <summary>What stands in the way of the next rank, in English with full ids, for logs.</summary>
        public string ExplainObstacles(int skill) =>
            Checked.Text(Native.espalier_obstacles(handle, skill), handle, nameof(skill));

        /// <summary>The cheapest purchases that end with a skill's next rank, or null if none was found.</summary>
        public unsafe SkillPath FindPath(int skill)
        {
            Native.Path* found = Native.espalier_path(handle, skill);
            SkillPath path = found == null ? null : new SkillPath(*found);
            GC.KeepAlive(handle);
            return path;
        }

        /// <summary>The skills owned, as JSON. Points and counters are the game's to save.</summary>
        public string Save() => Checked.Text(Native.espalier_save(handle), handle, null);

        /// <summary>The skills owned, as a build code: short text that is safe in a URL.</summary>
        public string SaveCode() => Checked.Text(Native.espalier_code(handle), handle, null);

        /// <summary>Follows aliases, refunds the skills that the packs no longer allow, and counts them.</summary>
        /// <exception cref="EspalierException">It is no saved progress, and nothing has changed.</exception>
        public int Restore(string saved) =>
            Restored(Native.espalier_restore(handle, Utf8.Borrow(saved, nameof(saved))));

        /// <summary>The same for a build code. Supplies play no part, so check the balances afterwards.</summary>
        /// <exception cref="EspalierException">It is mistyped or cut short, and nothing has changed.</exception>
        public int RestoreCode(string code) =>
            Restored(Native.espalier_restore_code(handle, Utf8.Borrow(code, nameof(code))));

        private int Restored(int refunded)
        {
            if (refunded < 0)
                throw new EspalierException(Message);
            return refunded;
        }

        private Obstacle[] Obstacles(Func<PlayerHandle, int, Native.Obstacle[], int, int> call, int skill)
        {
            Obstacle[] obstacles = Array.ConvertAll(
                Lists<Native.Obstacle>.Fetch(items => call(handle, skill, items, items.Length), nameof(skill)),
                obstacle => new Obstacle(obstacle));
            GC.KeepAlive(handle);
            return obstacles;
        }
    }
}
