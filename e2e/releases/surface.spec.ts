import { readFileSync } from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import { openApiDocument } from '@veersetu/contracts/openapi';
import { apiBreaks, surfaceBreaks } from './breaks.js';
import { currentSurface } from './surface.js';

const RELEASES = ['v1'];

const read = (file: string) => JSON.parse(readFileSync(new URL(file, import.meta.url), 'utf8'));
const asSent = (value: object) => JSON.parse(JSON.stringify(value));

describe.each(RELEASES)('a program written against %s', (release) => {
  test('finds every call, with its inputs and its replies', () => {
    const now = asSent(openApiDocument('http://localhost'));
    expect(apiBreaks(read(`${release}/openapi.json`), now)).toEqual([]);
  });

  test('finds every command, setting and event', async () => {
    const now = asSent(await currentSurface());
    expect(surfaceBreaks(read(`${release}/surface.json`), now)).toEqual([]);
  });
});

type Change = (document: any) => unknown;

describe('the comparison of APIs', () => {
  const released = read('v1/openapi.json');
  const breaksAfter = (change: Change) => {
    const changed = structuredClone(released);
    change(changed);
    return apiBreaks(released, changed);
  };
  const json = (body: any) => body.content['application/json'].schema;
  const signUp = (it: any) => it.paths['/api/veer/new'].post;
  const form = (it: any) => json(signUp(it).requestBody);
  const getNeed = (it: any) => it.paths['/v4/needs/{rid}'].get;
  const need = (it: any) => json(getNeed(it).responses[200]);
  const centres = (it: any) => it.paths['/v4/centres'].get;
  const logout = (it: any) => it.paths['/v4/logout'].post;

  test.each<[string, Change]>([
    ['/v1/login is gone', (it) => delete it.paths['/v1/login']],
    ['/v4/me delete is gone', (it) => delete it.paths['/v4/me'].delete],
    ['is no longer named signUp', (it) => (signUp(it).operationId = 'join')],
    ['is now for member', (it) => (getNeed(it).description = 'Who may call: `member`.')],
    ['language is gone', (it) => delete form(it).properties.language],
    ['language is now required', (it) => form(it).required.push('language')],
    [
      'language has lost the value hi',
      (it) => (form(it).properties.language.description = 'one of: en'),
    ],
    ['email has a tighter maxLength', (it) => (form(it).properties.email.maxLength = 5)],
    ['email no longer takes string', (it) => (form(it).properties.email = { type: 'number' })],
    ['email is now required', (it) => (logout(it).requestBody = signUp(it).requestBody)],
    ['query city is gone', (it) => centres(it).parameters.splice(1, 1)],
    ['query city is now required', (it) => (centres(it).parameters[1].required = true)],
    ['reply 200 is gone', (it) => delete getNeed(it).responses[200]],
    ['bloodType is gone', (it) => delete need(it).properties.bloodType],
    ['rid may now be missing', (it) => need(it).required.shift()],
    ['units may now be null', (it) => (need(it).properties.units.type = ['integer', 'null'])],
    ['status has lost the value open', (it) => need(it).properties.status.enum.shift()],
    ['lost the value EMAIL_TAKEN', (it) => json(signUp(it).responses[200]).anyOf.splice(2, 1)],
    [
      'items phone is gone',
      (it) => delete json(centres(it).responses[200]).properties.items.items.properties.phone,
    ],
    [
      'data rid is gone',
      (it) => delete json(it.webhooks.message.post.requestBody).properties.data.properties.rid,
    ],
    ['fieldCodes is gone', (it) => delete it.components.schemas.Problem.properties.fieldCodes],
  ])('reports that %s', (expected, change) => {
    expect(breaksAfter(change)).toContainEqual(expect.stringContaining(expected));
  });

  test('allows new calls, fields and values, and inputs that become optional', () => {
    const breaks = breaksAfter((it) => {
      it.paths['/v5/new'] = it.paths['/v4/me'];
      form(it).properties.nickname = { type: 'string' };
      form(it).required.pop();
      need(it).properties.ward = { type: 'string' };
      need(it).required.push('ward');
      need(it).properties.status.enum.push('paused');
    });
    expect(breaks).toEqual([]);
  });
});

describe('the comparison of commands, settings and events', () => {
  const released = read('v1/surface.json');
  const backup = (it: any) => it.commands.backup;
  const issued = (it: any) => it.events['certificate.issued'];

  test.each<[string, Change]>([
    ['command keys rotate is gone', (it) => delete it.commands['keys rotate']],
    ['--without-key is gone', (it) => delete backup(it).flags['--without-key']],
    ['--without-key has changed', (it) => (backup(it).flags['--without-key'].takesValue = true)],
    ['--to is now required', (it) => (backup(it).flags['--to'] = { required: true })],
    ['<file> is gone', (it) => backup(it).arguments.pop()],
    ['<email> is now required', (it) => (it.commands.doctor.arguments[0].required = true)],
    ['setting DATA_DIR is gone', (it) => delete it.settings.properties.DATA_DIR],
    ['setting TEAM_INBOX is now required', (it) => it.settings.required.push('TEAM_INBOX')],
    ['LOG_LEVEL has lost the value debug', (it) => it.settings.properties.LOG_LEVEL.enum.pop()],
    ['event message.received is gone', (it) => delete it.events['message.received']],
    ['has left the topic of certificate', (it) => (issued(it).publisher = 'request')],
    ['certificate.issued donor is gone', (it) => delete issued(it).data.properties.donor],
    ['certificate.issued size is now required', (it) => issued(it).data.required.push('size')],
  ])('reports that %s', (expected, change) => {
    const changed = structuredClone(released);
    change(changed);
    expect(surfaceBreaks(released, changed)).toEqual([expect.stringContaining(expected)]);
  });
});
