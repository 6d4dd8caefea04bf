"""The audited JavaScript of features/friends/crypto.js."""

from pyscript import window


def _call(name: str, *arguments: bytes) -> object:
    return getattr(window.twelveChipsCrypto, name)(*(each.hex() for each in arguments))


def _bytes(name: str, *arguments: bytes) -> bytes:
    answer = _call(name, *arguments)
    return bytes.fromhex(answer) if isinstance(answer, str) else b""


class BrowserCrypto:
    def public_key(self, secret: bytes) -> bytes:
        return _bytes("publicKey", secret)

    def sign(self, secret: bytes, digest: bytes) -> bytes:
        return _bytes("sign", secret, digest)

    def verify(self, public: bytes, digest: bytes, signature: bytes) -> bool:
        return _call("verify", public, digest, signature) is True

    def is_point(self, x: bytes) -> bool:
        return _call("isPoint", x) is True

    def multiply(self, scalar: bytes, x: bytes) -> bytes:
        return _bytes("multiply", scalar, x)

    def encrypt(self, key: bytes, nonce: bytes, plain: bytes, context: bytes) -> bytes:
        return _bytes("encrypt", key, nonce, plain, context)

    def decrypt(self, key: bytes, nonce: bytes, sealed: bytes, context: bytes) -> bytes | None:
        return _bytes("decrypt", key, nonce, sealed, context) or None
