import { loadPlaces } from '@veersetu/directories/load-places';

export function remember<Key, Value>(known: Map<Key, Value>, key: Key, make: () => Value): Value {
  let value = known.get(key);
  if (value === undefined) known.set(key, (value = make()));
  return value;
}

/** The distances between a world's pincodes, worked out once each: a run asks for millions. */
export class Distances {
  private readonly numbers: Map<string, number>;
  private readonly tables = new Map<string, Float64Array>();

  constructor(readonly pincodes: readonly string[]) {
    this.numbers = new Map(pincodes.map((pincode, number) => [pincode, number]));
  }

  numberOf(pincode: string): number {
    return this.numbers.get(pincode) ?? -1;
  }

  /** By the pincodes' numbers. */
  from(hospital: string): Float64Array {
    return remember(this.tables, hospital, () =>
      Float64Array.from(this.pincodes, (pincode) => loadPlaces().kmBetween(hospital, pincode)),
    );
  }

  km(hospital: string, pincode: string): number {
    return this.from(hospital)[this.numberOf(pincode)] ?? Infinity;
  }
}
