import { globSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { dltTemplates, shortTexts, whatsAppTemplates } from './short-texts.js';

test("every feature's short texts are listed, each under a name of its own", async () => {
  const defined: string[] = [];
  for (const file of globSync(`${import.meta.dirname}/*/*.short-texts.ts`)) {
    for (const [name, texts] of Object.entries<any>(await import(file))) {
      if (name.endsWith('ShortTexts')) defined.push(...Object.keys(texts));
    }
  }
  expect(shortTexts.map(({ name }) => name).sort()).toEqual(defined.sort());
  expect(new Set(defined).size).toBe(defined.length);
});

test('a DLT template names the sender, and has at most three variables with words between them', () => {
  const isFit = ({ text, variables, language }: (typeof dltTemplates)[number]) =>
    text.startsWith('VeerSetu: ') &&
    variables.length <= 3 &&
    !/#\} *\{#/.test(text) &&
    !/\{#url#\}./.test(text) &&
    (language !== 'en' || /^[ -~]+$/.test(text));
  expect(dltTemplates.filter((it) => !isFit(it))).toEqual([]);
});

test('a WhatsApp template neither opens nor closes with a variable, and its labels fit', () => {
  for (const { name, components } of whatsAppTemplates) {
    expect(name).toMatch(/^[a-z_]+$/);
    for (const part of components) {
      if (part.type === 'BODY') expect(part.text).not.toMatch(/^\{\{|\}\}$/);
      else expect(part.buttons.filter(({ text }) => text.length > 20)).toEqual([]);
    }
  }
});
