import { CHANNELS } from '@veersetu/domain/matching/channel-plan';
import { ROLES, SEXES } from '@veersetu/domain/accounts/person';
import { LANGUAGES } from '@veersetu/domain/languages/languages';
import { ASKED_GIFTS, COMPONENTS, GIFTS } from '@veersetu/domain/blood/components';
import { BLOOD_GROUPS } from '@veersetu/domain/blood/groups';
import { z } from 'zod';

/** Exact values, as replies and events carry them. What people type is read by `fields`. */
export const id = z.string();
export const day = z.iso.date();
export const time = z.iso.datetime();
export const count = z.int().nonnegative();
export const bloodGroup = z.enum(BLOOD_GROUPS);
export const component = z.enum(COMPONENTS);
export const gift = z.enum(GIFTS);
export const askedGift = z.enum(ASKED_GIFTS);
export const channel = z.enum(CHANNELS);
export const sex = z.enum(SEXES);
export const role = z.enum(ROLES);
export const language = z.enum(LANGUAGES);
export const emailOrEmpty = z.string().describe('Empty for a member who has only a mobile number');
export const nothing = z.object({});

export const pageOf = <Item extends z.ZodType>(
  item: Item,
): z.ZodObject<{ items: z.ZodArray<Item>; total: typeof count }> =>
  z.object({ items: z.array(item), total: count });
