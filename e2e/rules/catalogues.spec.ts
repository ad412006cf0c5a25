import { existsSync, globSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { REASONS } from '@veersetu/contracts/reasons';
import { LANGUAGES, localeOf, ownNameOf } from '@veersetu/domain/languages/languages';

const ROOT = join(import.meta.dirname, '../..');
const files = globSync(
  ['apps/web/src/features/*/locales/*.json', 'services/notify/src/locales/*/*.json'],
  { cwd: ROOT },
);
const folders = [...new Set(files.map((file) => dirname(file)))];

const flatten = (texts: object, prefix = ''): [string, string][] =>
  Object.entries(texts).flatMap(([key, value]) =>
    typeof value === 'string' ? [[prefix + key, value]] : flatten(value, `${prefix}${key}.`),
  );

/** An empty text is one that is not translated yet. */
function read(folder: string, language: string): Map<string, string> {
  const file = join(ROOT, folder, `${language}.json`);
  const texts = existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : {};
  return new Map(flatten(texts).filter(([, text]) => text !== ''));
}

const PLURAL = /_(zero|one|two|few|many|other)$/;
const PLACEHOLDER = /\{\{.*?\}\}/g;
const placeholdersOf = (text: string) => [...new Set(text.match(PLACEHOLDER))].sort().join();

/** The Unicode blocks of India's scripts are 128 letters each. All of them use Devanagari's danda. */
const scriptsOf = (text: string) =>
  new Set(text.match(/[\u0900-\u0963\u0966-\u0dff]/g)?.map((letter) => letter.charCodeAt(0) >> 7));

function faultsOf(language: any, texts: Map<string, string>, english: Map<string, string>) {
  const forms = new Intl.PluralRules(localeOf(language)).resolvedOptions().pluralCategories;
  const own = scriptsOf(ownNameOf(language));
  return [...texts].flatMap(([key, text]) => {
    const original = english.get(key.replace(PLURAL, '_other'));
    if (original === undefined) return `${key} is not in the English`;
    const words = text.replace(PLACEHOLDER, '');
    const faults = {
      'has other placeholders': placeholdersOf(text) !== placeholdersOf(original),
      'lacks a plural form': forms.some((form) => !texts.has(key.replace(PLURAL, `_${form}`))),
      'has letters of another script': !scriptsOf(text).isSubsetOf(own),
      'has digits that are not Latin': /(?![0-9])\p{Nd}/u.test(text),
      'is left in English':
        language !== 'en' && /[a-z]+ [a-z]+/.test(words) && !/(?!\p{sc=Latin})\p{L}/u.test(words),
    };
    return Object.entries(faults).flatMap(([fault, found]) => (found ? `${key} ${fault}` : []));
  });
}

test('every catalogue is of a language in languages.json', () => {
  expect(new Set(files.map((file) => basename(file, '.json')))).toEqual(new Set(LANGUAGES));
});

describe.each(folders)('%s', (folder) => {
  const english = read(folder, 'en');

  test('agrees with its English in keys, plurals and placeholders, in every language', () => {
    const faults = LANGUAGES.flatMap((language) =>
      faultsOf(language, read(folder, language), english).map((fault) => `${language}: ${fault}`),
    );
    expect(faults).toEqual([]);
  });

  test('is whole in Hindi', () => {
    expect([...read(folder, 'hi').keys()].sort()).toEqual([...english.keys()].sort());
  });
});

const web = (feature: string) => `apps/web/src/features/${feature}/locales`;
const notices = (name: string) => `services/notify/src/locales/${name}`;

/** The catalogues of the urgent paths, each with the keys that those paths do not show. */
const URGENT: [folder: string, elsewhere?: RegExp][] = [
  ...['auth', 'need', 'places', 'pledge', 'prescreen', 'request', 'abuse'].map(
    (feature): [string] => [web(feature)],
  ),
  [
    web('common'),
    /^(product|brand|footer.copyright|table|reasons.(webAddress|\w+Host|noChannel|noSmsProvider|noWhatsApp|whatsApp|circle|mapping|afterEnd|afterDeadline|notAgreed|neverAgain|knownContact))/,
  ],
  [web('centres'), /^operator/],
  [web('stock'), /^(of$|own|codes|reasons)/],
  ...['common', 'pledge', 'chat'].map((name): [string] => [notices(name)]),
  [notices('alert'), /^rapidPass/],
  [notices('account'), /^(welcome.operator|contact|secondFactor|email|moving|moved)/],
  [notices('requester'), /^(atRisk|bombay|unverified|claimed.false)/],
  [
    notices('short-texts'),
    /^(?!account.signInCode|alert|originalAlert|whatsAppFrame|pledge|requester.(?!requestNeedsHelp))/,
  ],
];

test.each(['mr', 'ta', 'te', 'bn'])('the urgent paths are whole in %s', (language) => {
  const missing = URGENT.flatMap(([folder, elsewhere]) => {
    const texts = read(folder, language);
    const keys = [...read(folder, 'en').keys()].filter((key) => !elsewhere?.test(key));
    return keys.filter((key) => !texts.has(key)).map((key) => `${folder}: ${key}`);
  });
  expect(missing).toEqual([]);
});

test('the check finds each kind of fault', () => {
  const english = { call: 'Call {{phone}}', units_other: 'units', no: 'No', age: '18', go: 'Go' };
  const tamil = { old: 'பழைய', call: 'அழை', units_one: 'யூனிட்', no: 'नहीं', age: '௧௮', go: 'go on' };
  const [texts, originals] = [tamil, english].map((it) => new Map(Object.entries(it)));
  expect(faultsOf('ta', texts!, originals!)).toEqual([
    'old is not in the English',
    'call has other placeholders',
    'units_one lacks a plural form',
    'no has letters of another script',
    'age has digits that are not Latin',
    'go is left in English',
  ]);
});

test('the web app has words for every reason that the server can give for a field', () => {
  const all = folders.filter((it) => it.startsWith('apps/')).map((folder) => read(folder, 'en'));
  const missing = Object.keys(REASONS).filter((it) => !all.some((c) => c.has(`reasons.${it}`)));
  expect(missing).toEqual([]);
});
