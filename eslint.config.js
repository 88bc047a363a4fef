import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import ts from "typescript-eslint";
import { CORE, LAYOUT, ON_NODE } from "./scripts/layout.js";

const TESTS = ["**/*.test.ts", "src/testing/**", "mods/*/testing/**"];

/** What a folder may take from outside src/. test/imports.test.ts checks the order of the folders. */
function border(folder) {
  const isOnNode = ON_NODE.includes(folder);
  const patterns = [
    { regex: "^zod$", message: "Import zod/mini: the full build is several times the size." },
  ];
  if (!isOnNode)
    patterns.push({
      regex: "^(node:|(fs|path|os|zlib|http|stream|crypto|util|buffer)$)",
      message: `${folder} must run without Node.`,
    });
  if (folder !== "cli") patterns.push({ regex: "^commander$", message: "Only cli reads arguments." });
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
  ...LAYOUT.map(border),
  {
    files: ON_NODE.map((folder) => `src/${folder}/**`),
    ignores: TESTS,
    rules: { "no-restricted-globals": ["error", ...DOM] },
  },
  {
    files: ON_NODE.map((folder) => `src/${folder}/**`),
    ignores: [...TESTS, "src/node/files.ts"],
    rules: {
      "no-console": "error",
      "no-restricted-syntax": [
        "error",
        {
          selector:
            "MemberExpression[object.property.name='stdout'][object.object.name='process'][property.name='write']",
          message: "Use print or writeOutput from node/files: they guard inputs, and notice a short write.",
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
