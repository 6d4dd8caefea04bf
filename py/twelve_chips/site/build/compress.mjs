// Compresses the file `input` as tightly as the format named in the file `format` allows.
import fs from "node:fs";
import zlib from "node:zlib";
import { gzip } from "./index.js"; // libdeflate, whose files are 4% smaller than zlib's

const input = fs.readFileSync("input");
const { BROTLI_PARAM_QUALITY, BROTLI_PARAM_LGWIN } = zlib.constants;
const compressors = {
  gzip: () => gzip(input, 12),
  brotli: () => zlib.brotliCompressSync(input, { params: { [BROTLI_PARAM_QUALITY]: 11, [BROTLI_PARAM_LGWIN]: 24 } }),
};
fs.writeFileSync("output", compressors[fs.readFileSync("format", "utf8")]());
