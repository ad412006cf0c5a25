import { mayBeBombay, type Blood } from '@veersetu/domain/blood/bombay';
import { badField } from '@veersetu/platform/calls/problem';

/** Refused rather than dropped: one of the two answers is wrong, and only the family knows which. */
export function checkBombay({ bloodGroup, bombay }: Blood): void {
  if (bombay && !mayBeBombay(bloodGroup)) throw badField('bombay', 'bombayIsO');
}
