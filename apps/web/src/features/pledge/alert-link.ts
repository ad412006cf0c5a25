import type { Params } from 'react-router-dom';

/** What the accept page's address says, in any of its forms. */
export const alertLinkOf = (
  params: Params,
  search: URLSearchParams,
): { rid?: string; token?: string } => ({
  rid: params.rid ?? search.get('r') ?? undefined,
  token: search.get('t') ?? undefined,
});
