"""Every npm package that the build and the tests download, with its exact version and hash."""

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
ROLLUP = Package(
    "@rollup/wasm-node",
    "4.69.3",
    "brTp2QxLLpirO2mh9XbQ0at6qmOFz9rCOradnpuMahxUhJi0pU7tJy+oPdBNLeJNGG/HBcvhBtvnOrgfsI+l7w==",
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

# Deno runs Rollup, and the pinned Pyodide, so that the bytecode is Pyodide's own.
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
