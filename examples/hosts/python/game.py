"""A game in Python that keeps score with `warscore serve`. Run: python3 game.py"""

import json
import subprocess
import sys
import time
from pathlib import Path

# Node runs the command's file. On Windows `warscore` itself is a batch file, which needs a shell.
MAIN = Path(__file__).resolve().parents[3] / "dist" / "cli" / "main.js"
TICKS = 1200


def call(server, method, **params):
    request = {"jsonrpc": "2.0", "id": 1, "method": method, "params": params}
    print(json.dumps(request), file=server.stdin, flush=True)
    line = server.stdout.readline()
    if not line:
        raise RuntimeError("warscore has stopped.")
    reply = json.loads(line)
    if "error" in reply:
        raise RuntimeError(reply["error"]["message"])
    return reply["result"]


def events_at(t, army):
    """This stands for your game. After ten seconds the armies meet, and red loses three units for each of blue's."""
    events = []
    if 200 <= t < 360 and t % 10 == 0:
        owner, killer = ("blue", "red") if t % 40 == 0 else ("red", "blue")
        army[owner] -= 50
        at = [70 + t % 3, 20 + t % 7]
        events.append({"t": t, "type": "death", "at": at, "owner": owner, "value": 50, "killer": {"player": killer}})
    if t % 20 == 0:
        events += [{"t": t, "type": "stats", "player": player, "values": {"army": army[player]}} for player in army]
    return events


def play(server):
    players = [{"id": "red", "name": "Ada"}, {"id": "blue", "name": "Zoë"}]
    header = {"warscore": 1, "ticksPerSecond": 20, "map": {"width": 96, "height": 64}, "players": players}
    call(server, "start", header=header)

    army = {"red": 1000, "blue": 900}
    shown = None
    started = time.perf_counter()
    for t in range(TICKS):
        tick = call(server, "tick", t=t, events=events_at(t, army), ask=["camera"])
        for outcome in tick["outcomes"]:
            if outcome["type"] == "battle-ended":
                print(t, call(server, "sayBattle", battle=outcome["battle"]))
        x, y = tick["camera"]["at"]
        view = f'camera at {int(x)}, {int(y)} "{tick["camera"]["caption"]}"'
        if view != shown:
            print(t, view)
        shown = view
    print(f"{(time.perf_counter() - started) * 1e6 / TICKS:.0f} microseconds a tick", file=sys.stderr)

    for row in call(server, "tick", ask=["standings"])["standings"]:
        print(f"{row['rank']}. {row['player']} {row['score']:.1f}")


# Leaving the block closes the pipe, which ends the server.
with subprocess.Popen(["node", MAIN, "serve"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8") as server:
    play(server)
