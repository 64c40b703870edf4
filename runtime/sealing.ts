import {
  createCipheriv,
  createDecipheriv,
  createHmac,
  createSecretKey,
  hkdfSync,
  randomFillSync,
} from 'node:crypto';

export interface Sealer {
  /** `context` says where the bytes belong, so that they cannot be moved to another hand. */
  seal(plain: Uint8Array, context: string): Buffer;
  /** Throws if the bytes were changed, or sealed under another secret or context. */
  open(sealed: Uint8Array, context: string): Uint8Array;
  /** The same for the same text, and without the secret no guess at the text can be checked. */
  hash(text: string): Buffer;
  /** Identifies the secret without revealing it. */
  fingerprint: string;
}

// A sealed value is: format (1 byte), nonce (12), ciphertext, tag (16).
const FORMAT = 1;
const CIPHER = 'aes-256-gcm';
const NONCE_BYTES = 12;
const HEADER_BYTES = 1 + NONCE_BYTES;
const TAG_BYTES = 16;
const NONCES_PER_DRAW = 256;

export function createSealer(secret: string): Sealer {
  const key = createSecretKey(derive(secret, 'sealing key', 32));
  const hashingKey = derive(secret, 'hashing key', 32);
  const nonces = Buffer.alloc(NONCE_BYTES * NONCES_PER_DRAW);
  let usedBytes = nonces.length;

  function nextNonce(): Buffer {
    if (usedBytes === nonces.length) {
      randomFillSync(nonces);
      usedBytes = 0;
    }
    return nonces.subarray(usedBytes, (usedBytes += NONCE_BYTES));
  }

  return {
    fingerprint: derive(secret, 'fingerprint', 16).toString('hex'),
    hash: (text) => createHmac('sha256', hashingKey).update(text).digest(),

    seal(plain, context) {
      const nonce = nextNonce();
      const cipher = createCipheriv(CIPHER, key, nonce).setAAD(Buffer.from(context));
      const body = [cipher.update(plain), cipher.final()];
      return Buffer.concat([Uint8Array.of(FORMAT), nonce, ...body, cipher.getAuthTag()]);
    },

    open(sealed, context) {
      if (sealed.length < HEADER_BYTES + TAG_BYTES || sealed[0] !== FORMAT) {
        throw new Error(`The sealed value for ${context} is not in a known format`);
      }
      const decipher = createDecipheriv(CIPHER, key, sealed.subarray(1, HEADER_BYTES))
        .setAAD(Buffer.from(context))
        .setAuthTag(sealed.subarray(-TAG_BYTES));
      const plain = decipher.update(sealed.subarray(HEADER_BYTES, -TAG_BYTES));
      try {
        decipher.final();
      } catch (cause) {
        const reason = 'it is damaged, or was sealed under another SHUFFLEUP_SECRET';
        throw new Error(`The sealed value for ${context} does not open: ${reason}`, { cause });
      }
      return new Uint8Array(plain);
    },
  };
}

function derive(secret: string, purpose: string, bytes: number): Buffer {
  return Buffer.from(hkdfSync('sha256', secret, 'shuffleup', purpose, bytes));
}
