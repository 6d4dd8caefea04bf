"""The protocol's cryptography outside a browser, from libsecp256k1 and OpenSSL."""

from coincurve import PrivateKey, PublicKey, PublicKeyXOnly
from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import ChaCha20Poly1305


class NativeCrypto:
    def public_key(self, secret: bytes) -> bytes:
        return PublicKeyXOnly.from_secret(secret).format()

    def sign(self, secret: bytes, digest: bytes) -> bytes:
        return PrivateKey(secret).sign_schnorr(digest, bytes(32))

    def verify(self, public: bytes, digest: bytes, signature: bytes) -> bool:
        return self.is_point(public) and PublicKeyXOnly(public).verify(signature, digest)

    def is_point(self, x: bytes) -> bool:
        try:
            PublicKeyXOnly(x)
        except ValueError:
            return False
        return True

    def multiply(self, scalar: bytes, x: bytes) -> bytes:
        return PublicKey(b"\x02" + x).multiply(scalar).format()[1:]

    def encrypt(self, key: bytes, nonce: bytes, plain: bytes, context: bytes) -> bytes:
        return ChaCha20Poly1305(key).encrypt(nonce, plain, context)

    def decrypt(self, key: bytes, nonce: bytes, sealed: bytes, context: bytes) -> bytes | None:
        try:
            return ChaCha20Poly1305(key).decrypt(nonce, sealed, context)
        except (InvalidTag, ValueError):
            return None
