import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { alertShortTexts, originalAlert } from '../alerts/alert.short-texts.js';
import { campShortTexts } from '../camps/camp.short-texts.js';
import { pledgeShortTexts } from '../donors/pledge.short-texts.js';
import { composeSms, segmentsOf } from './compose-sms.js';
import { bodyOf } from './sms.adapter.js';
import { SmsSettings } from './sms.settings.js';

const providerWith = (fields: object) =>
  new SmsSettings({
    SMS_PROVIDER: JSON.stringify({
      url: 'https://sms.example.org',
      body: { to: '{{phone}}', text: '{{text}}' },
      ...fields,
    }),
  }).SMS_PROVIDER!;

const [link, page] = [
  `https://blood.example.org/ATD?t=${'T'.repeat(17)}`,
  'https://blood.example.org/ATD/rid',
];

function alertFor(provider: ReturnType<typeof providerWith>, language: any = 'en', given = {}) {
  const values = {
    blood: 'O- red cells',
    hospital: "St. John's",
    time: 'Sat, 7:30\u202fpm',
    ...given,
  };
  return composeSms(
    provider,
    alertShortTexts.alert({ ...values, link }),
    originalAlert({ ...values, link: page }),
    language,
  );
}

const other = pledgeShortTexts.pledgeReleased({ hospital: 'KEM' });

test("the manual's example gets typed variables without signs, in the order of each language", () => {
  const manual = readFileSync(new URL('../../../../docs/alerts.md', import.meta.url), 'utf8');
  const provider = providerWith(JSON.parse(/```json\n(.*?)```/s.exec(manual)![1]!));
  const sent = (language: 'en' | 'hi') =>
    JSON.parse(
      bodyOf(provider, { ...alertFor(provider, language)!, id: '1', phone: '9876543210' }),
    );

  expect(sent('en')).toEqual({
    template_id: 'ALERT-EN',
    recipients: [
      { mobiles: '919876543210', var1: 'O negative red cells', var2: 'St John s', var3: link },
    ],
  });
  expect(sent('hi')).toMatchObject({
    template_id: 'ALERT-HI',
    recipients: [{ var1: 'St John s' }],
  });
  expect(composeSms(provider, other, undefined, 'en')).toBeNull();
});

test("templateIds keep the first release's alert, and carry nothing else", () => {
  const provider = providerWith({ templateIds: { en: 'OLD' } });
  expect(alertFor(provider, 'hi')).toMatchObject({
    templateId: 'OLD',
    language: 'en',
    text: `VeerSetu: O- red cells needed at St. John's by Sat, 7:30 pm. Can you donate? ${page}`,
  });
  expect(composeSms(provider, other, undefined, 'en')).toBeNull();
});

test('a provider of free text carries every kind, and the longest English alert is one segment', () => {
  const provider = providerWith({});
  expect(composeSms(provider, other, undefined, 'hi')!.text).toContain('KEM में');
  expect(alertFor(provider)!.text).toContain(`by Sat, 7:30 pm. Can you donate? ${link}`);

  const { text } = alertFor(provider, 'en', {
    blood: 'O+ Bombay (Oh) platelets (SDP)',
    hospital: 'Long '.repeat(20),
  })!;
  expect([segmentsOf(text), text.endsWith(link)]).toEqual([1, true]);
});

test('a language goes out only where the operator has registered it, and English elsewhere', () => {
  const ids = { en: 'EN', ta: 'TA' };
  const withIds = providerWith({ templates: { alert: ids, campOff: ids } });
  expect(alertFor(withIds, 'ta')).toMatchObject({ templateId: 'TA', language: 'ta' });
  expect(alertFor(withIds, 'bn')).toEqual(alertFor(withIds, 'en'));
  // Its id for Tamil is of no use, since this text has no Tamil.
  expect(composeSms(withIds, campShortTexts.campOff(), undefined, 'ta')!.templateId).toBe('EN');

  expect(alertFor(providerWith({}), 'ta')).toEqual(alertFor(providerWith({}), 'en'));
  expect(alertFor(providerWith({ languages: ['ta'] }), 'ta')!.text).toMatch(/\p{sc=Tamil}/u);
  expect(() => providerWith({ templates: { alert: { ...ids, tamil: 'TA' } } })).toThrow('tamil');
});

test.each([
  ['a'.repeat(160), 1],
  ['a'.repeat(161), 2],
  ['क'.repeat(70), 1],
  ['क'.repeat(135), 3],
])('segments are counted as carriers count them (%#)', (text, segments) => {
  expect(segmentsOf(text)).toBe(segments);
});
