using System;
using System.Runtime.InteropServices;

namespace Espalier
{
    // The functions of espalier.h. Text comes back as a pointer, because the marshaller would free a string; and a bool
    // is one byte, where the marshaller would read four. Packs are loaded through unzipped.h, since Pack unzips.
    internal static unsafe partial class Native
    {
        private const string Library = "espalier";
        private const CallingConvention Cdecl = CallingConvention.Cdecl;
        private const UnmanagedType OneByte = UnmanagedType.U1;

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern GameHandle espalier_load_unzipped(UnzippedPack[] packs, int count, [Out] byte[] error,
            UIntPtr capacity);
        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern void espalier_free(IntPtr game);
        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern int espalier_reload_unzipped(GameHandle game, UnzippedPack[] packs, int count,
            IntPtr[] players, int playerCount, [Out] byte[] error, UIntPtr capacity);
        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern int espalier_count(GameHandle game, int kind);
        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern int espalier_find(GameHandle game, int kind, byte[] id);
        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern IntPtr espalier_field(GameHandle game, int kind, int index, byte[] path);
        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern IntPtr espalier_language(GameHandle game, int index);
        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern IntPtr espalier_name(GameHandle game, int kind, int index, byte[] language);
        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern IntPtr espalier_description(GameHandle game, int kind, int index, int rank,
            byte[] language);
        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern IntPtr espalier_tier_name(GameHandle game, int discipline, byte[] id, byte[] language);
        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern IntPtr espalier_band_name(GameHandle game, int discipline, int band, byte[] language);
        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern IntPtr espalier_icon(GameHandle game, int kind, int index, out UIntPtr size);
        [DllImport(Library, CallingConvention = Cdecl)] [return: MarshalAs(OneByte)]
        internal static extern bool espalier_number(GameHandle game, int kind, int index, byte[] key, int rank,
            out double number);
        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern Tree* espalier_tree(GameHandle game, int discipline);
        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern Drawing* espalier_drawing(GameHandle game, int discipline);
        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern int espalier_links(GameHandle game, int skill, [Out] SkillLink[] links, int capacity);
        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern int espalier_tags(GameHandle game, int skill, [Out] int[] tags, int capacity);
        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern int espalier_option_count(GameHandle game, int skill);
        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern IntPtr espalier_option_id(GameHandle game, int skill, int option);
        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern IntPtr espalier_option_name(GameHandle game, int skill, int option, byte[] language);
        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern IntPtr espalier_option_description(GameHandle game, int skill, int option, int rank,
            byte[] language);
        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern IntPtr espalier_option_icon(GameHandle game, int skill, int option, out UIntPtr size);
        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern IntPtr espalier_pool(GameHandle game, int index);
        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern IntPtr espalier_counter(GameHandle game, int index);
        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern int espalier_prices(GameHandle game, int skill, int rank, [Out] Price[] prices,
            int capacity);
        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern PlayerHandle espalier_player_new(GameHandle game);
        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern void espalier_player_free(IntPtr player);
        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern IntPtr espalier_message(PlayerHandle player);
        [DllImport(Library, CallingConvention = Cdecl)] [return: MarshalAs(OneByte)]
        internal static extern bool espalier_supply(PlayerHandle player, byte[] name, long value);
        [DllImport(Library, CallingConvention = Cdecl)] [return: MarshalAs(OneByte)]
        internal static extern bool espalier_balance(PlayerHandle player, byte[] pool, out long balance);
        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern long espalier_spent(PlayerHandle player, int discipline);
        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern long espalier_pool_spent(PlayerHandle player, byte[] pool);
        [DllImport(Library, CallingConvention = Cdecl)] [return: MarshalAs(OneByte)]
        internal static extern bool espalier_skill_state(PlayerHandle player, int skill, out SkillState state);
        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern IntPtr espalier_obstacles(PlayerHandle player, int skill);
        [DllImport(Library, CallingConvention = Cdecl)] [return: MarshalAs(OneByte)]
        internal static extern bool espalier_unlock(PlayerHandle player, int skill);
        [DllImport(Library, CallingConvention = Cdecl)] [return: MarshalAs(OneByte)]
        internal static extern bool espalier_grant(PlayerHandle player, int skill);
        [DllImport(Library, CallingConvention = Cdecl)] [return: MarshalAs(OneByte)]
        internal static extern bool espalier_refund(PlayerHandle player, int skill);
        [DllImport(Library, CallingConvention = Cdecl)] [return: MarshalAs(OneByte)]
        internal static extern bool espalier_reset(PlayerHandle player);
        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern int espalier_respec(PlayerHandle player, int discipline);
        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern int espalier_option(PlayerHandle player, int skill);
        [DllImport(Library, CallingConvention = Cdecl)] [return: MarshalAs(OneByte)]
        internal static extern bool espalier_unlock_option(PlayerHandle player, int skill, int option);
        [DllImport(Library, CallingConvention = Cdecl)] [return: MarshalAs(OneByte)]
        internal static extern bool espalier_swap_option(PlayerHandle player, int skill, int option);
        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern int espalier_unlock_obstacles(PlayerHandle player, int skill, [Out] Obstacle[] obstacles,
            int capacity);
        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern int espalier_refund_obstacles(PlayerHandle player, int skill, [Out] Obstacle[] obstacles,
            int capacity);
        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern Path* espalier_path(PlayerHandle player, int skill);
        [DllImport(Library, CallingConvention = Cdecl)] [return: MarshalAs(OneByte)]
        internal static extern bool espalier_unlock_path(PlayerHandle player, int skill);
        [DllImport(Library, CallingConvention = Cdecl)] [return: MarshalAs(OneByte)]
        internal static extern bool espalier_unlock_build(PlayerHandle player, int build);
        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern IntPtr espalier_save(PlayerHandle player);
        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern int espalier_restore(PlayerHandle player, byte[] saved);
        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern IntPtr espalier_code(PlayerHandle player);
        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern int espalier_restore_code(PlayerHandle player, byte[] code);
        [DllImport(Library, CallingConvention = Cdecl)] [return: MarshalAs(OneByte)]
        internal static extern bool espalier_stat(PlayerHandle player, int stat, out double value);
        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern int espalier_stats(PlayerHandle player, [Out] double[] values, int capacity);
        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern int espalier_stats_after(PlayerHandle player, int[] skills, int count, int option,
            [Out] double[] values, int capacity);
        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern int espalier_stats_after_swap(PlayerHandle player, int skill, int option,
            [Out] double[] values, int capacity);
        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern int espalier_stat_sources(PlayerHandle player, int stat, [Out] StatSource[] sources,
            int capacity);
        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern IntPtr espalier_stat_text(GameHandle game, int stat, double value);
        [DllImport(Library, CallingConvention = Cdecl)] [return: MarshalAs(OneByte)]
        internal static extern bool espalier_skill_number(PlayerHandle player, int skill, byte[] key,
            out double number);
        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern IntPtr espalier_mode(GameHandle game, int index);
        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern IntPtr espalier_mode_name(GameHandle game, int index, byte[] language);
        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern IntPtr espalier_mode_key(GameHandle game, int index);
        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern int espalier_mode_for_key(GameHandle game, byte[] key);
        [DllImport(Library, CallingConvention = Cdecl)] [return: MarshalAs(OneByte)]
        internal static extern bool espalier_is_unlocked(PlayerHandle player, int kind, int index);
        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern int espalier_element_for_key(GameHandle game, byte[] key);
        [DllImport(Library, CallingConvention = Cdecl)] [return: MarshalAs(OneByte)]
        internal static extern bool espalier_press(PlayerHandle player, int element);
        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern int espalier_fixes(PlayerHandle player, [Out] BarFix[] fixes, int capacity);
        [DllImport(Library, CallingConvention = Cdecl)] [return: MarshalAs(OneByte)]
        internal static extern bool espalier_press_refused(PlayerHandle player);
        [DllImport(Library, CallingConvention = Cdecl)] [return: MarshalAs(OneByte)]
        internal static extern bool espalier_cast(PlayerHandle player, byte[] mode, out SpellCast cast);
        [DllImport(Library, CallingConvention = Cdecl)] [return: MarshalAs(OneByte)]
        internal static extern bool espalier_peek(PlayerHandle player, byte[] mode, out SpellCast cast);
        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern int espalier_cast_stats(PlayerHandle player, ref SpellCast cast, [Out] double[] values,
            int capacity);
        [DllImport(Library, CallingConvention = Cdecl)] [return: MarshalAs(OneByte)]
        internal static extern bool espalier_clear(PlayerHandle player);
        [DllImport(Library, CallingConvention = Cdecl)] [return: MarshalAs(OneByte)]
        internal static extern bool espalier_advance(PlayerHandle player, double seconds);
        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern int espalier_tokens(PlayerHandle player, [Out] BarToken[] tokens, int capacity);
        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern int espalier_poses(PlayerHandle player, [Out] TokenPose[] poses, int capacity);
        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern int espalier_landings(PlayerHandle player, [Out] BarLanding[] landings, int capacity);
        [DllImport(Library, CallingConvention = Cdecl)] [return: MarshalAs(OneByte)]
        internal static extern bool espalier_element_look(GameHandle game, int element, byte[] language,
            out ElementLook look);
    }
}
