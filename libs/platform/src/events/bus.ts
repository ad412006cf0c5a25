import type { ServiceName } from '@veersetu/contracts/call';
import type { Envelope } from '@veersetu/contracts/events';

/** Takes a batch of serialized events. If it rejects, the bus delivers the batch again. */
export type Receiver = (messages: readonly string[]) => Promise<void>;

/** One service's connection to the others. Delivery is at least once, and in order for one key. */
export abstract class Bus {
  /** Whether events are arriving now. */
  abstract readonly healthy: boolean;
  /** False once the consumer has stopped even trying. */
  abstract readonly alive: boolean;
  /** How many events wait for this service, by their publisher. */
  abstract lag(): Promise<Record<string, number>>;
  abstract publish(events: readonly Envelope[]): Promise<void>;
  abstract subscribe(publishers: readonly ServiceName[], receive: Receiver): Promise<void>;
  abstract close(): Promise<void>;
}
