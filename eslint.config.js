import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import ts from "typescript-eslint";

const TESTS = ["**/*.test.ts", "src/testing/**"];
const SYSTEMS = ["influence", "battles", "standings", "director"];
const CORE = ["model", ...SYSTEMS, "rules", "engine", "formats", "export"];

/** The folders of src/ that each folder may import. Dependencies point inward. */
const BORDERS = {
  model: [],
  ...Object.fromEntries(SYSTEMS.map((system) => [system, ["model"]])),
  rules: ["model", ...SYSTEMS],
  engine: ["model", ...SYSTEMS, "rules"],
  formats: ["model", "rules", "standings"],
  export: ["model", ...SYSTEMS, "rules", "engine"],
  workbench: CORE,
  cli: CORE,
};

function border(folder, allowed) {
  const closed = Object.keys(BORDERS).filter((other) => other !== folder && !allowed.includes(other));
  const patterns = [
    {
      regex: `^(\\.\\./)+(${[...closed, "testing"].join("|")})/`,
      message: `${folder} may import: ${allowed.join(", ") || "nothing"}.`,
    },
    { regex: "^zod$", message: "Import zod/mini: the full build is several times the size." },
  ];
  if (folder !== "cli")
    patterns.push({
      regex: "^(node:|(fs|path|os|zlib|http|stream|crypto|util|buffer)$)",
      message: "Only cli touches Node.",
    });
  return {
    files: [`src/${folder}/**`],
    ignores: TESTS,
    rules: { "no-restricted-imports": ["error", { patterns }] },
  };
}

const DOM = ["window", "document", "navigator", "localStorage"];
const NODE = ["process", "Buffer", "require"];
const UNPORTABLE = [
  "Date",
  "Intl",
  "performance",
  "crypto",
  "console",
  "setTimeout",
  "structuredClone",
  "TextEncoder",
];
/** The functions of Math that IEEE 754 defines to the last bit. Engines disagree on the rest. */
const EXACT_MATH = [
  "abs",
  "ceil",
  "clz32",
  "floor",
  "fround",
  "imul",
  "max",
  "min",
  "round",
  "sign",
  "sqrt",
  "trunc",
  "LN2",
  "LOG2E",
  "PI",
  "SQRT2",
  "SQRT1_2",
];

export default defineConfig(
  { ignores: ["dist", "coverage", "**/*.generated.ts"] },
  js.configs.recommended,
  {
    files: ["**/*.js"],
    languageOptions: {
      globals: {
        console: "readonly",
        process: "readonly",
        URL: "readonly",
        performance: "readonly",
        Buffer: "readonly",
        TextEncoder: "readonly",
      },
    },
  },
  { files: ["**/*.{ts,tsx}"], extends: [ts.configs.strict] },
  {
    files: ["{src,examples}/**/*.{ts,tsx}"],
    ignores: TESTS,
    extends: [ts.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
      "@typescript-eslint/no-confusing-void-expression": ["error", { ignoreArrowShorthand: true }],
      "@typescript-eslint/no-unused-vars": ["error", { ignoreRestSiblings: true }],
    },
  },
  ...Object.entries(BORDERS).map(([folder, allowed]) => border(folder, allowed)),
  { files: ["src/cli/**"], ignores: TESTS, rules: { "no-restricted-globals": ["error", ...DOM] } },
  { files: ["src/workbench/**"], ignores: TESTS, rules: { "no-restricted-globals": ["error", ...NODE] } },
  {
    files: [...CORE.map((folder) => `src/${folder}/**`), "examples/war-game/**"],
    ignores: TESTS,
    rules: {
      "no-restricted-globals": ["error", ...DOM, ...NODE, ...UNPORTABLE],
      "no-restricted-properties": [
        "error",
        { object: "Math", allowProperties: EXACT_MATH, message: "Use model/portable-math." },
        ...["localeCompare", "toLocaleString", "toLocaleLowerCase", "toLocaleUpperCase"].map((property) => ({
          property,
        })),
      ],
      "no-restricted-syntax": [
        "error",
        { selector: "[operator='**'], [operator='**=']", message: "Use pow from model/portable-math." },
      ],
    },
  },
  {
    files: ["examples/**"],
    ignores: TESTS,
    rules: {
      "no-restricted-imports": [
        "error",
        { patterns: [{ regex: "/src/", message: "Examples use only the public API." }] },
      ],
    },
  },
);
