using System;
using System.Collections;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Runtime.InteropServices;
using System.Text;
using Espalier;

// Answers requests through the C# package. See runner.h for the form of both.
internal static class CSharpRunner
{
    private static EspalierGame game;
    private static EspalierPlayer player;
    private static string[] words;

    private static EntryKind Kind => (EntryKind)At(1);

    private static int At(int position) => int.Parse(words[position]);

    private static object[] All(params object[] values) => values;

    private static object Changed(bool succeeded) => succeeded ? All("ok") : All("refused", player.Message);

    private static object Done(Action action)
    {
        action();
        return "ok";
    }

    private static List<T> Listed<T>(Action<List<T>> fill)
    {
        var list = new List<T>();
        fill(list);
        return list;
    }

    private static object Icon(byte[] png) => png == null ? null : All(png[19], png.Sum(value => value));

    private static object Of(SkillLink link) =>
        All(link.From, link.To, link.Kind, link.Rank, link.WayIn, link.IsTwoWay, link.IsArrow);

    private static object Of(TreeRect area) => All(area.X, area.Y, area.Width, area.Height);

    private static object Of(Price price) => All(price.Pool, price.Amount);

    private static object Of(Obstacle one) =>
        All(one.Kind, one.Owner, one.Skill, one.Tag, one.Name, one.Tier, one.Needed, one.Have);

    private static object Of(TokenAction action) => action == TokenAction.None ? "" : $"{action}".ToLowerInvariant();

    private static object Of(SpellCast cast) => All(cast.Spell,
        Enumerable.Range(0, cast.ElementCount).Select(cast.GetElement),
        Listed<double>(values => player.GetCastStats(cast, values)));

    private static Pack[] Packs()
    {
        var files = Enumerable.Range(0, words.Length / 2).Select(index =>
            new KeyValuePair<string, byte[]>(words[2 * index + 1], File.ReadAllBytes(words[2 * index + 2])));
        return words[0].EndsWith("unpacked")
            ? new[] { new Pack("unpacked", files) }
            : files.Select(file => new Pack(file.Key, file.Value)).ToArray();
    }

    private static void Load()
    {
        EspalierGame loaded = EspalierGame.Load(Packs());
        player?.Dispose();
        game?.Dispose();
        game = loaded;
        player = game.CreatePlayer();
    }

    private static object SizeOf(string name)
    {
        // A struct of the header is one of Native's, or is public under a name that no engine uses.
        Type type = new[] { "Native+", "", "Tree", "Skill", "Stat", "Spell", "Bar", "Token" }
            .Select(prefix => typeof(Pack).Assembly.GetType("Espalier." + prefix + name.Substring("Espalier".Length)))
            .FirstOrDefault(found => found != null && found.IsValueType);
        return type == null ? (int?)null : Marshal.SizeOf(type);
    }

    private static int UnlockAll(int rounds)
    {
        int bought = 0;
        for (int skills = game.Count(EntryKind.Skill); rounds > 0; --rounds)
        {
            player.Reset();
            bought = 0;
            for (int skill = 0; skill < skills; ++skill)
                bought += player.Unlock(skill) ? 1 : 0;
        }
        return bought;
    }

    private static int Mash(int presses)
    {
        int pressed = 0;
        for (int press = 0; press < presses; ++press)
        {
            pressed += player.Press(press % 2) ? 1 : 0;
            if (press % 4 == 3)
                player.Clear();
        }
        return pressed;
    }

    private static object Answer()
    {
        double number;
        switch (words[0])
        {
            case "sizeof": return SizeOf(words[1]);
            case "load": case "load_unpacked": return Done(Load);
            case "reload": case "reload_unpacked": return All(game.Reload(Packs()), player.Message);
            case "speak": game.Language = words[1]; return All();
            case "count": return game.Count(Kind);
            case "find": return game.Find(Kind, words[2]);
            case "field": return game.GetField(Kind, At(2), words[3]);
            case "languages": return game.GetLanguages();
            case "pools": return game.GetPools();
            case "counters": return game.GetCounters();
            case "text": return All(game.GetName(Kind, At(2)), game.GetDescription(Kind, At(2), At(3)));
            case "icon": return Icon(game.GetIcon(Kind, At(2)));
            case "number": return game.TryGetNumber(Kind, At(2), words[3], At(4), out number) ? number : -1;
            case "tier_name": return game.GetTierName(At(1), words[2]);
            case "tags": return game.GetTags(At(1));
            case "prices": return game.GetPrices(At(1), At(2)).Select(Of);
            case "options":
                return Enumerable.Range(0, game.CountOptions(At(1))).Select(option => All(
                    game.GetOptionId(At(1), option), game.GetOptionName(At(1), option),
                    game.GetOptionDescription(At(1), option, At(2)), Icon(game.GetOptionIcon(At(1), option))));

            case "tree":
                SkillTree tree = game.GetTree(At(1));
                return All(tree.Shape, tree.Direction, tree.HasStraightLines, Of(tree.Bounds));
            case "nodes":
                return game.GetTree(At(1)).Nodes.Select(node => All(node.Skill, node.Depth, node.Row, node.Slot,
                    node.X, node.Y, node.Side, node.Frame, node.Size, node.Color));
            case "arrows":
                return game.GetTree(At(1)).Arrows.Select(arrow =>
                    All(Of(arrow.Link), arrow.IsAnyOf, arrow.Points.Select(point => All(point.X, point.Y))));
            case "bands": return game.GetTree(At(1)).Bands.Select(band => All(band.Name, Of(band.Area)));
            case "links": return game.GetLinks(At(1)).Select(Of);

            case "balance": return All(player.GetBalance(words[1]), player.GetSpentFrom(words[1]));
            case "spent": return player.GetSpentIn(At(1));
            case "state":
                SkillState state = player.GetState(At(1));
                return All(state.Standing, state.Rank, state.Ranks, state.NextCost, state.CanUnlock, state.IsVisible,
                    player.GetOption(At(1)));
            case "explain": return player.ExplainObstacles(At(1));
            case "obstacles": return player.GetUnlockObstacles(At(1)).Select(Of);
            case "refund_obstacles": return player.GetRefundObstacles(At(1)).Select(Of);
            case "path":
                SkillPath path = player.FindPath(At(1));
                return path == null ? null : All(path.IsAffordable, path.Takes, path.Prices.Select(Of));
            case "save": return player.Save();
            case "code": return player.SaveCode();
            case "supply": return Done(() => player.Supply(words[1], long.Parse(words[2])));
            case "unlock": return Changed(player.Unlock(At(1)));
            case "unlock_option": return Changed(player.Unlock(At(1), At(2)));
            case "swap_option": return Changed(player.SwapOption(At(1), At(2)));
            case "unlock_path": return Changed(player.UnlockPath(At(1)));
            case "unlock_build": return Changed(player.UnlockBuild(At(1)));
            case "grant": return Changed(player.Grant(At(1)));
            case "refund": return Changed(player.Refund(At(1)));
            case "reset": return Done(player.Reset);
            case "respec": return player.Respec(At(1));
            case "restore": return All(player.Restore(words[1]), player.Message);
            case "restore_code": return All(player.RestoreCode(words[1]), player.Message);
            case "unlock_all": return UnlockAll(At(1));

            case "stat": return All(player.GetStat(At(1)), game.FormatStat(At(1), player.GetStat(At(1))));
            case "stats": return Listed<double>(player.GetStats);
            case "stats_after": return player.GetStatsAfter(words.Skip(2).Select(int.Parse), At(1));
            case "stats_after_swap": return player.GetStatsAfterSwap(At(1), At(2));
            case "skill_number": return player.TryGetSkillNumber(At(1), words[2], out number) ? number : -1;
            case "stat_sources":
                return player.GetStatSources(At(1)).Select(one =>
                    All(one.Skill, one.Option, one.Add, one.Percent, one.Times));

            case "key": return All(game.ElementForKey(words[1]), game.ModeForKey(words[1]));
            case "modes": return game.GetModes().Select(mode => All(mode.Id, mode.Name, mode.Key));
            case "is_unlocked": return player.IsUnlocked(Kind, At(2));
            case "press":
                return !player.Press(At(1)) ? All(false) : All(true, player.WasPressRefused,
                    Listed<BarFix>(player.GetFixes).Select(fix => All(fix.Kind, fix.Rule, fix.Product, fix.Parts,
                        fix.Removed, Enumerable.Range(0, fix.ElementCount).Select(fix.GetElement))));
            case "cast": return Of(player.Cast(words[1]));
            case "peek": return Of(player.Peek(words[1]));
            case "clear": return Done(player.Clear);
            case "element_look":
                ElementLook look = game.GetElementLook(At(1));
                return All(look.Color, look.Ground, look.Letters);
            case "advance":
                player.Advance(double.Parse(words[1]));
                return Listed<BarLanding>(player.GetLandings).Select(one => All(Of(one.Action),
                    one.Token, one.Element, one.Kind, one.Rule, one.EndsFix, one.Position, one.Lift));
            case "tokens":
                return Listed<BarToken>(player.GetTokens).Zip(Listed<TokenPose>(player.GetPoses), (token, pose) =>
                    All(token.Id, token.Element, token.Becoming, Of(token.Action), token.Progress, token.Position,
                        token.Size, token.Opacity, pose.Lift, pose.Glow, pose.IsLeaving));
            case "mash": return Mash(At(1));
            default: throw new InvalidOperationException(words[0]);
        }
    }

    private static string Flat(object value) =>
        value is string ? value + "\x1f"
        : value is IEnumerable ? string.Concat(((IEnumerable)value).Cast<object>().Select(Flat))
        : Convert.ToDouble(value ?? -1).ToString("G17") + "\x1f";

    private static void Main()
    {
        CultureInfo.CurrentCulture = CultureInfo.InvariantCulture;
        var input = new StreamReader(Console.OpenStandardInput(), Encoding.UTF8);
        var output = new StreamWriter(Console.OpenStandardOutput()) { AutoFlush = true };
        for (string line; (line = input.ReadLine()) != null;)
        {
            words = line.Split('\t');
            try
            {
                output.Write(Flat(Answer()) + "\x1e");
            }
            catch (Exception error) when (error is EspalierException || error is ArgumentOutOfRangeException)
            {
                output.Write(Flat(All("refused", error.Message)) + "\x1e");
            }
        }
    }
}
