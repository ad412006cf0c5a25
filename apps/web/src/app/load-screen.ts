import { createElement, use, type ReactNode } from 'react';
import { hasTexts, i18n } from '../i18n/i18n';
import type { Screen } from './screen';

const loading = new Map<Screen, Promise<ReactNode>>();
const loaded = new Map<Screen, ReactNode>();

async function fetchScreen(screen: Screen): Promise<ReactNode> {
  const [module] = await Promise.all([screen.load(), i18n.loadNamespaces(screen.texts)]);
  if (!hasTexts(screen.texts)) throw new Error(`The texts of ${screen.path} did not arrive.`);
  const element = createElement(module.default);
  loaded.set(screen, element);
  return element;
}

export function loadScreen(screen: Screen): Promise<ReactNode> {
  const promise = loading.get(screen) ?? fetchScreen(screen);
  loading.set(screen, promise);
  return promise;
}

/** Unlike `lazy`, it does not suspend for a screen that has arrived, which saves the first paint. */
export function LazyScreen({ screen }: { screen: Screen }): ReactNode {
  return loaded.get(screen) ?? use(loadScreen(screen));
}
