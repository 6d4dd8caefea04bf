// Links the modules in input.json into one script, with the Rollup beside it; writes output.json.
import fs from "node:fs";
import { createRequire } from "node:module";
import path from "node:path/posix";

// Deno cannot import this package as an ES module.
const { rollup } = createRequire(import.meta.url)("./dist/rollup.js");
const { entry, modules, treeshake } = JSON.parse(fs.readFileSync("input.json", "utf8"));
const fromInput = {
  name: "modules",
  resolveId(name, importer) {
    const id = name.startsWith(".") ? path.join(path.dirname(importer), name) : name;
    if (!Object.hasOwn(modules, id)) throw new Error(`${importer} imports ${name}, which does not exist`);
    return id;
  },
  load: (id) => modules[id],
};
// Rollup only warns of some mistakes, such as a cycle of imports.
const onwarn = (warning) => {
  throw new Error(warning.message);
};
try {
  const bundle = await rollup({ input: entry, plugins: [fromInput], treeshake, onwarn });
  // What Rollup adds is ES5, so modules that are otherwise ES5 still run in any browser.
  const { output } = await bundle.generate({ format: "iife", generatedCode: "es5" });
  fs.writeFileSync("output.json", JSON.stringify(output[0].code));
} catch (error) {
  console.error([error.id, error.message, error.frame].filter(Boolean).join("\n"));
  process.exit(1);
}
