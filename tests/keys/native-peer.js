// Runs inside a current Node, or as a page's script. It answers with plain data, as JSON or the page allow.

/** Imports our keys into WebCrypto and uses them; then makes keys of its own and encapsulates to them. */
export async function askWebCrypto({ name, spki, pkcs8, publicJwk, secretJwk, cipherText }) {
  const { subtle } = crypto;
  const list = (buffer) => [...new Uint8Array(buffer)];
  const load = (format, key, usage) =>
    subtle.importKey(format, format === 'jwk' ? key : Uint8Array.from(key), name, true, [usage]);
  const encapsulate = async (key) => {
    const { ciphertext, sharedKey } = await subtle.encapsulateBits(name, await key);
    return { cipherText: list(ciphertext), sharedSecret: list(sharedKey) };
  };
  const decapsulate = async (key) =>
    list(await subtle.decapsulateBits(name, await key, Uint8Array.from(cipherText)));
  const own = await subtle.generateKey(name, true, ['encapsulateBits', 'decapsulateBits']);
  return {
    toOurs: [
      await encapsulate(load('spki', spki, 'encapsulateBits')),
      await encapsulate(load('jwk', publicJwk, 'encapsulateBits')),
    ],
    decapsulated: [
      await decapsulate(load('pkcs8', pkcs8, 'decapsulateBits')),
      await decapsulate(load('jwk', secretJwk, 'decapsulateBits')),
    ],
    toOwn: await encapsulate(own.publicKey),
    publicKeys: [
      list(await subtle.exportKey('spki', own.publicKey)),
      await subtle.exportKey('jwk', own.publicKey),
    ],
    secretKeys: [
      list(await subtle.exportKey('pkcs8', own.privateKey)),
      await subtle.exportKey('jwk', own.privateKey),
    ],
  };
}

/** The same through `node:crypto`, which also reads PEM and all three forms. */
export async function askNodeCrypto({
  name,
  spki,
  pkcs8,
  publicJwk,
  secretJwk,
  publicPem,
  secretPems,
  cipherText,
}) {
  const native = await import('node:crypto');
  const sources = (type, der, jwk, pems) => [
    { key: Buffer.from(der), format: 'der', type },
    { key: jwk, format: 'jwk' },
    ...pems,
  ];
  const encapsulate = (key) => {
    const { ciphertext, sharedKey } = native.encapsulate(key);
    return { cipherText: [...ciphertext], sharedSecret: [...sharedKey] };
  };
  const decapsulate = (key) => [...native.decapsulate(native.createPrivateKey(key), Buffer.from(cipherText))];
  const exported = (key, type) => [
    [...key.export({ type, format: 'der' })],
    key.export({ type, format: 'pem' }),
    key.export({ format: 'jwk' }),
  ];
  const own = native.generateKeyPairSync(name.toLowerCase());
  return {
    toOurs: sources('spki', spki, publicJwk, [publicPem]).map((key) =>
      encapsulate(native.createPublicKey(key)),
    ),
    decapsulated: sources('pkcs8', pkcs8, secretJwk, secretPems).map(decapsulate),
    toOwn: encapsulate(own.publicKey),
    publicKeys: exported(own.publicKey, 'spki'),
    secretKeys: exported(own.privateKey, 'pkcs8'),
  };
}
