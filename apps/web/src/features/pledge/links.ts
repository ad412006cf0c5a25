import { pathTo } from '../../app/path-to';

/** The page for the other answer, as the same donor. */
export const answerPath = (page: 'accept' | 'decline', rid: string, token?: string): string =>
  pathTo(page, { rid }) + (token ? `?${new URLSearchParams({ t: token }).toString()}` : '');
