import type { Reply } from '@veersetu/contracts/calls';
import type { Confirmer } from '@veersetu/contracts/calls/donors';
import type { Gift } from '@veersetu/domain/blood/components';
import { comparable } from '@veersetu/domain/input/text';
import { renamed, type SiteName } from '@veersetu/domain/site/site-name';
import { INDIA_TIME_ZONE, startOf } from '@veersetu/domain/time/days';

export type CertifiedDonation = Pick<
  Reply<'describeDonation'>,
  'vid' | 'donorName' | 'date' | 'gift' | 'place' | 'city' | 'confirmer'
>;

const GIFTS: Record<Gift, string> = {
  wholeBlood: 'whole blood',
  doubleRedCells: 'double red cells',
  platelets: 'platelets',
  plasma: 'plasma',
};

const CONFIRMERS: Record<Confirmer['role'], string> = {
  requester: 'The person who asked for the blood',
  administrator: 'An administrator of VeerSetu',
  partner: 'A partner organization',
  organizer: 'The organizer of the camp',
};

const longDate = new Intl.DateTimeFormat('en-IN', { dateStyle: 'long', timeZone: INDIA_TIME_ZONE });

/**
 * The text of each element of the blank certificate, by its id. The blood group is
 * left out: it is mostly self-declared, and a certificate would pass for proof of it.
 */
export function certificateText(
  donation: CertifiedDonation,
  site: SiteName,
): Record<string, string> {
  const { city, confirmer, place } = donation;
  return {
    site: site.en,
    name: donation.donorName,
    gift: GIFTS[donation.gift],
    date: longDate.format(startOf(donation.date)),
    place: comparable(place).endsWith(comparable(city)) ? place : `${place}, ${city}`,
    confirmer: confirmer.organization ?? renamed(CONFIRMERS[confirmer.role], site),
    vid: donation.vid,
  };
}
