/**
 * The source of a function that says whether a value fits one of `shapes`, which are keyed by the value's `type`.
 * Straight-line code is some twenty times as fast as walking a shape, and unlike `new Function` it is allowed under
 * a strict content security policy.
 */
export function guardSource(name, shapes) {
  /** Each distinct test, to the name of its function. */
  const functions = new Map();

  function functionFor(shape) {
    const body = testOf(shape);
    if (!functions.has(body)) functions.set(body, `fits${functions.size}`);
    return functions.get(body);
  }

  function testOf(shape) {
    const {
      type,
      minimum,
      exclusiveMinimum,
      maximum,
      items,
      minItems,
      maxItems,
      properties = {},
      required = [],
    } = shape;
    const others = shape.additionalProperties;
    if (shape.nullable) return `v === null || ${functionFor({ ...shape, nullable: false })}(v)`;
    if (shape.enum) return shape.enum.map((value) => `v === ${JSON.stringify(value)}`).join(" || ");
    if (type === undefined) return "true";
    if (type === "string" || type === "boolean") return `typeof v === "${type}"`;
    if (type === "number" && exclusiveMinimum === undefined)
      return `typeof v === "number" && v >= ${minimum} && v <= ${maximum}`;
    if (type === "array" && maxItems === undefined)
      return `Array.isArray(v) && all(v, ${functionFor(items)})`;
    if (type === "array" && minItems === maxItems) {
      const each = Array.from({ length: maxItems }, (_, index) => `${functionFor(items)}(v[${index}])`);
      return ["Array.isArray(v)", `v.length === ${maxItems}`, ...each].join(" && ");
    }
    if (type !== "object" || others === false)
      throw new Error(`Guards do not support ${JSON.stringify(shape)}.`);
    const fields = Object.entries(properties).map(([key, field]) => {
      const test = `${functionFor(field)}(v.${key})`;
      return required.includes(key) ? test : `(v.${key} === undefined || ${test})`;
    });
    const rest = others ? [`allValues(v, ${functionFor(others)})`] : [];
    return ['typeof v === "object" && v !== null && !Array.isArray(v)', ...fields, ...rest].join(" && ");
  }

  const cases = Object.entries(shapes).map(([type, shape]) => {
    const properties = Object.fromEntries(Object.entries(shape.properties).filter(([key]) => key !== "type"));
    return `    case "${type}": return ${functionFor({ ...shape, properties })}(v);\n`;
  });
  return [
    "function all(list: unknown[], fits: (v: any) => boolean) { for (const item of list) if (!fits(item)) return false; return true; }\n",
    "function allValues(record: any, fits: (v: any) => boolean) { for (const key in record) if (!fits(record[key])) return false; return true; }\n",
    ...[...functions].map(([body, each]) => `const ${each} = (v: any): boolean => ${body};\n`),
    `export function ${name}(v: any): boolean {\n  switch (v?.type) {\n${cases.join("")}    default: return false;\n  }\n}\n`,
  ].join("");
}
