import type { PropOptions } from '@nestjs/mongoose';
import { SEALED_PREFIX } from '../crypto/keyring.js';
import { newId } from '../crypto/tokens.js';

type Kind = StringConstructor | NumberConstructor | BooleanConstructor | DateConstructor | object;

/** Options for `@Prop`. Every field is always present, so a read never meets `undefined`. */
export const randomId: PropOptions = { type: String, default: newId };
export const required = (type: Kind): PropOptions => ({ type, required: true });
export const nullable = (type: Kind): PropOptions => ({ type, default: null });
export const defaulting = (type: Kind, value: unknown): PropOptions => ({ type, default: value });
export const list = (type: Kind): PropOptions => ({ type: [type], default: () => [] });

/** For what `fragmentsOf` returns. Only queries use it, so no read fetches it. */
export const fragments: PropOptions = { type: [String], default: undefined, select: false };

const refusingPlainText = {
  type: String,
  validate: {
    validator: (value: string | null) => value === null || value.startsWith(SEALED_PREFIX),
    message: 'This field takes only what Keyring.seal returns.',
  },
};

/** The encrypted field type, for phones and patient details. Its value is a `Sealed<T>`. */
export const sealed: PropOptions = { ...refusingPlainText, required: true };
export const sealedOrNull: PropOptions = { ...refusingPlainText, default: null };
