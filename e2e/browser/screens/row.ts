import type { Page } from '@playwright/test';
import type { BuiltSystem } from '@veersetu/testing/built-system';
import type { Member } from '@veersetu/testing/members';
import type { PathName } from '@veersetu/web/app/paths';

export type Role = 'visitor' | 'member' | 'admin';

export interface Visit {
  /** For the path's `:name` parts. `:uid` is filled in. */
  params?: Record<string, string>;
  search?: string;
  /** Who plays the member, where it must be someone in particular. */
  member?: Member;
}

/** One screen in one state. Each `*.rows.ts` in this folder exports a list of them by default. */
export interface Row {
  screen: PathName | 'notFound';
  /** Tells several rows of one screen apart. */
  state?: string;
  /** Every role that the table of screens lets in, unless given. */
  roles?: Role[];
  given?: (system: BuiltSystem) => Promise<Visit>;
  /** Brings the loaded screen into its state. */
  act?: (page: Page) => Promise<unknown>;
  /** Words that prove that this is the screen, and not an error in its place. */
  shows: string | RegExp;
}

/** Builds something for several rows, the first time that one needs it. */
export function shared<T>(build: (system: BuiltSystem) => Promise<T>) {
  let built: Promise<T> | undefined;
  return (system: BuiltSystem) => (built ??= build(system));
}
