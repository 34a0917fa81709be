// The types of what the build writes from the crate in capi.
/** The module's bytes, as `spell` in scripts/wasm.js writes them. */
export const WASM: string;
