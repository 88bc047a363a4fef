// JSON Schemas of TypeScript types, for what the engine gives and so has no zod schema. It asks the type checker, since
// ts-json-schema-generator reads syntax, and fails on the types that are worked out from the list of systems.
import ts from "typescript";

const { TypeFlags, SymbolFlags } = ts;

/** Gives a function from the name of a type that `file` exports to its schema, with a definition for each named type. */
export function schemasOfTypes(file) {
  const program = ts.createProgram([file], { strict: true, module: ts.ModuleKind.NodeNext, types: [] });
  const checker = program.getTypeChecker();
  const exported = checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file)));
  return (name) => {
    const root = checker.getDeclaredTypeOfSymbol(exported.find((symbol) => symbol.name === name));
    return { $schema: "http://json-schema.org/draft-07/schema#", title: name, ...schemaOf(root, checker) };
  };
}

function schemaOf(root, checker) {
  const definitions = {};
  const names = new Map();

  function described(symbol, schema) {
    const description = ts.displayPartsToString(symbol.getDocumentationComment(checker)).replace(/\s+/g, " ");
    return description ? { description, ...schema } : schema;
  }

  /** A type that has a name of ours is written once, under that name. */
  function refer(type) {
    const symbol = type.aliasSymbol ?? (type.isClassOrInterface() ? type.symbol : undefined);
    if (!symbol || type.aliasTypeArguments) return spell(type);
    if (!names.has(type)) {
      if (symbol.name in definitions) throw new Error(`Two types are called ${symbol.name}.`);
      names.set(type, symbol.name);
      definitions[symbol.name] = {};
      definitions[symbol.name] = { title: symbol.name, ...described(symbol, spell(type)) };
    }
    return { $ref: `#/definitions/${names.get(type)}` };
  }

  function spellUnion(type) {
    const present = checker.getNonNullableType(type);
    if (present !== type) {
      const isNullable = type.types.some(({ flags }) => flags & TypeFlags.Null);
      const schema = refer(present);
      return isNullable ? { anyOf: [...(schema.anyOf ?? [schema]), { type: "null" }] } : schema;
    }
    if (type.types.every((member) => member.isLiteral())) {
      const values = type.types.map(({ value }) => value);
      return { type: typeof values[0] === "string" ? "string" : "integer", enum: values };
    }
    return { anyOf: type.types.map(refer) };
  }

  function spell(type) {
    const { flags } = type;
    if (flags & TypeFlags.Boolean) return { type: "boolean" };
    if (flags & TypeFlags.String) return { type: "string" };
    if (flags & TypeFlags.Number) return { type: "number" };
    if (flags & TypeFlags.Null) return { type: "null" };
    if (flags & TypeFlags.NonPrimitive) return { type: "object" };
    if (type.isLiteral()) return { type: type.isStringLiteral() ? "string" : "integer", const: type.value };
    if (type.isUnion()) return spellUnion(type);
    if (!(flags & (TypeFlags.Object | TypeFlags.Intersection)))
      throw new Error(`No JSON Schema is written for ${checker.typeToString(type)}.`);
    if (checker.isTupleType(type)) {
      const items = checker.getTypeArguments(type);
      const length = { minItems: items.length, maxItems: items.length };
      return {
        type: "array",
        items: new Set(items).size === 1 ? refer(items[0]) : items.map(refer),
        ...length,
      };
    }
    const [item, entry] = [type.getNumberIndexType(), type.getStringIndexType()];
    if (item) return { type: "array", items: refer(item) };
    if (entry)
      return { type: "object", additionalProperties: !(entry.flags & TypeFlags.Never) && refer(entry) };
    const fields = type.getProperties();
    return {
      type: "object",
      properties: Object.fromEntries(
        fields.map((field) => [field.name, described(field, refer(checker.getTypeOfSymbol(field)))]),
      ),
      required: fields.filter((field) => !(field.flags & SymbolFlags.Optional)).map(({ name }) => name),
    };
  }

  return { ...spell(root), definitions };
}
