"""The version and hash of each npm package that we download. ESLint's are in eslint/."""

from typing import NamedTuple


class Package(NamedTuple):
    name: str
    version: str
    sha512: str  # base64, as `npm view NAME@VERSION dist.integrity` prints it after "sha512-"

    @property
    def tarball(self) -> str:
        return f"{self.name.rpartition('/')[2]}-{self.version}.tgz"


# Unlike 314.0.8, it keeps iOS off wasm-gc, which has crashed there (pyodide/pyodide#5428).
PYODIDE = Package(
    "pyodide",
    "314.0.5",
    "Dl5rvbSMQP0hC3Yp61F+lr4o1vwrWZpapmJajt4KTlGWTeso7WLAp6HOIMC+26NeXjCCEF8dXw7FJ0nfQRTyPg==",
)
PYSCRIPT = Package(
    "@pyscript/core",
    "0.7.31",
    "GqM1aonc1N4RTkNZ1zJ8jJk8+i2cqeztZslPsAiQtn+wHHkUX9Z1FgIg4HjCvhBylB68UKmbTVTzOobpgPIMVQ==",
)
LIBDEFLATE = Package(
    "libdeflate",
    "0.1.0",
    "HubE+lY04UnnaAjH32SiToef3s/JJ6yApb+QTjY/3BfSlY8AqAjcUga9NTIJZ4NzKU2sKttCefBu3T3toLXCfQ==",
)
NOBLE = (
    Package(
        "@noble/ciphers",
        "2.5.0",
        "8GB6VZwFrAex77/Mu3UBHhoTKxod8lc0yXxoGyhhyp9uXDLBVE4LoIQCJyOcQInmU7s7GcT0jqa3Vm7aTu7Xww==",
    ),
    Package(
        "@noble/curves",
        "2.5.1",
        "1FShlPp+nntgIrpGmAShGLiF/hOJGFV7oP99Wckc1VQEXnt9NURZQqXwdAe9f/1lC3tbYs30ca3tiGI/Kg0wdQ==",
    ),
    Package(
        "@noble/hashes",
        "2.5.1",
        "mhnBGOEFngMqupzVZ3fN0kiDrb5SMM9mXnG3FE4FlUSR+wRlaUr1P5GGvTc7aaiZfW5ZtDwPMILuy7IyNpIE4g==",
    ),
)
AXE = Package(
    "axe-core",
    "4.14.1",
    "FHfa+lmNjQZfJz1q8wKqIDwC6DExcHt/pkjNQb09a3NPjCKg2rhu5qb2S4r76ASyFNNtuFooJpZe37OgudVGtQ==",
)

# For a system that ESBUILD lacks.
ESBUILD_WASM = Package(
    "esbuild-wasm",
    "0.28.2",
    "GccVwhv3mmOUVQHCQm2Ox/rby8n/EqUwvZxE6Pjfikrq/lWw9g9WX/u9EykWnpot3Ko6j426DgQdea2xWKIAQA==",
)
ESBUILD = {
    platform: Package(f"@esbuild/{platform}", ESBUILD_WASM.version, sha512)
    for platform, sha512 in {
        "darwin-arm64": "n4KqkOQrraxHJcgjM1RvwbigfQKIKJVpM7xp+KsxiyUS"
        "rRdIXnt73VhrPAx0fV44hgfmIVKjxMN9J1t5jySVkw==",
        "darwin-x64": "uq6suIWYP37qzGddBKPw5QEQPi6HiLGsO7UmkpfyaYNQ"
        "3D+rN6w6WfwH+nuqcGXWvawGwxOEroO4YGnFh95azw==",
        "linux-arm64": "pW4AC0P3it8c7do9MVM4p51FzHzdM/TZrerurgRcHJ2W"
        "Ta1VQ1CIq18xncfpBJw4ojkiZZrKW2yIBWBP92j6Ug==",
        "linux-x64": "4xTZr1FUmSoQW4XIWmit3tzQrUTZM+N3P0XV8xROKYF5"
        "0XfI7xeO90+1bZvNwxIufQ9hDQVRJH5YhgPVF8A/HQ==",
        "win32-arm64": "PIhhEkE9uPBleRBrQEJpUn7MBnibZzbGzYWPmY3x+YoV"
        "g/95zbjB4CxPPOQ8l5tYYM4mMaCthF8/1DIfBQQyWQ==",
        "win32-x64": "5ebpxr3nWMzrL/rnUI755Jkuee0bHL/Gq0WTF9lvcpv7"
        "3wAp5eu8MfBUgWK9bhWvZjj7yX8etf/8tI8Ney695g==",
    }.items()
}

# Deno runs the compressors, ESLint and the pinned Pyodide, which compiles the bytecode.
DENO = {
    platform: Package(f"@deno/{platform}", "2.9.6", sha512)
    for platform, sha512 in {
        "darwin-arm64": "V8uO1Aolrl/yvdMb5lOtgtigs8YuZBjrOrgviVMiYkQ0"
        "swymFfzkae1wZak4Xi24t7vf7d/eiMb/7ryjjVm+tg==",
        "darwin-x64": "tPi3CWPRdjW1MaWlvWjORE7Ass5SADdWdj1BF1Q1PEdz"
        "i+5u/mC5YhmZzniMiPr81PpaFeqjXaLAsfb8lFsZ0Q==",
        "linux-arm64-glibc": "poqhoH9B3nYloigEMPT5t8HY+wBeiuea1An5Q7fqgJzP"
        "0SYmWsoS/oUnWO/pEiA4ofzIBy1Elt/in58xKtxEoQ==",
        "linux-x64-glibc": "3md4TKLCuzsLDmfOoC5KN7NAZaxSVkMgm64vg6foD00J"
        "BADCpYS2/5QqXfzgnP5ZQz3iLP9vBQJtEgc116OAoQ==",
        "win32-arm64": "iHSHs89g2Uy6k0bGHmXkgzTIW8WXImYPpvqRRO/zNsK1"
        "/N79PcjvAth1TuQatuIALcLdocstPs/PAYtndbfr0A==",
        "win32-x64": "qRGnmVz/Ea6UWPht/S3xFRK17UZ/ls38DSVfgGB17fpA"
        "SLxPkksqzWUI/BzL9YYoOknYzfc94mySGyInZu/JXw==",
    }.items()
}
