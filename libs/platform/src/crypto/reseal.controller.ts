import { Controller, type Type } from '@nestjs/common';
import type { ServiceName } from '@veersetu/contracts/call';
import { Handles, type Answer, type Incoming } from '../calls/handles.js';
import { Resealer } from './resealer.js';

type Reseal = `${ServiceName}Reseal`;

/** How `veersetu keys rotate` reaches one service. The call is named after the service. */
export function resealController(service: ServiceName): Type {
  @Controller()
  class ResealController {
    constructor(private readonly resealer: Resealer) {}

    @Handles<Reseal>(`${service}Reseal`)
    reseal({ input }: Incoming<Reseal>): Answer<Reseal> {
      return this.resealer.batch(input.from);
    }
  }
  return ResealController;
}
