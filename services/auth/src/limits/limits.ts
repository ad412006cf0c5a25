import { RESET_LINK_LIFETIME, SIGN_IN_CODE } from '@veersetu/domain/accounts/limits';
import { DAY, HOUR, MINUTE } from '@veersetu/domain/time/durations';

const aDay = (max: number) => ({ max, period: DAY }) as const;

/** How long a browser or a network stays known after a member's last sign-in from it. */
export const KNOWN_FOR = 90 * DAY;

export const WRONG_PASSWORDS = {
  /** For one name, from one place. */
  burst: { max: 8, period: 15 * MINUTE },
  daily: aDay(20),
  /** For one name, from all unknown places. More than one place can use, even over two periods. */
  strangers: aDay(50),
  /** For all names, from one network. */
  network: { max: 600, period: HOUR },
} as const;

export const RESETS = {
  /** For one name, from one place. */
  asked: aDay(10),
  mailedAtOnce: aDay(5),
  /** Past those. The wait is shorter than a link's life, so the owner always holds one that works. */
  mailedInTurn: { max: 1, period: RESET_LINK_LIFETIME - 5 * MINUTE },
} as const;

export const CODES = {
  hourly: { max: SIGN_IN_CODE.maxPerHour, period: HOUR },
  /** To one inbox or number, from one place. */
  daily: aDay(10),
  /** To one inbox or number, from all unknown places. */
  strangers: aDay(20),
  /** By SMS from one network, to any numbers. A code that gets used is given back. */
  unusedHourly: { max: 50, period: HOUR },
  unusedDaily: aDay(150),
} as const;

/** At the birth date or the name that an idle number is asked for. */
export const IDLE_NUMBER_TRIES = { max: 5, period: 30 * DAY } as const;

export const EMAIL_CHANGES = { byMember: aDay(10), toInbox: aDay(5) } as const;
