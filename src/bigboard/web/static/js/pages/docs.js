// The HTTP API, drawn from the studio's own OpenAPI description.

import { h, render } from "../ui/dom.js";

const spec = await (await fetch("openapi.json")).json();

/** @param {any} operation */
function fields(operation) {
  if (!operation.requestBody) return [];
  const schema = operation.requestBody.content["application/json"]?.schema;
  if (!schema) return h("li", {}, "The body is the file itself.");
  const { properties = {}, required = [] } = spec.components.schemas[schema.$ref?.split("/").pop()] ?? schema;
  return Object.entries(properties).map(([field, { description = "" }]) =>
    h("li", {}, h("code", {}, field), required.includes(field) ? " " : " (optional) ", description),
  );
}

const routes = Object.entries(spec.paths).flatMap(([path, methods]) =>
  Object.entries(methods).map(([method, operation]) =>
    h(
      "section.panel.route",
      {},
      h("h2", {}, h("code", {}, `${method.toUpperCase()} ${path}`)),
      h("p", {}, operation.description),
      h("ul", {}, fields(operation)),
    ),
  ),
);

const intro = h(
  "p",
  {},
  "Tokens travel as Authorization: Bearer TOKEN. For tools, there is ",
  h("a", { href: "openapi.json" }, "openapi.json"),
  ".",
);
render(document.body, h("main", {}, h("h1.display", {}, "Big Board API"), intro, routes));
