import { expect, it } from '@jest/globals';
import { toHttp } from './to-http';

it('puts a GET call’s fields in its path and query, and the session in a header', () => {
  const route = { method: 'GET', path: '/v4/things/{id}', credential: 'bearer' } as const;
  expect(toHttp(route, { id: 'a/b', q: 'St. John & Co', limit: 5, city: '' }, 'secret')).toEqual({
    method: 'GET',
    url: '/v4/things/a%2Fb?q=St.+John+%26+Co&limit=5',
    headers: { Authorization: 'Bearer secret' },
  });
});

it('sends null and false, which mean something, and leaves out what is blank', () => {
  const route = { method: 'POST', path: '/v1/x', credential: 'cookie' } as const;
  const { body } = toHttp(route, { until: null, on: false, note: '', day: undefined }, 'secret');
  expect(JSON.parse(body as string)).toEqual({ cookie: 'secret', until: null, on: false });
});

it('sends a call with a file as multipart, the session first', () => {
  const route = { method: 'POST', path: '/v2/x', credential: 'userCookie' } as const;
  const { body } = toHttp(route, { form: new File(['x'], 'x.pdf'), units: 2 }, 'secret');
  expect([...(body as FormData).keys()]).toEqual(['userCookie', 'form', 'units']);
});

it('keeps the session out of a call that takes none', () => {
  const request = toHttp({ method: 'POST', path: '/v1/pcc' }, { cookie: 'token' }, 'secret');
  expect(JSON.stringify(request)).not.toContain('secret');
});
