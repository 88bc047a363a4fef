// A small but lifelike StarCraft II replay, for tests that need a whole game.
import { type ReplayOptions, ReplayScript, type ScriptedUnit } from "./sc2-script.js";

export interface SyntheticReplayOptions extends ReplayOptions {
  /** Moves the fights about. */
  readonly seed?: number;
}

const END = 8000;

/**
 * Six minutes of Terran (player "1", Blue, who wins) against Zerg (player "2", Red). Both expand, and they fight twice:
 *
 * | Loops | Where | Blue loses | Red loses |
 * |---|---|---|---|
 * | from 4000 | mid-map | 10 Marines (500) | 6 Zerglings (150) |
 * | from 7000 | Red's expansion | 4 Marines (200) | 12 Roaches and the Hatchery (1,550) |
 */
export function syntheticReplay({ seed = 1, ...options }: SyntheticReplayOptions = {}): Uint8Array {
  return syntheticScript(seed).replay({ compress: true, ...options });
}

export function syntheticScript(seed = 1): ReplayScript {
  let state = seed;
  const near = ([x, y]: readonly [number, number]) => {
    const jitter = () => ((state = (state * 48271 + 1) % 2147483647) % 7) - 3;
    return [x + jitter(), y + jitter()] as const;
  };
  const script = new ReplayScript().seat(1, 0).seat(2, 1);
  const homes = [
    [30, 30],
    [114, 130],
  ] as const;
  const naturals = [
    [34, 58],
    [110, 102],
  ] as const;
  for (const [x, y] of [...homes, ...naturals]) {
    for (let i = -3; i <= 3; i += 2) script.born("MineralField", 0, [x + (x < 72 ? -7 : 7), y + i]);
  }
  const squad = (type: string, owner: number, size: number, from: number) =>
    Array.from({ length: size }, (_, i) =>
      script.at(from && from + 100 * i).born(type, owner, near(homes[owner - 1])),
    );

  script.born("CommandCenter", 1, homes[0]);
  script.born("Hatchery", 2, homes[1]);
  squad("SCV", 1, 12, 0);
  const drones = squad("Drone", 2, 12, 0);
  const hatchery = script.at(1100).start("Hatchery", 2, naturals[1]);
  script.at(2700).finish(hatchery).die(drones[0]);
  const barracks = script.at(900).start("Barracks", 1, [38, 34]);
  script.at(1900).finish(barracks);
  const commandCenter = script.at(2200).start("CommandCenter", 1, naturals[0]);
  script.at(3800).finish(commandCenter);
  script.at(3000).upgrade(2, "zerglingmovementspeed").at(6200).upgrade(1, "Stimpack");
  const marines = squad("Marine", 1, 30, 2000);
  const zerglings = squad("Zergling", 2, 16, 2200);
  const roaches = squad("Roach", 2, 12, 5000);
  const [tank] = squad("SiegeTank", 1, 1, 5600);

  const fight = (from: number, at: readonly [number, number], losses: [ScriptedUnit[], ScriptedUnit][]) => {
    script
      .at(from - 20)
      .positions(...losses.flatMap(([victims]) => victims.map((unit) => [unit, near(at)] as const)));
    for (const [victims, killer] of losses) {
      for (const [i, victim] of victims.entries()) script.at(from + 20 * i).die(victim, killer, near(at));
    }
  };
  script
    .at(3650)
    .send(marines.slice(0, 16), [72, 80], { attack: true })
    .send(zerglings.slice(0, 14), [72, 80]);
  script
    .at(6400)
    .send([...marines.slice(10), tank], [104, 96], { attack: true })
    .send(roaches, [108, 100]);
  fight(4000, near([72, 80]), [
    [marines.slice(0, 10), zerglings[15]],
    [zerglings.slice(0, 6), marines[15]],
  ]);
  script.at(6950).morph(tank, "SiegeTankSieged");
  fight(
    7000,
    [106, 98],
    [
      [marines.slice(10, 14), roaches[11]],
      [roaches, tank],
    ],
  );
  script.at(7300).die(hatchery, tank);

  for (let loop = 0; loop <= END; loop += 160) {
    const lost = [
      (loop > 4200 ? 500 : 0) + (loop > 7100 ? 200 : 0),
      (loop > 4100 ? 150 : 0) + (loop > 7300 ? 1550 : 0),
    ];
    for (const side of [0, 1]) {
      const workers = 12 + Math.floor(loop / 320);
      const army = Math.max(0, Math.floor((loop - 2000) * 0.3) - lost[side]);
      const supply = workers + Math.floor(army / 50);
      script.at(loop || 1).stats(side + 1, {
        ...{
          0: 50,
          2: 55 * workers,
          4: workers,
          11: army,
          12: 400 + 50 * workers,
          13: loop > 1900 ? 200 : 0,
        },
        ...{ 17: lost[side], 23: lost[1 - side], 29: 4096 * supply, 30: 4096 * (supply + 4), 31: army },
      });
    }
  }
  return script.at(END);
}
