import { expect, test } from '@jest/globals';
import { vapidSubjectOf } from './vapid.service.js';

test.each([
  ['https://blood.example.org', 'https://blood.example.org'],
  ['https://localhost:3000', 'mailto:no-reply@example.org'],
  ['http://127.0.0.1:3000', 'mailto:no-reply@example.org'],
])('a site at %s gives push services %s as its contact', (url, subject) => {
  expect(vapidSubjectOf(url)).toBe(subject);
});
