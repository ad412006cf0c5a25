import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import type { Logo } from '@veersetu/directories/site';

const ASSETS = new URL('../../assets/', import.meta.url);
const { resolve } = createRequire(import.meta.url);

const INDIAN_SCRIPTS = [
  'devanagari',
  'bengali',
  'gujarati',
  'gurmukhi',
  'kannada',
  'malayalam',
  'oriya',
  'tamil',
  'telugu',
  'ol-chiki',
  'meetei-mayek',
];

/** In the order in which they are tried for a letter. Nastaliq serves Urdu, Kashmiri and Sindhi. */
const FONTS = [
  { family: 'noto-serif', subsets: ['latin', 'latin-ext'] },
  ...INDIAN_SCRIPTS.map((script) => ({ family: `noto-sans-${script}`, subsets: [script] })),
  { family: 'noto-nastaliq-urdu', subsets: ['arabic'] },
];
const WEIGHTS = [400, 600];

async function fontFace(family: string, subset: string, weight: number): Promise<string> {
  const [font, ranges] = await Promise.all([
    readFile(resolve(`@fontsource/${family}/files/${family}-${subset}-${weight}-normal.woff2`)),
    readFile(resolve(`@fontsource/${family}/unicode.json`), 'utf8'),
  ]);
  return `@font-face {
    font-family: ${family};
    font-weight: ${weight};
    unicode-range: ${(JSON.parse(ranges) as Record<string, string>)[subset] ?? 'U+0-10FFFF'};
    src: url(data:font/woff2;base64,${font.toString('base64')});
  }`;
}

/** The blank certificate as one document, fonts included, so that it needs nothing from outside. */
export async function blankCertificate(logo?: Logo): Promise<string> {
  const [html, ...styles] = await Promise.all([
    readFile(new URL('certificate.html', ASSETS), 'utf8'),
    readFile(new URL('certificate.css', ASSETS), 'utf8'),
    ...FONTS.flatMap(({ family, subsets }) =>
      subsets.flatMap((subset) => WEIGHTS.map((weight) => fontFace(family, subset, weight))),
    ),
  ]);
  const fonts = `:root { --fonts: ${FONTS.map(({ family }) => family).join(', ')}, serif; }`;
  const image =
    logo && `<img alt="" src="data:${logo.type};base64,${logo.bytes.toString('base64')}">`;
  const branded = image ? html.replace(/(?<=<header>)\s*<svg.*?<\/svg>/s, image) : html;
  return branded.replace('<!-- styles -->', `<style>${[fonts, ...styles].join('\n')}</style>`);
}
