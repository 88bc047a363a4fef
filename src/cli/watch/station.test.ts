import { PassThrough } from "node:stream";
import { expect, test } from "vitest";
import { gold, goldHeader, messagesIn, rout } from "../../testing/watching.js";
import { Station } from "./station.js";

function heardOn(channel) {
  const viewer = new PassThrough({ highWaterMark: 2 ** 20 });
  channel.serve(viewer);
  return messagesIn(String(viewer.read()));
}

function stationWith(options = {}) {
  const told = [];
  const onDiagnostics = (found) => told.push(...found.map(({ code }) => code));
  const onFinal = ({ standings }) => told.push(standings.final[0].score);
  return { told, station: new Station({ name: "m", rules: [], onDiagnostics, onFinal, ...options }) };
}

test("viewers get only the fields that warscore reads", () => {
  const { station } = stationWith();
  const [death] = rout(1);
  station.start(goldHeader({ password: "secret" }));
  station.push([
    { ...death, address: "secret", killer: { ...death.killer, token: "secret" } },
    { t: 2, type: "chat", text: "secret" },
  ]);
  expect(heardOn(station.history)).toEqual([
    { type: "start", name: "m", header: goldHeader(), rules: [] },
    { type: "events", events: [death, { t: 2, type: "chat" }] },
  ]);
});

test("a history that grows too long is dropped, and the overlay goes on", () => {
  const { station, told } = stationWith({ mostHistoryBytes: 2000 });
  station.start(goldHeader());
  for (let t = 1; t <= 100; t++) station.push([gold(t, "a", t)]);
  station.refresh(0);
  expect(told).toEqual(["too-large"]);
  expect(heardOn(station.history)).toEqual([{ type: "too-long" }]);
  expect(heardOn(station.overlay)[0].standings[0].score).toBe(100);
});

test("each match's standings are told once, even if the next cuts its delay short", () => {
  const { station, told } = stationWith({ rules: [{ director: { camera: { lookaheadSeconds: 5 } } }] });
  for (const score of [7, 8]) {
    station.start(goldHeader());
    station.push([gold(9, "a", score), gold(9, "b", 0), { t: 9, type: "end" }]);
    station.refresh(1);
  }
  expect(told).toEqual([7]);
  station.refresh(4);
  expect(told).toEqual([7, 8]);
  station.clear();
  expect(told).toEqual([7, 8]);
  expect(heardOn(station.overlay)).toEqual([null]);
});
