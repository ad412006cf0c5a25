import type { Calls, Input, PublicCallName, Reply } from '@veersetu/contracts/calls';

type FileOf<N extends PublicCallName> = Calls[N] extends {
  upload: { field: infer F extends string };
}
  ? Partial<Record<F, File | null>>
  : unknown;

type Fields<N extends PublicCallName> = string extends keyof Input<N> ? object : Input<N>;

/** A call's fields, with its file under the upload's own name. The client adds the session. */
export type Sent<N extends PublicCallName> = Fields<N> & FileOf<N>;

/** A reply that names a bad field is thrown, so it is not among these. */
export type Answer<N extends PublicCallName> =
  | Exclude<Reply<N>, { code: 'INVALID_INPUT' }>
  | (Calls[N] extends { download: unknown } ? Blob : never);
