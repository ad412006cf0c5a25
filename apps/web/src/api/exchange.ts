import { SECOND } from '@veersetu/domain/time/durations';
import { TIMINGS } from '../app/timings';
import { CallError, NO_REPLY, type Failure } from './failure';
import type { HttpRequest } from './to-http';

const UNAVAILABLE: Failure = { status: 503, code: 'UNAVAILABLE' };

/** XMLHttpRequest, because fetch cannot report how much of an upload has gone. */
function transmit(request: HttpRequest, stallMs: number, onUpload?: (percent: number) => void) {
  return new Promise<XMLHttpRequest>((resolve, reject) => {
    const xhr = new XMLHttpRequest();

    let stall: ReturnType<typeof setTimeout> | undefined;
    const moved = (): void => {
      clearTimeout(stall);
      stall = setTimeout(() => xhr.abort(), stallMs);
    };
    xhr.open(request.method, request.url);
    xhr.responseType = 'blob';
    for (const [name, value] of Object.entries(request.headers)) xhr.setRequestHeader(name, value);
    xhr.onprogress = moved;
    xhr.upload.onprogress = ({ loaded, total }) => {
      moved();
      if (request.body instanceof FormData) onUpload?.(Math.round((100 * loaded) / total));
    };
    xhr.onloadend = () => {
      clearTimeout(stall);
      if (xhr.status === 0) reject(new CallError(NO_REPLY));
      else resolve(xhr);
    };
    moved();
    xhr.send(request.body);
  });
}

/** Resolves with the reply's JSON or file. Throws a `CallError` for an error status or a bad field. */
export async function exchange(
  request: HttpRequest,
  seconds: number,
  onUpload?: (percent: number) => void,
): Promise<unknown> {
  const xhr = await transmit(request, seconds * SECOND + TIMINGS.callStall, onUpload);
  const { status } = xhr;
  const content = xhr.response as Blob;
  const succeeded = status < 300;

  if (!content.type.includes('json')) {
    // A page in place of a reply comes from a proxy or from a Wi-Fi network's sign-in.
    if (succeeded && !content.type.includes('html')) return content;
    throw new CallError(status === 413 ? { status, code: 'TOO_LARGE' } : UNAVAILABLE);
  }
  const body = JSON.parse(await content.text()) as Partial<Failure>;
  if (succeeded && !body.fieldCodes) return body;
  // During an upgrade, this page may be newer than the replica that answers.
  if (body.unknownRoute) throw new CallError(UNAVAILABLE);
  const waitMs = Number(xhr.getResponseHeader('retry-after')) * SECOND || undefined;
  throw new CallError({ code: 'INTERNAL', ...body, status, waitMs });
}
