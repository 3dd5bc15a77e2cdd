using System.Linq;
using Espalier;
using Godot;

// Draws a pack's first discipline. A click learns a skill.
public partial class SkillTreeView : Control
{
    private const float Unit = 5;

    private EspalierGame game;
    private EspalierPlayer player;
    private SkillTree tree;

    [Export(PropertyHint.File, "*.espack")]
    public string PackPath { get; set; } = "res://game.espack";

    public override void _EnterTree()
    {
        game = EspalierGame.Load(new Pack(PackPath, FileAccess.GetFileAsBytes(PackPath)));
        player = game.CreatePlayer();
        tree = game.GetTree(0);
    }

    public override void _ExitTree()
    {
        player?.Dispose();
        game?.Dispose();
    }

    public override void _Draw()
    {
        foreach (SkillArrow arrow in tree.Arrows)
            DrawPolyline(arrow.Points.Select(point => new Vector2(point.X, point.Y) * Unit).ToArray(), Colors.Gray);
        foreach (SkillNode node in tree.Nodes)
        {
            SkillState state = player.GetState(node.Skill);
            DrawRect(SquareOf(node), state.Rank > 0 ? Colors.Gold : state.CanUnlock ? Colors.SkyBlue : Colors.Gray);
        }
    }

    public override void _GuiInput(InputEvent input)
    {
        if (input is not InputEventMouseButton { Pressed: true, ButtonIndex: MouseButton.Left } click)
            return;
        foreach (SkillNode node in tree.Nodes.Where(node => SquareOf(node).HasPoint(click.Position)))
            player.Unlock(node.Skill);
        QueueRedraw();
    }

    private static Rect2 SquareOf(SkillNode node) =>
        new(new Vector2(node.X, node.Y) * Unit, Vector2.One * node.Side * Unit);
}
