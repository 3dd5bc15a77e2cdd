using System;
using Espalier;

// Plays the pack that `espalier export tidewater` makes. Give it the paths of that pack and of any add-ons.
internal static class Example
{
    private static void Main(string[] paths)
    {
        using (EspalierGame game = EspalierGame.Load(Array.ConvertAll(paths, Pack.FromFile)))
        using (EspalierPlayer player = game.CreatePlayer())
        {
            player.Supply("points", 3);
            int sailing = game.Find(EntryKind.Skill, "sailing");
            if (!player.Unlock(sailing))
                Console.WriteLine(player.Message);
            if (player.UnlockPath(sailing))
                Console.WriteLine(game.GetDescription(EntryKind.Skill, sailing, player.GetState(sailing).Rank));
            Console.WriteLine($"Points left: {player.GetBalance("points")}");
        }
    }
}
