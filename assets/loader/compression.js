// Each large file is served in gzip and in Brotli. This is ES5, because early.js imports it.
var GZIP_FIRST_BYTE = 0x1f;

function unpacksBrotli() {
  try {
    return Boolean(new DecompressionStream("brotli"));
  } catch (unknown) {
    return false;
  }
}

export function inGzip(file) {
  return { url: file.url, size: file.size, format: "gzip", firstByte: GZIP_FIRST_BYTE };
}

export function inBrotli(file) {
  var url = file.url.replace(/\.gz$/, ".br");
  return { url: url, size: file.brotli.size, format: "brotli", firstByte: file.brotli.firstByte };
}

// The smallest copy of the file that this browser can unpack.
export function bestCopy(file) {
  return file.brotli && unpacksBrotli() ? inBrotli(file) : inGzip(file);
}
