// Holds requests and replies to the OpenAPI description.
import assert from "node:assert/strict";
import Ajv from "ajv/dist/2020.js";

const ajv = new Ajv({ strictSchema: false, allowUnionTypes: true, strictTypes: false });

export const operationIn = (description, route) => description.paths[`/api/v1${route.split(" ")[1]}`][route.split(" ")[0].toLowerCase()];
export const routesIn = (description) =>
  Object.entries(description.paths).flatMap(([path, methods]) => Object.keys(methods).map((method) => `${method.toUpperCase()} ${path.replace("/api/v1", "")}`));

// A key that the description leaves out is a fault too.
export function expectDescribed(description, { route, sent, status, json }) {
  const schemas = structuredClone(description.components.schemas);
  for (const [name, schema] of Object.entries(schemas)) {
    if (schema.properties && !name.startsWith("FightFile") && !name.startsWith("FightParts")) schema.additionalProperties ??= false;
  }
  const expectValid = (part, value, what) => {
    const validate = ajv.compile({ ...Object.values(part.content)[0].schema, components: { schemas } });
    assert.ok(validate(value), `${what}: ${JSON.stringify(validate.errors)}`);
  };
  const operation = operationIn(description, route);
  expectValid(operation.responses[status] ?? operation.responses.default, json, `the reply of ${route}`);
  if (operation.requestBody && status === 200) expectValid(operation.requestBody, sent, `the body of ${route}`);
}
