// A game in C# that keeps score with `warscore serve`. Run: dotnet run -- ../../../dist/cli/main.js
using System;
using System.Collections.Generic;
using System.Diagnostics;
using System.Text.Json;
using System.Text.Json.Nodes;

/// <summary>
/// In Unity this is a MonoBehaviour, with Newtonsoft's JObject for JsonNode. In Godot it is a Node, whose three methods
/// are _Ready, _PhysicsProcess and _ExitTree.
/// </summary>
public class Game
{
    const int Ticks = 1200;
    readonly Dictionary<string, int> army = new() { ["red"] = 1000, ["blue"] = 900 };
    string mainJs, shown;
    Warscore warscore;
    int t;

    void Start()
    {
        warscore = new Warscore("node", mainJs);
        var players = new[] { new { id = "red", name = "Ada" }, new { id = "blue", name = "Zoë" } };
        Call("start", new { header = new { warscore = 1, ticksPerSecond = 20, map = new { width = 96, height = 64 }, players } });
    }

    void FixedUpdate()
    {
        var tick = Call("tick", new { t, events = PlayTick(), ask = new[] { "camera" } });
        foreach (var outcome in tick["outcomes"].AsArray())
            if ((string)outcome["type"] == "battle-ended")
                Console.WriteLine($"{t} {(string)Call("sayBattle", new { battle = outcome["battle"] })}");
        var camera = tick["camera"];
        var (x, y) = ((double)camera["at"][0], (double)camera["at"][1]);
        var view = $"camera at {(int)x}, {(int)y} \"{(string)camera["caption"]}\"";
        if (view != shown) Console.WriteLine($"{t} {view}");
        shown = view;
        t++;
    }

    void OnDestroy()
    {
        foreach (var row in Call("tick", new { ask = new[] { "standings" } })["standings"].AsArray())
            Console.WriteLine($"{(int)row["rank"]}. {(string)row["player"]} {(double)row["score"]:F1}");
        warscore.Dispose();
    }

    JsonNode Call(string method, object @params)
    {
        var reply = JsonNode.Parse(warscore.Call(JsonSerializer.Serialize(new { jsonrpc = "2.0", id = 1, method, @params })));
        return reply["error"] is { } error ? throw new InvalidOperationException((string)error["message"]) : reply["result"];
    }

    /// <summary>This stands for your game. After ten seconds the armies meet, and red loses three units for each of blue's.</summary>
    List<object> PlayTick()
    {
        var events = new List<object>();
        if (t >= 200 && t < 360 && t % 10 == 0)
        {
            var (owner, player) = t % 40 == 0 ? ("blue", "red") : ("red", "blue");
            army[owner] -= 50;
            events.Add(new { t, type = "death", at = new[] { 70 + t % 3, 20 + t % 7 }, owner, value = 50, killer = new { player } });
        }
        if (t % 20 == 0)
            foreach (var (player, value) in army)
                events.Add(new { t, type = "stats", player, values = new { army = value } });
        return events;
    }

    /// <summary>This stands for the engine's loop.</summary>
    static void Main(string[] args)
    {
        var game = new Game { mainJs = args[0] };
        game.Start();
        var clock = Stopwatch.StartNew();
        while (game.t < Ticks) game.FixedUpdate();
        Console.Error.WriteLine($"{clock.Elapsed.TotalMilliseconds * 1000 / Ticks:F0} microseconds a tick");
        game.OnDestroy();
    }
}
