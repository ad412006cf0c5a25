import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { SEARCH_RADIUS_KM } from '@veersetu/domain/matching/limits';
import { distanceKm } from '@veersetu/domain/places/distance';
import type { Place } from '@veersetu/domain/places/directory';
import { loadPlaces } from '@veersetu/directories/load-places';

export interface Town {
  pincode: string;
  city: string;
}

const APART_KM = 2.3 * SEARCH_RADIUS_KM;

/**
 * Each call gives a real pincode out of reach of those before, so that tests can share a system.
 * With `file`, that holds for the processes which follow this one too.
 */
export function townSource(file?: string): () => Town {
  const taken = JSON.parse(file && existsSync(file) ? readFileSync(file, 'utf8') : '[]') as Place[];
  return () => {
    const place = loadPlaces().places.find(
      (it) => it.pincode.endsWith('01') && taken.every((other) => distanceKm(it, other) > APART_KM),
    );
    if (!place) throw new Error('India has run out of towns. Split this test file.');
    taken.push(place);
    if (file) writeFileSync(file, JSON.stringify(taken));
    return { pincode: place.pincode, city: place.district };
  };
}

/** For a process that tests one system only. */
export const nextTown = townSource(process.env.TOWNS_FILE);

/** The nearest pincode that is at least this far from the town. */
export function beyond(town: Town, km: number): Town {
  const near = loadPlaces().within(town.pincode, APART_KM);
  const pincode = near.find((it) => it.km >= km)?.pincode;
  if (!pincode) throw new Error(`No pincode lies ${km} km from ${town.pincode}.`);
  return { pincode, city: 'Elsewhere' };
}
