import type { PublicCall } from '@veersetu/contracts/call';
import { calls, type PublicCallName, type Reply } from '@veersetu/contracts/calls';
import type { ProblemBody } from '@veersetu/contracts/problems';
import type { TestFile } from './files.js';

export type Fields = Record<string, unknown>;

export interface Response<N extends PublicCallName> {
  status: number;
  headers: Headers;
  bytes: Buffer;
  /** Empty unless the reply is JSON. */
  body: Reply<N> & Partial<ProblemBody<string>>;
}

function formOf(fields: Fields, name: string, file: TestFile): FormData {
  const form = new FormData();
  // The file goes first: the session must be found wherever it stands.
  form.append(name, new Blob([new Uint8Array(file.bytes)]), file.name);
  for (const [field, value] of Object.entries(fields)) {
    if (value !== undefined)
      form.append(field, typeof value === 'string' ? value : JSON.stringify(value));
  }
  return form;
}

/** Calls the gateway over HTTP, as the web app or an integrator would. */
export class Client {
  constructor(
    readonly url: string,
    /** A session or an API key. */
    public credential?: string,
    private readonly headers: Record<string, string> = {},
  ) {}

  with(headers: Record<string, string>): Client {
    return new Client(this.url, this.credential, { ...this.headers, ...headers });
  }

  async send<N extends PublicCallName>(
    name: N,
    input: Fields = {},
    file?: TestFile,
  ): Promise<Response<N>> {
    const call: PublicCall = calls[name];
    const fields = new Map(Object.entries(input).filter(([, value]) => value !== undefined));
    const url = new URL(this.url);
    url.pathname = call.path.replace(/\{(\w+)\}/g, (_, field: string) => {
      const value = String(fields.get(field));
      fields.delete(field);
      return encodeURIComponent(value);
    });

    const headers = new Headers(this.headers);
    if (this.credential && call.style === 'resource') {
      headers.set('authorization', `Bearer ${this.credential}`);
    } else if (this.credential && call.style === 'message' && call.access !== 'anyone') {
      fields.set(call.sessionField ?? 'cookie', this.credential);
    }

    let body: FormData | string | undefined;
    if (call.method === 'GET') {
      for (const [field, value] of fields) url.searchParams.set(field, String(value));
    } else if (file && call.upload) {
      body = formOf(Object.fromEntries(fields), call.upload.field, file);
    } else {
      headers.set('content-type', 'application/json');
      body = JSON.stringify(Object.fromEntries(fields));
    }

    const reply = await fetch(url, { method: call.method, headers, body });
    const bytes = Buffer.from(await reply.arrayBuffer());
    const isJson = reply.headers.get('content-type')?.includes('json');
    const parsed = JSON.parse(isJson ? bytes.toString() : '{}') as Response<N>['body'];
    return { status: reply.status, headers: reply.headers, bytes, body: parsed };
  }

  /** Answers the body, and throws unless the status is 2xx. */
  async call<N extends PublicCallName>(
    name: N,
    input?: Fields,
    file?: TestFile,
  ): Promise<Response<N>['body']> {
    const { status, body } = await this.send(name, input, file);
    if (status >= 300) throw new Error(`${name} answered ${status}: ${JSON.stringify(body)}`);
    return body;
  }
}

/** Narrows a message call's reply to one outcome, and throws if it is another. */
export function expectCode<Body extends { code?: string }, const Code extends string>(
  body: Body,
  code: Code,
): Body & { code: Code } {
  if (body.code !== code) throw new Error(`Expected ${code}, and got ${JSON.stringify(body)}`);
  return body as Body & { code: Code };
}
