import { Injectable } from '@nestjs/common';
import { Problem } from '@veersetu/platform/calls/problem';
import { SecurityLog, type Particulars } from '@veersetu/platform/logs/security-log';

/** Tries at showing who one is. Some refusals leave as HTTP 200, so the gateway cannot log them. */
@Injectable()
export class FailedAttemptLogger {
  constructor(private readonly securityLog: SecurityLog) {}

  /** Logs the refusal that `judge` throws, if it does. */
  async watch<T>(
    failure: 'sign-in-failed' | 'proof-failed',
    attempt: Particulars,
    judge: () => Promise<T>,
  ): Promise<T> {
    try {
      return await judge();
    } catch (error) {
      if (error instanceof Problem) {
        const [why = error.code] = Object.values(error.fields ?? {});
        this.securityLog.note(failure, { ...attempt, why });
      }
      throw error;
    }
  }
}
