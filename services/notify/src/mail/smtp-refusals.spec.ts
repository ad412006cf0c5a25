import { expect, test } from '@jest/globals';
import { failureOf } from './smtp-refusals.js';
import { transportUrlOf } from './smtp.adapter.js';

test.each([
  ['RCPT TO', '550 5.1.1 <a@example.org>: Recipient address rejected', 'badAddress', undefined],
  ['RCPT TO', '550 5.1.10 Not found by address lookup', 'badAddress', undefined],
  ['RCPT TO', '550 5.2.1 This account is disabled', 'badAddress', undefined],
  ['RCPT TO', '550 <sender@example.org>... User unknown', 'badAddress', undefined],
  ['RCPT TO', '550 relay not permitted', 'later', 'refused'],
  ['RCPT TO', '550 Sender verify failed', 'later', 'refused'],
  ['RCPT TO', '550 5.1.0 Sender address rejected: User unknown', 'later', 'refused'],
  ['RCPT TO', '554 Client host 5.1.1.20 is blocked', 'later', 'refused'],
  ['RCPT TO', '504 5.5.2 Helo command rejected', 'later', 'refused'],
  ['RCPT TO', '530 authentication is required', 'later', 'account'],
  ['RCPT TO', '450 4.1.1 User unknown, try later', 'later', undefined],
  ['DATA', '550 5.4.5 Daily sending quota exceeded', 'later', 'refused'],
  ['DATA', '552 5.3.4 Message too big', 'rejected', undefined],
  ['MAIL FROM', '553 5.1.3 Bad address', 'later', 'refused'],
  ['AUTH PLAIN', '535 5.7.8 Bad credentials', 'later', 'account'],
  ['CONN', '', 'outage', undefined],
])('%s answered with "%s" is %s, and for the operator %s', (command, response, fault, problem) => {
  const responseCode = parseInt(response, 10) || undefined;
  const failure = failureOf({ message: response, command, response, responseCode });
  expect([failure.fault, failure.problem]).toEqual([fault, problem]);
  expect(failure.message).not.toContain('@');
});

test.each([
  ['smtp://user:secret@mail.example.org:587', 'true'],
  ['smtp://user:secret@mail.example.org?requireTLS=false', 'false'],
  ['smtp://user:secret@mail.example.org?ignoreTLS=true', null],
  ['smtp://user:secret@127.0.0.1:1025', null],
  ['smtp://mail.example.org', null],
])('for %s, requireTLS is %s', (url, required) => {
  expect(transportUrlOf(url).searchParams.get('requireTLS')).toBe(required);
});
