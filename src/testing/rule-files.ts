import { readRules } from "../reading/read-rules.js";
import { InputError } from "../model/diagnostics.js";

export const read = (text, options = {}) => readRules(new TextEncoder().encode(text), options);

/** The diagnostics of a file that must be refused. */
export function refusal(text, options = {}) {
  try {
    read(text, options);
  } catch (thrown) {
    if (thrown instanceof InputError) return thrown.diagnostics;
    throw thrown;
  }
  throw new Error("The file was accepted.");
}

/** Each diagnostic as `code@line`. */
export const brief = (diagnostics) => diagnostics.map(({ code, at }) => `${code}@${at?.line ?? ""}`);

export const factionBlock = (name, threshold) => `FactionVictoryData ${name}
  AllyDeathScaleFactor = 1.0
  EnemyKillScaleFactor = 1.1
  VictoryThreshold = ${threshold}
  MapToCellVictoryRatio = 0.8
  MajorUnitValue = 10
End
`;

export const definesXml = (...defines) => `<?xml version="1.0" encoding="ISO-8859-1"?>
<Civ4Defines xmlns="x-schema:CIV4GlobalDefinesSchema.xml">
${defines.map(([name, value, tag = "iDefineIntVal"]) => `<Define><DefineName>${name}</DefineName><!-- why --><${tag}>${value}</${tag}></Define>\n`).join("")}</Civ4Defines>
`;
