import {
  PROBLEMS,
  type ProblemBody,
  type ProblemCode,
  type ProblemDetails,
} from '@veersetu/contracts/problems';
import { REASONS, type FieldReasons, type Reason } from '@veersetu/contracts/reasons';
import { isMongoUnreachable } from '../mongo/errors.js';

interface Particulars {
  message?: string;
  fields?: FieldReasons;
  details?: ProblemDetails;
  retryAfterMs?: number;
  cause?: unknown;
}

/** A refusal. Thrown anywhere in a call, it becomes the reply, and rolls a transaction back. */
export class Problem extends Error {
  readonly fields?: FieldReasons;
  readonly retryAfterMs?: number;
  readonly details?: ProblemDetails;

  constructor(
    readonly code: ProblemCode,
    { message = PROBLEMS[code].message, fields, details, retryAfterMs, cause }: Particulars = {},
  ) {
    super(message, { cause });
    this.fields = fields;
    this.details = details;
    this.retryAfterMs = retryAfterMs;
  }

  static from(error: unknown): Problem {
    if (error instanceof Problem) return error;
    return new Problem(isMongoUnreachable(error) ? 'UNAVAILABLE' : 'INTERNAL', { cause: error });
  }

  get status(): number {
    return PROBLEMS[this.code].status;
  }

  get body(): ProblemBody {
    const { code, message, fields, details } = this;
    if (!fields) return { code, message, ...details };
    const texts = Object.entries(fields).map(([name, reason]) => {
      const [range, choices] = [details?.ranges?.[name], details?.choices?.[name]];
      if (choices && reason === 'choice')
        return [name, `${REASONS.choice} Use one of: ${choices.join(', ')}.`] as const;
      return [
        name,
        range ? `This must be a whole number from ${range.min} to ${range.max}.` : REASONS[reason],
      ] as const;
    });
    return { code, message, fields: Object.fromEntries(texts), fieldCodes: fields, ...details };
  }
}

export const badField = (name: string, reason: Reason): Problem =>
  new Problem('INVALID_INPUT', { fields: { [name]: reason } });

export const unknownRoute = (): Problem =>
  new Problem('NOT_FOUND', { details: { unknownRoute: true } });

/** Whether a part that the work needs is away, so that the work itself is not at fault. */
export const isOutage = (error: unknown): boolean => Problem.from(error).code === 'UNAVAILABLE';

export function found<T>(value: T): NonNullable<T> {
  if (value == null) throw new Problem('NOT_FOUND');
  return value;
}

/** For `.catch`: turns "not found" into null, and lets any other failure through. */
export function notFoundAsNull(error: unknown): null {
  if (error instanceof Problem && error.code === 'NOT_FOUND') return null;
  throw error;
}
