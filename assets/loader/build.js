// What the build knows: the release, and each file's address, length and hash.
const BUILD = {{build}};
