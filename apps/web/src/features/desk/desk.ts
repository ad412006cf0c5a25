import type { AttendeeView } from '@veersetu/contracts/calls/camp-desk';
import type { Gift } from '@veersetu/domain/blood/components';
import type { ReactNode } from 'react';
import type { Sent } from '../../api/call-types';

export type WalkIn = Omit<Sent<'addWalkIn'>, 'campId'>;
export type Given = Omit<Sent<'confirmCampDonation'>, 'campId' | 'id'>;

/** What a camp's desk and a centre's counter do differently. The list and its dialogs are the same. */
export interface Desk<Person extends AttendeeView> {
  wording?: 'counter';
  open: boolean;
  /** The reader may confirm donations. */
  organizes: boolean;
  /** Without it, nobody can be added or checked in. */
  add?: (walkIn: WalkIn) => Promise<Person>;
  edit: (person: Person, changes: Partial<WalkIn> & { isMember?: boolean }) => Promise<unknown>;
  checkIn: (person: Person) => Promise<unknown>;
  /** Answers the row, if it stays on the list. */
  undo: (person: Person) => Promise<object>;
  confirm: (person: Person, given: Given) => Promise<unknown>;
  /** Their donation can be confirmed though nobody checked them in. */
  mayHaveGiven?: (person: Person) => boolean;
  giftOf?: (person: Person) => Gift;
  /** More about a person, and more buttons for them. */
  notes?: (person: Person) => ReactNode;
  actions?: (person: Person) => ReactNode;
}
