import { applyDecorators, Catch, UseFilters, type ExceptionFilter } from '@nestjs/common';
import { EventPattern } from '@nestjs/microservices';
import type { Event, EventType } from '@veersetu/contracts/events';
import { throwError, type Observable } from 'rxjs';

/** Nest would replace a handler's error with a bare "Internal server error". */
@Catch()
class KeepError implements ExceptionFilter {
  catch(error: unknown): Observable<never> {
    return throwError(() => error);
  }
}

type HandlerDecorator<T extends EventType> = <Handler extends (event: Event<T>) => Promise<void>>(
  target: object,
  key: string,
  descriptor: TypedPropertyDescriptor<Handler>,
) => void;

/**
 * `@EventPattern`, typed by the table of events. A handler may see an event twice, and one that
 * failed is tried again after later ones, so it must be repeatable and ignore what is outdated.
 */
export const OnEvent = <T extends EventType>(...types: T[]): HandlerDecorator<T> =>
  applyDecorators(EventPattern<string[]>(types), UseFilters(new KeepError()));
