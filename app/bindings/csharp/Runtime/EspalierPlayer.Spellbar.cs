using System.Collections.Generic;

namespace Espalier
{
    // None of this allocates, once the lists have grown.
    public sealed partial class EspalierPlayer
    {
        /// <summary>Whether a full bar or a limit turned the element of the last press away.</summary>
        public bool WasPressRefused => Native.espalier_press_refused(handle);

        /// <summary>Whether an element or a spell is not locked, or an owned skill unlocks it.</summary>
        public bool IsUnlocked(EntryKind kind, int index) => Native.espalier_is_unlocked(handle, (int)kind, index);

        /// <summary>Puts an element on the bar. False if it is locked, or is the -1 of a key that has none.</summary>
        public bool Press(int element) => Native.espalier_press(handle, element);

        /// <summary>Fills a list with what the last press changed, in order.</summary>
        public void GetFixes(List<BarFix> fixes) => Lists<BarFix>.Fill(fixes, handle,
            (player, items) => Native.espalier_fixes(player, items, items.Length), null);

        /// <summary>Turns the bar into a spell at once, whatever is still playing.</summary>
        /// <param name="mode">The <see cref="CastMode.Id"/> of a cast button, or null for the main one.</param>
        public SpellCast Cast(string mode = null)
        {
            SpellCast cast;
            Checked.That(Native.espalier_cast(handle, Utf8.Borrow(mode ?? "", nameof(mode)), out cast), nameof(mode));
            return cast;
        }

        /// <summary>What <see cref="Cast"/> would give. It changes nothing.</summary>
        public SpellCast Peek(string mode = null)
        {
            SpellCast cast;
            Checked.That(Native.espalier_peek(handle, Utf8.Borrow(mode ?? "", nameof(mode)), out cast), nameof(mode));
            return cast;
        }

        /// <summary>Fills a list with the stats of a cast, by index.</summary>
        public void GetCastStats(SpellCast cast, List<double> values) =>
            Lists<double>.Fill(values, new KeyValuePair<PlayerHandle, SpellCast>(handle, cast), (subject, items) =>
            {
                SpellCast copy = subject.Value;
                return Native.espalier_cast_stats(subject.Key, ref copy, items, items.Length);
            }, nameof(cast));

        /// <summary>Empties the bar.</summary>
        public void Clear() => Checked.That(Native.espalier_clear(handle), null);

        /// <summary>Plays the bar's animations on. Call it each frame, and then draw the tokens.</summary>
        public void Advance(double seconds) => Checked.That(Native.espalier_advance(handle, seconds), nameof(seconds));

        /// <summary>Fills a list with the elements on the animated bar, oldest first.</summary>
        public void GetTokens(List<BarToken> tokens) => Lists<BarToken>.Fill(tokens, handle,
            (player, items) => Native.espalier_tokens(player, items, items.Length), null);

        /// <summary>Fills a list with a pose for each token, in the same order.</summary>
        public void GetPoses(List<TokenPose> poses) => Lists<TokenPose>.Fill(poses, handle,
            (player, items) => Native.espalier_poses(player, items, items.Length), null);

        /// <summary>Fills a list with the animations that ended during the last <see cref="Advance"/>.</summary>
        public void GetLandings(List<BarLanding> landings) => Lists<BarLanding>.Fill(landings, handle,
            (player, items) => Native.espalier_landings(player, items, items.Length), null);
    }
}
