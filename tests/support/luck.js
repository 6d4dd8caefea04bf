// Seeds what the page draws its deals and keys from. A cookie counts the loads, so each has its own.
(seed) => {
    let loads;
    try {
        loads = Number(/loads=(\d+)/.exec(document.cookie)?.[1] ?? 0) + 1;
        document.cookie = `loads=${loads}; path=/`;
    } catch {
        return; // A sandboxed frame, or the blank page.
    }
    const { getRandomValues } = Crypto.prototype;
    // By length, so that a draw of one kind does not shift those of the other.
    const states = { 16: seed + loads * 0x01000193, 32: ~seed + loads * 0x01000193 };
    const nextByte = (length) => {
        let mixed = (states[length] = (states[length] + 0x9e3779b9) | 0);
        mixed = Math.imul(mixed ^ (mixed >>> 16), 0x21f0aaad);
        return Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97) >>> 24;
    };
    Crypto.prototype.getRandomValues = function (bytes) {
        if (!(bytes.length in states)) return getRandomValues.call(this, bytes);
        bytes.set(bytes.map(() => nextByte(bytes.length)));
        return bytes;
    };
}
