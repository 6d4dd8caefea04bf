// The audited primitives that py/twelve_chips/web/crypto.py calls. Bytes cross as hex.
// Not WebCrypto: it lacks the curve, answers only later, and is missing on plain http.
import { chacha20poly1305 } from "@noble/ciphers/chacha.js";
import { schnorr } from "@noble/curves/secp256k1.js";
import { bytesToHex, hexToBytes } from "@noble/hashes/utils.js";

const { Point } = schnorr;
const pointAt = (x) => Point.fromBytes(Uint8Array.of(2, ...x));

// Null where the library refuses its input, such as a key that is not on the curve.
const inHex = (work) => (...texts) => {
  try {
    const answer = work(...texts.map((text) => hexToBytes(text)));
    return answer instanceof Uint8Array ? bytesToHex(answer) : answer;
  } catch {
    return null;
  }
};

window.twelveChipsCrypto = {
  publicKey: inHex((secret) => schnorr.getPublicKey(secret)),
  sign: inHex((secret, digest) => schnorr.sign(digest, secret)),
  verify: inHex((key, digest, signature) => schnorr.verify(signature, digest, key)),
  isPoint: inHex((x) => Boolean(pointAt(x))),
  multiply: inHex((scalar, x) => pointAt(x).multiply(Point.Fn.fromBytes(scalar)).toBytes().slice(1)),
  encrypt: inHex((key, nonce, plain, context) => chacha20poly1305(key, nonce, context).encrypt(plain)),
  decrypt: inHex((key, nonce, sealed, context) => chacha20poly1305(key, nonce, context).decrypt(sealed)),
};
