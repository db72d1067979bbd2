// Lists what the oldest supported browsers lack, by MDN's data: node tools/check_floor.js BROWSERS FILE...
// BROWSERS is such as "chrome 94,firefox 115". Stylesheets must have been lowered, as the studio serves them.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { parse as parseScript } from "acorn";
import { parse as parseSheet, walk } from "css-tree";

const data = createRequire(import.meta.url)("@mdn/browser-compat-data");
const [browsers, ...files] = process.argv.slice(2);
const floor = browsers.split(",").map((one) => one.replace("ios_saf", "safari_ios").split(" "));

/** Nothing is lost but polish where these are ignored. */
const COSMETIC = ["corner-shape", "cursor", "font-family", "resize", "text-wrap"];
/** The data has these units only as groups. */
const UNITS = [
  [/^cq/, "container_query_length_units"],
  [/^[dsl]v/, "viewport_percentage_units_dynamic"],
];

const number = (version) => Number.parseFloat(String(version).replace("≤", ""));
const supports = (support, version) =>
  [support ?? []]
    .flat()
    .some(
      (one) =>
        !one.flags && number(one.version_added) <= version && !(number(one.version_removed) <= version),
    );
const lacking = (feature) =>
  floor.filter(([name, version]) => feature?.__compat && !supports(feature.__compat.support[name], +version));

/** Every feature in these groups, at any depth, by its name. */
function byName(groups, found = new Map()) {
  for (const [name, feature] of groups.flatMap(Object.entries)) {
    if (name === "__compat") continue;
    const plain = name.replace(/_static$/, "");
    found.set(plain, [...(found.get(plain) ?? []), feature]);
    byName([feature], found);
  }
  return found;
}

/** A name that could mean several features is a fault only if none of them will do. */
const likeliest = (features = []) => features.find((one) => !lacking(one).length) ?? features[0];
const FUNCTIONS = byName([data.css.types]);
const MEMBERS = byName([data.api, data.javascript.builtins]);

function cssFeature(node, property) {
  const { css } = data;
  const unit = node.type === "Dimension" && (UNITS.find(([some]) => some.test(node.unit))?.[1] ?? node.unit);
  return {
    Atrule: () => css["at-rules"][node.name],
    Declaration: () => css.properties[node.property],
    Dimension: () => css.types.length[unit],
    Function: () => likeliest(FUNCTIONS.get(node.name)),
    Identifier: () => property && likeliest(byName([css.properties[property] ?? {}]).get(node.name)),
    NestingSelector: () => css.selectors.nesting,
    PseudoClassSelector: () => css.selectors[node.name],
    PseudoElementSelector: () => css.selectors[node.name],
  }[node.type]?.();
}

function usedBySheet(source) {
  const used = [];
  walk(parseSheet(source, { parseCustomProperty: true }), function (node) {
    if (node.name === "supports" || COSMETIC.includes(node.property) || /^-\w/.test(node.name))
      return walk.skip;
    const property = this.declaration?.property;
    used.push([node.name ?? node.property ?? node.unit ?? node.type, cssFeature(node, property)]);
    if (property === "content" && node.value === "/")
      used.push(["alt text", data.css.properties.content.alt_text]);
  });
  return used;
}

function* nodesOf(node) {
  if (node?.type) yield node;
  for (const child of Object.values(node ?? {})) if (typeof child === "object") yield* nodesOf(child);
}

/** A member that is followed by `?.` is being tested for, and one that the code defines is not the browser's. */
function usedByScript(nodes, ours) {
  const { builtins, classes, regular_expressions } = data.javascript;
  const guarded = new Set(nodes.filter(({ optional }) => optional).map((one) => one.object ?? one.callee));
  return nodes.flatMap((node) => {
    if (node.type === "StaticBlock") return [["static block", classes.static.initialization_blocks]];
    if (/\(\?<[=!]/.test(node.regex?.pattern))
      return [["lookbehind", regular_expressions.lookbehind_assertion]];
    if (node.callee?.name && !ours.has(node.callee.name))
      return [[node.callee.name, data.api[node.callee.name]]];
    if (node.object?.name === "dataset") return [];
    if (node.type !== "MemberExpression" || node.computed || node.optional || guarded.has(node)) return [];
    const [owner, { name }] = [node.object.name, node.property];
    const exact = data.api[owner]?.[`${name}_static`] ?? builtins[owner]?.[name];
    return [[name, exact ?? (!ours.has(name) && likeliest(MEMBERS.get(name)))]];
  });
}

const sources = new Map(files.map((file) => [file, readFileSync(file, "utf8")]));
const scripts = new Map(
  files
    .filter((file) => file.endsWith(".js"))
    .map((file) => [
      file,
      [...nodesOf(parseScript(sources.get(file), { ecmaVersion: 2022, sourceType: "module" }))],
    ]),
);
const declared = [...scripts.values()].flat().map((node) => (node.id ?? node.local ?? node.key)?.name);
const typed = [...sources.values()].flatMap(
  (source) => source.match(/(?<=@property .*[ []|[{,] ?)\w+(?=\]?$|\??:)/gm) ?? [],
);
const ours = new Set([...declared, ...typed]);

for (const [file, source] of sources) {
  const used = scripts.has(file) ? usedByScript(scripts.get(file), ours) : usedBySheet(source);
  for (const [name, feature] of new Map(used.filter(([, feature]) => lacking(feature).length))) {
    console.log(
      `${file}: ${name} is not in ${lacking(feature)
        .map((one) => one.join(" "))
        .join(", ")}`,
    );
  }
}
