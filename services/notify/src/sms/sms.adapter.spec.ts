import { expect, test } from '@jest/globals';
import { bodyOf } from './sms.adapter.js';
import { SmsSettings } from './sms.settings.js';

const read = (provider: object | string) =>
  new SmsSettings({
    SMS_PROVIDER:
      typeof provider === 'string'
        ? provider
        : JSON.stringify({ url: 'https://sms.example.org/send', ...provider }),
  }).SMS_PROVIDER!;

test('a form carries typed text as text, and a nested value as JSON', () => {
  const provider = read({
    encoding: 'form',
    body: { to: '+91{{phone}}', variables: { 1: '{{hospital}}' } },
  });
  const values: any = { phone: '9876543210', hospital: 'A&to=1 "B" $& {{phone}}' };
  expect(Object.fromEntries(new URLSearchParams(bodyOf(provider, values)))).toEqual({
    to: '+919876543210',
    variables: JSON.stringify({ 1: values.hospital }),
  });
});

test.each([
  ['{"headers": {"authkey": "secret"', 'SMS_PROVIDER: must be JSON'],
  [{ body: { text: '{{text}}' } }, 'SMS_PROVIDER: body must hold {{phone}}'],
  [{ body: { to: '{{phone}}', who: '{{patient}}' } }, 'body has {{patient}}, which is none of'],
  [{ body: { to: '{{phone}}' }, url: 'sms.example.org' }, 'SMS_PROVIDER: url'],
  [{ body: { to: '{{phone}}' }, header: {} }, '"header"'],
])('the provider %j stops the start, and the message names the cause', (provider, message) => {
  expect(() => read(provider)).toThrow(message);
  expect(() => read(provider)).not.toThrow('secret');
});
