import type { ResourceNamespaceMap } from 'i18next';
import type { ComponentType } from 'react';

export interface Screen {
  path: string;
  access: 'anyone' | 'member' | 'admin';
  /** The features whose texts it shows. They load beside its code, rather than after it. */
  texts: (keyof ResourceNamespaceMap)[];
  load: () => Promise<{ default: ComponentType }>;
  /** People reach it by a link in a mail, so being signed out is no surprise. */
  fromMail?: boolean;
  /** A `t` in its URL stands in for the session. */
  orToken?: boolean;
  /** The session is checked at the shorter interval. */
  watchClosely?: boolean;
}

export const screen = (
  path: string,
  access: Screen['access'],
  texts: Screen['texts'],
  load: Screen['load'],
  options?: Pick<Screen, 'fromMail' | 'orToken' | 'watchClosely'>,
): Screen => ({ path, access, texts, load, ...options });
