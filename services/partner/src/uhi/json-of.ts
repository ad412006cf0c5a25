import { z } from 'zod';

/** A text that holds JSON of this shape. */
export const jsonOf = <Output>(shape: z.ZodType<Output>): z.ZodType<Output> =>
  z.preprocess((text: string): unknown => {
    try {
      return JSON.parse(text);
    } catch {
      return undefined;
    }
  }, shape);
