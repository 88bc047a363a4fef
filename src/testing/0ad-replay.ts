// The two files of a small 0 A.D. replay.

const none = [0, 0, 0];

function sequences(more) {
  return {
    time: [0.2, 30, 41.4],
    resourcesGathered: { vegetarianFood: none, food: none, wood: none, stone: none, metal: none },
    tradeIncome: none,
    enemyUnitsKilledValue: none,
    enemyBuildingsDestroyedValue: none,
    unitsCapturedValue: none,
    buildingsCapturedValue: none,
    unitsLostValue: none,
    buildingsLostValue: none,
    percentMapExplored: [5, 5, 5],
    percentMapControlled: [10, 10, 10],
    populationCount: [9, 9, 9],
    ...more,
  };
}

/** Ada ends on 124 + 46 + 120, and the AI on 30 + 0 + 50. */
export const metadata = () => ({
  timeElapsed: 41400,
  playerStates: [
    { name: "Gaia", civ: "gaia", team: -1, state: "active", sequences: null },
    {
      name: "Ada (1275)",
      civ: "spart",
      team: -1,
      state: "won",
      color: { r: 1, g: 0.2, b: 0, a: 1 },
      sequences: sequences({
        resourcesGathered: { vegetarianFood: [0, 50, 300], food: [0, 100, 700], wood: [0, 0, 500] },
        tradeIncome: [0, 0, 36],
        enemyUnitsKilledValue: [0, 0, 250],
        enemyBuildingsDestroyedValue: [0, 0, 100],
        unitsCapturedValue: [0, 0, 5],
        buildingsCapturedValue: [0, 0, 100],
        percentMapExplored: [5, 5, 12],
      }),
    },
    {
      name: "Brennus",
      civ: "gaul",
      team: -1,
      state: "defeated",
      sequences: sequences({ resourcesGathered: { food: [0, 300, 304] } }),
    },
  ],
  mapSettings: { mapName: "Ford", PlayerData: [null, { AI: false }, { AI: "petra" }] },
});

export const PUBLIC = { mod: "public", name: "0ad", version: "0.0.26", ignoreInCompatibilityChecks: false };

export function commands({ mods = [PUBLIC], turns = 207, after = () => "" } = {}) {
  const attributes = {
    settings: { mapName: "Ford" },
    timestamp: 86400,
    engine_version: mods[0].version,
    mods,
  };
  const lines = Array.from({ length: turns }, (_, turn) => `turn ${turn} 200\nend\n${after(turn)}`);
  return `start ${JSON.stringify(attributes)}\n${lines.join("")}`;
}
