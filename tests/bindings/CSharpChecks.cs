using System;
using System.Collections.Generic;
using System.IO;
using System.IO.Compression;
using System.Linq;
using System.Text;
using Espalier;

// What only C# can get wrong. It takes the paths of Tidewater's pack and of another game's.
internal static class CSharpChecks
{
    private static void Expect(bool holds, string what)
    {
        if (!holds)
            throw new Exception("Expected: " + what);
    }

    private static void ExpectThrow<TException>(Action action, string words = "") where TException : Exception
    {
        try
        {
            action();
        }
        catch (TException error)
        {
            Expect(error.Message.Contains(words), $"\"{words}\" in: {error.Message}");
            return;
        }
        Expect(false, typeof(TException).Name);
    }

    private static void FramesAllocateNothing(EspalierGame game, EspalierPlayer player)
    {
        var tokens = new List<BarToken>(256);
        var poses = new List<TokenPose>(256);
        var landings = new List<BarLanding>(256);
        var fixes = new List<BarFix>(256);
        var stats = new List<double>(256);
        int mostTokens = 0, moving = 0;
        Action play = () =>
        {
            for (int frame = 0; frame < 600; ++frame)
            {
                player.Supply("level", frame / 100);
                player.GetBalance("level");
                player.GetState(0);
                player.GetStat(0);
                player.GetStats(stats);
                player.Press(game.ElementForKey(frame % 3 == 0 ? "q" : "e"));
                player.GetFixes(fixes);
                player.GetCastStats(frame % 2 == 0 ? player.Cast("self") : player.Peek(), stats);
                player.Advance(0.001);
                player.GetTokens(tokens);
                player.GetPoses(poses);
                player.GetLandings(landings);
                mostTokens = Math.Max(mostTokens, tokens.Count);
                foreach (BarToken token in tokens)
                    moving += token.Action == TokenAction.None ? 0 : 1;
            }
        };
        play();
        long before = GC.GetAllocatedBytesForCurrentThread();
        play();
        long allocated = GC.GetAllocatedBytesForCurrentThread() - before;
        Expect(allocated == 0, $"no allocation, not {allocated} bytes");
        Expect(mostTokens > 32 && moving > 0, "more tokens than the first buffer holds, in motion");
    }

    private static void ReloadingCarriesEveryLivingPlayer(Pack pack, Pack other)
    {
        using (EspalierGame game = EspalierGame.Load(pack))
        {
            var kept = new List<EspalierPlayer>();
            for (int count = 0; count < 30; ++count)
            {
                EspalierPlayer player = game.CreatePlayer();
                player.Grant(0);
                if (count % 3 == 0)
                    kept.Add(player);
                else if (count % 3 == 1)
                    player.Dispose();
            }
            GC.Collect();
            GC.WaitForPendingFinalizers();
            Expect(game.Reload(other) >= kept.Count, "a refund for each player");
            Expect(kept.All(player => player.Message == "tidewater:knots\n"), "each player told of it");
        }
    }

    private static void HandlesAreSafe(Pack pack)
    {
        EspalierGame game = EspalierGame.Load(pack);
        EspalierPlayer player = game.CreatePlayer();
        game.Dispose();
        game.Dispose();
        ExpectThrow<ObjectDisposedException>(() => game.Count(EntryKind.Skill));
        Expect(player.Unlock(0), "a player who outlives the game");
        player.Dispose();
        ExpectThrow<ObjectDisposedException>(() => player.Unlock(0));
    }

    private static void WrongArgumentsThrow(EspalierGame game, EspalierPlayer player)
    {
        ExpectThrow<ArgumentNullException>(() => game.Find(EntryKind.Skill, null), "id");
        ExpectThrow<ArgumentNullException>(() => EspalierGame.Load(new Pack[] { null }), "packs");
        ExpectThrow<ArgumentOutOfRangeException>(() => game.GetTree(99), "discipline");
        ExpectThrow<ArgumentOutOfRangeException>(() => game.GetLinks(-1), "skill");
        ExpectThrow<ArgumentOutOfRangeException>(() => player.Advance(double.NaN), "seconds");
        ExpectThrow<ArgumentOutOfRangeException>(() => player.Peek().GetElement(16), "position");
        ExpectThrow<ArgumentOutOfRangeException>(() => player.Peek().GetElement(-1), "position");
    }

    private static byte[] ZipOf(string name, string text)
    {
        var zip = new MemoryStream();
        using (var archive = new ZipArchive(zip, ZipArchiveMode.Create))
        using (var file = new StreamWriter(archive.CreateEntry(name).Open()))
            file.Write(text);
        return zip.ToArray();
    }

    private static void ZipsAreHeldToTheLimits()
    {
        byte[] huge = ZipOf("manifest.json", "{}");
        int directory = Encoding.ASCII.GetString(huge).LastIndexOf("PK\x01\x02", StringComparison.Ordinal);
        BitConverter.GetBytes(600 << 20).CopyTo(huge, directory + 24); // the size that it declares
        ExpectThrow<EspalierException>(() => new Pack("huge", huge), "512 MiB");

        string values = "[" + string.Join(",", Enumerable.Repeat("0", 1100000)) + "]";
        var dense = new Pack("dense", ZipOf("manifest.json", values));
        ExpectThrow<EspalierException>(() => EspalierGame.Load(dense), "[limit]");
        ExpectThrow<EspalierException>(() => EspalierGame.Load(new Pack("out", ZipOf("../a", ""))), "[unsafe-path]");
    }

    // Whatever byte is damaged, no exception but EspalierException leaves.
    private static void DamageIsRefused()
    {
        byte[] zip = ZipOf("manifest.json", "{\"format\": 1, \"mods\": []}");
        for (int position = 0; position < zip.Length; ++position)
        {
            var damaged = (byte[])zip.Clone();
            damaged[position] ^= 0xff;
            try
            {
                new Pack("damaged", damaged);
            }
            catch (EspalierException error)
            {
                Expect(error.Message.StartsWith("damaged: "), "a refusal that names the pack");
            }
        }
    }

    private static void Main(string[] paths)
    {
        Pack pack = Pack.FromFile(paths[0]);
        using (EspalierGame game = EspalierGame.Load(pack))
        using (EspalierPlayer player = game.CreatePlayer())
        {
            FramesAllocateNothing(game, player);
            WrongArgumentsThrow(game, player);
        }
        ReloadingCarriesEveryLivingPlayer(pack, Pack.FromFile(paths[1]));
        HandlesAreSafe(pack);
        ZipsAreHeldToTheLimits();
        DamageIsRefused();
        Console.WriteLine("All passed");
    }
}
