import { createCipheriv, createDecipheriv, createHash, randomBytes } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { ServiceSettings } from '../settings/settings.js';

declare const sealedValue: unique symbol;

/** A value in its encrypted, stored form. Only `Keyring.open` gets at it. */
export type Sealed<T> = string & { readonly [sealedValue]: T };
export const SEALED_PREFIX = 'sealed1.';

const CIPHER = 'aes-256-gcm';
const KEY_ID_BYTES = 4;
const NONCE_END = KEY_ID_BYTES + 12;
const TAG_END = NONCE_END + 16;

const idOf = (key: Buffer): Buffer =>
  createHash('sha256').update(key).digest().subarray(0, KEY_ID_BYTES);

/** Encrypts with the first of ENCRYPTION_KEYS, and decrypts with whichever one was used. */
@Injectable()
export class Keyring {
  private readonly keys: { id: Buffer; key: Buffer }[];

  constructor(settings: ServiceSettings) {
    this.keys = settings.ENCRYPTION_KEYS.map((key) => ({ id: idOf(key), key }));
  }

  seal<T>(value: T): Sealed<T> {
    const bytes = this.encrypt(Buffer.from(JSON.stringify(value)));
    return (SEALED_PREFIX + bytes.toString('base64')) as Sealed<T>;
  }

  open<T>(sealed: Sealed<T>): T {
    const bytes = Buffer.from(sealed.slice(SEALED_PREFIX.length), 'base64');
    return JSON.parse(this.decrypt(bytes).toString()) as T;
  }

  encrypt(plain: Buffer): Buffer {
    return Buffer.concat(this.encryptInParts(plain));
  }

  /** Key id, nonce, tag and ciphertext. A file is stored from these, which saves a copy of it. */
  encryptInParts(plain: Buffer): Buffer[] {
    const [current] = this.keys;
    if (!current) throw new Error('ENCRYPTION_KEYS is empty.');
    const nonce = randomBytes(NONCE_END - KEY_ID_BYTES);
    const cipher = createCipheriv(CIPHER, current.key, nonce);
    const body = [cipher.update(plain), cipher.final()];
    return [current.id, nonce, cipher.getAuthTag(), ...body];
  }

  /** The same content under the newest key, or null if it is under that one already. */
  reencrypt(bytes: Buffer): Buffer | null {
    const isCurrent = this.keys[0]?.id.equals(bytes.subarray(0, KEY_ID_BYTES));
    return isCurrent ? null : this.encrypt(this.decrypt(bytes));
  }

  decrypt(bytes: Buffer): Buffer {
    const used = this.keys.find(({ id }) => id.equals(bytes.subarray(0, KEY_ID_BYTES)));
    if (!used) throw new Error('This was encrypted with a key that is not in ENCRYPTION_KEYS.');
    const decipher = createDecipheriv(CIPHER, used.key, bytes.subarray(KEY_ID_BYTES, NONCE_END));
    decipher.setAuthTag(bytes.subarray(NONCE_END, TAG_END));
    return Buffer.concat([decipher.update(bytes.subarray(TAG_END)), decipher.final()]);
  }
}
