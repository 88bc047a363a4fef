import { expect, test } from "vitest";
import { gold, goldHeader, heardOn, rout } from "../testing/watching.js";
import { LiveSession } from "./live-session.js";

function sessionWith(options = {}) {
  const told = [];
  const onDiagnostics = (found) => told.push(...found.map(({ code }) => code));
  const onFinal = ({ standings }) => told.push(standings.final[0].score);
  return { told, session: new LiveSession({ name: "m", rules: [], onDiagnostics, onFinal, ...options }) };
}

test("viewers get only the fields that warscore reads", () => {
  const { session } = sessionWith();
  const [death] = rout(1);
  session.start(goldHeader({ password: "secret" }));
  session.push([
    { ...death, address: "secret", killer: { ...death.killer, token: "secret" } },
    { t: 2, type: "chat", text: "secret" },
  ]);
  expect(heardOn(session.history)).toEqual([
    { type: "start", name: "m", header: goldHeader(), rules: [] },
    { type: "events", events: [death, { t: 2, type: "unknown" }] },
  ]);
});

test("viewers get a file's warnings without its path, and of its lines only a count", () => {
  const { session, told } = sessionWith();
  session.report([
    { severity: "warning", code: "damaged", message: "Cut short.", at: { file: "/secret/m", offset: 9 } },
    { severity: "warning", code: "bad-json", message: "secret", at: { file: "/secret/m", line: 2 } },
    { severity: "info", code: "left-early", message: "The secret winner left early." },
  ]);
  expect(told).toEqual(["damaged", "bad-json", "left-early"]);
  expect(heardOn(session.status)).toMatchObject([{ warnings: [{ message: "Cut short." }], lineWarnings: 1 }]);
  expect(JSON.stringify(heardOn(session.status))).not.toContain("secret");
});

test("a history that grows too long is dropped, and the overlay goes on", () => {
  const { session, told } = sessionWith({ mostHistoryBytes: 2000 });
  session.start(goldHeader());
  for (let t = 1; t <= 100; t++) session.push([gold(t, "a", t)]);
  session.refresh(0);
  expect(told).toEqual(["too-large"]);
  expect(heardOn(session.history)).toEqual([{ type: "too-long" }]);
  expect(heardOn(session.overlay)[0].standings[0].score).toBe(100);
});

const delay = (lookaheadSeconds) => ({ rules: [{ director: { camera: { lookaheadSeconds } } }] });
const won = (t, score) => [gold(t, "a", score), gold(t, "b", 0), { t, type: "end", winners: ["a"] }];
const after = (session, seconds) => (session.refresh(seconds), heardOn(session.overlay)[0]);

test("a match that is replaced at once still plays out its delay, and its result stays ten seconds", () => {
  const { session, told } = sessionWith(delay(5));
  session.start(goldHeader({ title: "First" }));
  session.push(won(9, 7));
  after(session, 1);
  session.clear();
  session.start(goldHeader({ title: "Second" }));
  expect(after(session, 3)).toMatchObject({ title: "First", time: "0:08", final: false });
  expect(told).toEqual([]);
  expect(after(session, 1)).toMatchObject({ caption: "Ada beat Bo at 0:09." });
  expect(after(session, 9)).toMatchObject({ title: "First" });
  expect(after(session, 1)).toMatchObject({ title: "Second" });
  session.push(won(9, 8));
  session.finish();
  session.finish();
  expect(told).toEqual([7, 8]);
});

test("a match that was over before anybody watched is not aired", () => {
  const { session, told } = sessionWith(delay(5));
  session.catchingUp = true;
  session.start(goldHeader({ title: "First" }));
  session.push(won(9, 7));
  expect(after(session, 1)).toBeNull();
  session.start(goldHeader({ title: "Second" }));
  session.catchingUp = false;
  expect(after(session, 1)).toMatchObject({ title: "Second" });
  expect(told).toEqual([7]);
});

test("a battle is as old as the log makes it when first aired, and from then on ages with the viewers", () => {
  const { session } = sessionWith();
  const ages = (seconds) => after(session, seconds).battles.map(({ ageSeconds }) => ageSeconds);
  session.start(goldHeader());
  // A battle is over ten quiet seconds after its last death.
  session.push([...rout(1), gold(50, "a", 1)]);
  expect(ages(0)).toEqual([39]);
  session.push([...rout(51), gold(99, "a", 1)]);
  expect(ages(2)).toEqual([2, 41]);
});

test("a match whose plugin throws is dropped, and the next one plays", () => {
  function score({ gold }) {
    if (gold === 13) throw new Error("unlucky");
    return { gold };
  }
  const plugins = [{ models: { mine: { statistics: ["gold"], score } } }];
  const { session, told } = sessionWith({ plugins, rules: [{ standings: { model: "mine", parts: {} } }] });
  session.start(goldHeader());
  expect(() => session.push([gold(1, "a", 13), gold(2, "b", 0)])).toThrow("unlucky");
  session.refresh(1);
  session.close();
  expect(heardOn(session.overlay)).toEqual([null]);
  session.start(goldHeader());
  session.push([gold(1, "a", 7), gold(1, "b", 0)]);
  session.finish();
  expect(told).toEqual([7]);
});

test("a followed match whose times are dates starts at its first event", () => {
  const { session, told } = sessionWith();
  const start = 1_790_000_000;
  session.start(goldHeader({ ticksPerSecond: 1 }));
  session.push([gold(start, "a", 1), gold(start, "b", 1)]);
  session.push([gold(start + 65, "a", 2)]);
  session.finish();
  session.refresh(0);
  expect(heardOn(session.history)[0]).toMatchObject({ type: "start", header: { start } });
  expect(heardOn(session.overlay)[0].time).toBe("1:05");
  expect(told).toEqual([2]);
});
