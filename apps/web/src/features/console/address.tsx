import type { ReactNode } from 'react';

/** An e-mail address that wraps at its @ rather than in the middle of a word. */
export function Address({ email }: { email: string }): ReactNode {
  const [name, host] = email.split('@');
  return (
    <>
      {name}
      <wbr />@{host}
    </>
  );
}
