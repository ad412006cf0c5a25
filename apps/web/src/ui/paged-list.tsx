import { useEffect, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Query } from '../api/use-call';
import { Button } from './button';
import { Loaded } from './loaded';

export interface Pager {
  /** Spread into the call's input. */
  paging: { limit: number; offset: number };
  turnTo: (offset: number) => void;
}

const PAGE_SIZE = 10;

export function usePager(limit = PAGE_SIZE): Pager {
  const [offset, turnTo] = useState(0);
  return { paging: { limit, offset }, turnTo };
}

interface Props<Item> {
  query: Query<{ items: Item[]; total: number }>;
  pager: Pager;
  empty: ReactNode;
  children: (items: Item[]) => ReactNode;
}

/** A list from the server, with its loading, empty and error states and its way to other pages. */
export function PagedList<Item>({ query, pager, empty, children }: Props<Item>): ReactNode {
  const { t } = useTranslation();
  const { limit, offset } = pager.paging;
  const { turnTo } = pager;
  const count = query.data?.total;
  // The last item of a later page has been closed or removed.
  useEffect(() => {
    if (count !== undefined && offset > 0 && offset >= count)
      turnTo(Math.max(0, Math.ceil(count / limit) - 1) * limit);
  }, [count, offset, limit, turnTo]);

  return (
    <Loaded query={query}>
      {({ items, total }) => (
        <>
          {total === 0 ? empty : children(items)}
          {(total > limit || offset > 0) && (
            <div className="cluster spread">
              <Button
                variant="secondary"
                size="small"
                disabled={offset === 0}
                onClick={() => pager.turnTo(offset - limit)}
              >
                {t('paging.previous')}
              </Button>
              <span className="muted small" role="status">
                {t('paging.range', { from: offset + 1, to: offset + items.length, total })}
              </span>
              <Button
                variant="secondary"
                size="small"
                disabled={offset + limit >= total}
                onClick={() => pager.turnTo(offset + limit)}
              >
                {t('paging.next')}
              </Button>
            </div>
          )}
        </>
      )}
    </Loaded>
  );
}
