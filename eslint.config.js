import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import ts from "typescript-eslint";

const TESTS = ["**/*.test.ts", "src/testing/**", "mods/*/testing/**"];
const INNER = ["model", "pipeline", "systems", "games"];
const CORE = [...INNER, "rules", "engine", "analysis", "formats", "export", "entries"];

/** The folders of src/ that each folder may import. Dependencies point inward. */
const BORDERS = {
  model: [],
  pipeline: ["model"],
  systems: ["model", "pipeline"],
  games: [...INNER, "rules", "formats"],
  rules: INNER,
  engine: [...INNER, "rules"],
  analysis: [...INNER, "rules", "engine"],
  formats: [...INNER, "rules"],
  export: [...INNER, "rules", "engine", "analysis"],
  entries: CORE,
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
    files: ["{src,examples,mods}/**/*.{ts,tsx}"],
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
  {
    files: ["src/cli/**"],
    ignores: [...TESTS, "src/cli/files.ts"],
    rules: {
      "no-console": "error",
      "no-restricted-syntax": [
        "error",
        {
          selector:
            "MemberExpression[object.property.name='stdout'][object.object.name='process'][property.name='write']",
          message: "Use print or writeOutput from cli/files: they guard inputs, and notice a short write.",
        },
      ],
    },
  },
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
    files: ["examples/**", "mods/**"],
    ignores: TESTS,
    rules: {
      "no-restricted-imports": [
        "error",
        {
          patterns: [
            { regex: "/src/(?!games/0ad/)", message: "Use only the public API, and src/games/0ad." },
          ],
        },
      ],
    },
  },
);
