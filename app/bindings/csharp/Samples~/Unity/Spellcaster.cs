using System;
using System.Collections.Generic;
using Espalier;
using UnityEngine;

// Presses the mod's keys, casts with Space, and draws the animated bar.
public sealed class Spellcaster : MonoBehaviour
{
    [Tooltip("Exported packs, with names that end in .bytes")]
    [SerializeField] private TextAsset[] packs = { };

    private readonly List<BarToken> tokens = new List<BarToken>();
    private EspalierGame game;
    private EspalierPlayer player;

    private void OnEnable()
    {
        game = EspalierGame.Load(Array.ConvertAll(packs, asset => new Pack(asset.name, asset.bytes)));
        player = game.CreatePlayer();
    }

    private void OnDisable()
    {
        player?.Dispose();
        game?.Dispose();
    }

    private void Update()
    {
        player.Advance(Time.deltaTime);
        player.GetTokens(tokens);
    }

    private void OnGUI()
    {
        char typed = Event.current.type == EventType.KeyDown ? Event.current.character : '\0';
        if (typed == ' ')
        {
            int spell = player.Cast().Spell;
            Debug.Log(spell < 0 ? "A raw cast" : game.GetName(EntryKind.Spell, spell));
        }
        else if (typed != '\0')
        {
            player.Press(game.ElementForKey(typed.ToString()));
        }

        foreach (BarToken token in tokens)
        {
            float side = 48 * (float)token.Size;
            GUI.color = new Color(1, 1, 1, (float)token.Opacity);
            GUI.Box(new Rect(48 * (float)token.Position - side / 2, 48 - side / 2, side, side),
                game.GetElementLook(token.Element).Letters);
        }
    }
}
