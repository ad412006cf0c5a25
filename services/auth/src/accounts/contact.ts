import { badField } from '@veersetu/platform/calls/problem';

/** Where a code can be sent. */
export type Contact = { email: string } | { phone: string };

export function contactIn({ email, phone }: { email?: string; phone?: string }): Contact {
  if (email) return { email };
  if (phone) return { phone };
  throw badField('email', 'required');
}
