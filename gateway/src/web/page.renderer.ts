import type { IncomingHttpHeaders } from 'node:http';
import { Injectable } from '@nestjs/common';
import type { Need } from '@veersetu/contracts/calls/request-views';
import type { FirstPaint } from '@veersetu/contracts/first-paint';
import { Site } from '@veersetu/directories/site';
import { LANGUAGE_COOKIE, type Language } from '@veersetu/domain/languages/languages';
import { nameIn } from '@veersetu/domain/site/site-name';
import { createInstance, type ResourceLanguage } from 'i18next';
import { brandedPage, escaped } from './branding.js';
import { readBuilt, readBuiltJson } from './built-app.js';
import { needInWords, type Translate } from './need-in-words.js';

const CHOSEN = new RegExp(`(?:^|; )${LANGUAGE_COOKIE}=(\\w+)`);
const ROOT = /(?<=<div id="root">).*?(?=<\/div>)/s;

/**
 * Writes a page's HTML. It names what the screen will load, so that all of it comes at once, and
 * holds the need, so that a donor can read it before any script has run.
 */
@Injectable()
export class PageRenderer {
  private readonly translators = new Map<string, Translate>();

  constructor(private readonly site: Site) {}

  async render(
    headers: IncomingHttpHeaders,
    screen?: keyof FirstPaint['screens'],
    need?: Need | null,
  ): Promise<string> {
    const [html, built] = await Promise.all([
      readBuilt('index.html'),
      readBuiltJson<FirstPaint>('first-paint.json'),
    ]);
    const language = this.languageOf(headers);
    const folder = `${built.catalogues}/${language}`;
    const { scripts = [], texts = [] } = screen ? built.screens[screen] : {};
    const preloads = [
      ...scripts.map((file) => `<link rel="modulepreload" crossorigin href="/${file}">`),
      ...['common', ...texts, ...(need?.shelf ? ['appeal'] : [])].map(
        (name) => `<link rel="preload" as="fetch" crossorigin href="/${folder}/${name}.json">`,
      ),
    ];
    const page = brandedPage(html, this.site).replace('</head>', `${preloads.join('')}</head>`);
    if (!need) return page;

    const t = await this.translator(folder, language, need.shelf);
    const { helpline } = this.site.details;
    const words: Record<string, string> = {
      ...needInWords(need, language, t),
      site: nameIn(this.site.name, language),
      helpline: helpline ? `${t('helpline')} ${helpline}` : '',
      loading: t('loading'),
    };
    const markup = built.need.replace(/{{(\w+)}}/g, (_, name: string) =>
      escaped(words[name] ?? ''),
    );
    return page
      .replace('<html lang="en">', `<html lang="${language}">`)
      .replace(ROOT, () => markup);
  }

  /** As the app chooses it: the one last shown, or else the browser's first. */
  private languageOf({
    cookie = '',
    'accept-language': accepted = '',
  }: IncomingHttpHeaders): Language {
    const offered = (tag?: string): Language | undefined =>
      this.site.details.languages.find((language) => language === tag);
    return offered(CHOSEN.exec(cookie)?.[1]) ?? offered(/^\w+/.exec(accepted)?.[0]) ?? 'en';
  }

  private async translator(folder: string, lng: Language, isAppeal: boolean): Promise<Translate> {
    const ns = [...(isAppeal ? ['appeal'] : []), 'need', 'common'];
    const key = `${folder} ${ns.join()}`;
    const known = this.translators.get(key);
    if (known) return known;

    const texts: ResourceLanguage = {};
    for (const name of ns) texts[name] = await readBuiltJson(`${folder}/${name}.json`);
    const i18n = createInstance();
    await i18n.init({ lng, resources: { [lng]: texts }, interpolation: { escapeValue: false } });
    const t: Translate = (name, values) => i18n.t(name, { ns, ...values });
    this.translators.set(key, t);
    return t;
  }
}
