/** Bytes that the library returns. They own their buffer, so WebCrypto's types accept them. */
export type Bytes = Uint8Array<ArrayBuffer>;

/** `simd` needs WebAssembly SIMD and is the default where that exists. Both give the same output. */
export type Build = 'simd' | 'plain';
