import type { ReactNode } from 'react';
import { Navigate, useSearchParams } from 'react-router-dom';

/** Only a path of this site. */
const OWN_PATH = /^[\w-]+(\/[\w-]+)*$/;

/** Links in an SMS come here, since carriers let only the part after a link's `?` vary. */
export default function GoPage(): ReactNode {
  const path = useSearchParams()[0].get('p') ?? '';
  return <Navigate to={OWN_PATH.test(path) ? `/${path}` : '/'} replace />;
}
