import type { Completion, CompletionContext, CompletionResult } from "@codemirror/autocomplete";
import type { Schemas } from "../api/client";

type Schema = Schemas["Description"];

const KEYWORDS = `MATCH, OPTIONAL MATCH, WHERE, RETURN, WITH, UNWIND, ORDER BY, SKIP, LIMIT, DISTINCT, DESC, UNION,
  CALL, EXISTS, CASE, WHEN, THEN, ELSE, AND, NOT, IS NULL, IS NOT NULL, STARTS WITH, ENDS WITH, CONTAINS, EXPLAIN,
  PROFILE`.split(/,\s+/);
const FUNCTIONS = `count sum avg min max collect round abs size coalesce date duration labels type keys properties
  nodes relationships toLower toUpper toFloat toInteger toString split shortestPath`.split(/\s+/);
const STRING_OR_COMMENT = /'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*"|\/\/.*\n/g;

/** Labels, relationship types, a variable's properties and their known values, by where the cursor is. */
export function complete(schema: Schema, context: CompletionContext): CompletionResult | null {
  const word = context.matchBefore(/\w*/)!;
  const before = context.state.sliceDoc(0, word.from).replace(STRING_OR_COMMENT, " ");
  const after = context.state.sliceDoc(context.pos);
  const options = expected(schema, before, after) ?? (word.text || context.explicit ? words(before) : []);
  return options.length ? { from: word.from, options, validFor: /^\w*$/ } : null;
}

/** Undefined where anything may follow. */
function expected(schema: Schema, before: string, after: string): Completion[] | undefined {
  const labelOf = (variable = "") => labelsIn(before).get(variable) ?? labelsIn(after).get(variable);
  const ending = (pattern: RegExp) => pattern.exec(before);
  let found;
  if ((found = ending(/(\w+)\.(\w+)\s*(?:=|<>|IN\s*\[[\s,]*)\s*['"]$/i))) {
    const values = schema.labels[labelOf(found[1]) ?? ""]?.properties[found[2]!]?.values ?? [];
    return values.map((label) => ({ label }));
  }
  if (ending(/['"]|\/\/|\$$|\bAS\s+$/i)) return [];
  if ((found = ending(/([A-Za-z_]\w*)\.$/))) return properties(schema, labelOf(found[1]));
  if ((found = ending(/\(\s*\w*\s*:\s*(\w+)[\w:]*\s*\{(?:[^{}]*,)?\s*$/))) return properties(schema, found[1]);
  if ((found = ending(/(?:\(\s*(\w*)\s*(?::\s*(\w+))?[^()]*\)\s*(<?)-)?\[\s*\w*\s*:(?:\w+\|)*$/))) {
    return types(schema, found[2] ?? labelOf(found[1]), found[3] === "<");
  }
  if (ending(/(?:\(\s*\w*\s*|\b(?:WHERE|AND|OR|NOT)\s+\w+)(?::\w+)*[:|]\s*$/i)) {
    return Object.entries(schema.labels).map(([label, { meaning }]) => ({ label, info: meaning }));
  }
  return ending(/(?:^|\W)[([]$/) ? variables(before) : undefined;
}

function labelsIn(cypher: string): Map<string, string> {
  return new Map([...cypher.matchAll(/\(\s*(\w+)\s*:\s*`?(\w+)/g)].map(([, name, label]) => [name!, label!]));
}

function properties(schema: Schema, label = ""): Completion[] {
  return Object.entries(schema.labels[label]?.properties ?? {}).map(([name, { type, unit, meaning }]) => ({
    label: name,
    detail: unit ? `${type}, ${unit}` : type,
    info: meaning,
  }));
}

/** Those of the label before the bracket, if it is known. The arrow may yet be left without a head. */
function types(schema: Schema, label: string | undefined, incoming: boolean): Completion[] {
  const kin = (other: string) =>
    other === label || other === schema.labels[label ?? ""]?.is_a || schema.labels[other]?.is_a === label;
  const near = schema.relationships.filter(({ start, end }) => kin(end) || (!incoming && kin(start)));
  return (near.length ? near : schema.relationships).map(({ start, type, end, meaning }) => ({
    label: type,
    detail: `${start} → ${end}`,
    boost: Number(!incoming && kin(start)),
    info: meaning,
  }));
}

function variables(before: string): Completion[] {
  const aliases = [...before.matchAll(/\bAS\s+(\w+)/gi)].map(([, name]) => [name!, undefined] as const);
  return [...new Map([...aliases, ...labelsIn(before)])].map(([label, detail]) => ({ label, detail, boost: 1 }));
}

function words(before: string): Completion[] {
  return [
    ...variables(before),
    ...KEYWORDS.map((label) => ({ label })),
    ...FUNCTIONS.map((label) => ({ label, detail: "()" })),
  ];
}
