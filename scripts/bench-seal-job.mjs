// One job of bench-seal.ts: JOB CIPHER MEGABYTES. It runs the built package, and prints JSON.
const [job, aead = '', megabytes] = process.argv.slice(2);
const built = (/** @type {string} */ file) => import(new URL(`../dist/${file}`, import.meta.url).href);
const { generateKeyPair, openStream, seal, sealStream } = await built('seal/index.js');
const { publicKey, secretKey } = await generateKeyPair({ aead });

const TOTAL = Number(megabytes) * 1e6;
/** What a file stream of Node's delivers. */
const PIECE = 65536;
const ROUND = 2 ** 25;

/**
 * Pipes `total` bytes through the transforms, and returns how many came out.
 * @param {number} total
 * @param {(start: number, end: number) => Uint8Array} read
 * @param {TransformStream[]} transforms
 */
async function pump(total, read, ...transforms) {
  let [sent, received] = [0, 0];
  const source = new ReadableStream({
    pull(controller) {
      if (sent >= total) return controller.close();
      controller.enqueue(read(sent, Math.min(sent + PIECE, total)));
      sent += PIECE;
    },
  });
  const sink = new WritableStream({
    write(chunk) {
      received += chunk.length;
    },
  });
  await transforms.reduce((stream, transform) => stream.pipeThrough(transform), source).pipeTo(sink);
  return received;
}

/** The cipher alone, from where seal takes it. */
async function bareCipher() {
  if (aead === 'AES-256-GCM') {
    const key = await crypto.subtle.generateKey({ name: 'AES-GCM', length: 256 }, false, [
      'encrypt',
      'decrypt',
    ]);
    const parameters = { name: 'AES-GCM', iv: new Uint8Array(12) };
    return {
      encrypt: (/** @type {BufferSource} */ data) => crypto.subtle.encrypt(parameters, key, data),
      decrypt: (/** @type {BufferSource} */ data) => crypto.subtle.decrypt(parameters, key, data),
    };
  }
  const cipher = (await built('index.js'))[aead.toLowerCase().replace('-', '_').replace('-', '')];
  const keyed = () => cipher(new Uint8Array(cipher.keyLength), new Uint8Array(cipher.nonceLength));
  return {
    encrypt: (/** @type {BufferSource} */ data) => keyed().encrypt(data),
    decrypt: (/** @type {BufferSource} */ data) => keyed().decrypt(data),
  };
}

/** Median MB/s over interleaved rounds. The bare cipher gets the best of three message sizes. */
async function speed() {
  const plaintext = new Uint8Array(ROUND).fill(1);
  const sealed = await seal(publicKey, plaintext);
  const bare = await bareCipher();
  /** @type {{ name: string, run(): Promise<unknown>, times: number[] }[]} */
  const candidates = [];
  const add = (/** @type {string} */ name, /** @type {() => Promise<unknown>} */ run) =>
    candidates.push({ name, run, times: [] });

  add('sealStream', () => pump(ROUND, plaintext.subarray.bind(plaintext), sealStream(publicKey)));
  add('openStream', () => pump(sealed.length, sealed.subarray.bind(sealed), openStream(secretKey)));
  for (const size of [2 ** 16, 2 ** 18, 2 ** 20]) {
    const message = plaintext.subarray(0, size);
    const inputs = { encrypt: message, decrypt: await bare.encrypt(message) };
    for (const name of /** @type {const} */ (['encrypt', 'decrypt'])) {
      add(name, async () => {
        for (let done = 0; done < ROUND; done += size) await bare[name](inputs[name]);
      });
    }
  }

  for (let done = 0; done < TOTAL; done += ROUND) {
    for (const { run, times } of candidates) {
      const start = performance.now();
      await run();
      times.push(performance.now() - start);
    }
  }
  /** @type {Record<string, number>} */
  const rates = {};
  for (const { name, times } of candidates) {
    const median = Number(times.sort((a, b) => a - b)[times.length >> 1]);
    rates[name] = Math.max(rates[name] ?? 0, ROUND / median / 1000);
  }
  return rates;
}

/**
 * Resident megabytes around one long message. Each piece is a new array, as from a file.
 * @param {TransformStream[]} transforms
 */
async function memory(...transforms) {
  const before = process.memoryUsage.rss() / 1e6;
  const received = await pump(TOTAL, (start, end) => new Uint8Array(end - start).fill(1), ...transforms);
  if (received < TOTAL) throw new Error(`${received} of ${TOTAL} bytes came through`);
  return { before, peak: (process.resourceUsage().maxRSS * 1024) / 1e6 };
}

const JOBS = {
  speed,
  idle: () => memory(new TransformStream()),
  seal: () => memory(sealStream(publicKey)),
  both: () => memory(sealStream(publicKey), openStream(secretKey)),
};

console.log(JSON.stringify(await JOBS[/** @type {keyof typeof JOBS} */ (job)]()));
