import type { CallRoute } from './call-route';

export interface HttpRequest {
  method: string;
  url: string;
  headers: Record<string, string>;
  body?: string | FormData;
}

const asText = (value: unknown): string =>
  typeof value === 'string' ? value : JSON.stringify(value);

/** Spreads a call's fields over the path, the query and the body. A blank field is not sent. */
export function toHttp(
  route: Omit<CallRoute, 'seconds'>,
  input: object,
  session?: string,
): HttpRequest {
  const { method, credential } = route;
  const headers: Record<string, string> = {};
  const fields = new Map<string, unknown>();
  if (session && credential === 'bearer') headers.Authorization = `Bearer ${session}`;
  else if (session && credential) fields.set(credential, session);
  for (const [name, value] of Object.entries(input)) {
    if (value !== undefined && value !== '') fields.set(name, value);
  }

  const url = route.path.replace(/\{(\w+)\}/g, (_, name: string) => {
    const value = asText(fields.get(name));
    fields.delete(name);
    return encodeURIComponent(value);
  });
  const present = [...fields].filter(([, value]) => value !== null);

  if (method === 'GET' || fields.size === 0) {
    const query = new URLSearchParams(present.map(([name, value]) => [name, asText(value)]));
    return { method, headers, url: present.length > 0 ? `${url}?${query.toString()}` : url };
  }
  if (present.some(([, value]) => value instanceof Blob)) {
    const body = new FormData();
    for (const [name, value] of present)
      body.set(name, value instanceof Blob ? value : asText(value));
    return { method, url, headers, body };
  }
  headers['Content-Type'] = 'application/json';
  return { method, url, headers, body: JSON.stringify(Object.fromEntries(fields)) };
}
