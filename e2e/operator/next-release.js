// Loaded before a built app, this makes it a build of an imagined next release: requests have a new
// field, `request` serves a new call and publishes a new event, and `partner` handles that event.
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';

const main = process.argv[1] ?? '';
/** @param {string} name A package, or a file of the app, as the app itself would find it. */
const load = (name) => import(pathToFileURL(createRequire(main).resolve(name)).href);

await load('reflect-metadata');
const { Controller, Inject } = await load('@nestjs/common');
const { getConnectionToken, getModelToken } = await load('@nestjs/mongoose');
const { allCalls, calls } = await load('@veersetu/contracts/calls');
const { eventTypes } = await load('@veersetu/contracts/events');

const byRid = calls.describeRequest.input;
calls.thankDonors = { ...calls.describeRequest, output: byRid };
allCalls.push(['thankDonors', calls.thankDonors]);
eventTypes.set('request.thanked', { publisher: 'request', schema: byRid });

/**
 * @param {object} module The feature module that gets the controller.
 * @param {new (...args: never[]) => object} controller
 * @param {unknown[]} injected
 * @param {MethodDecorator} decorate Is applied to its method `handle`.
 */
function addController(module, controller, injected, decorate) {
  const { prototype } = controller;
  decorate(prototype, 'handle', Object.getOwnPropertyDescriptor(prototype, 'handle') ?? {});
  injected.forEach((token, index) => Inject(token)(controller, undefined, index));
  Controller()(controller);
  Reflect.getMetadata('controllers', module).push(controller);
}

if (dirname(main).endsWith(join('request', 'dist'))) {
  const { requestModel } = await load('./requests/request.schema.js');
  const { RequestsModule } = await load('./requests/requests.module.js');
  const { Handles } = await load('@veersetu/platform/calls/handles');
  const { Outbox } = await load('@veersetu/platform/events/outbox');
  requestModel.schema.add({ thanked: Boolean });

  class ThanksController {
    constructor(requests, outbox) {
      Object.assign(this, { requests, outbox });
    }

    async handle({ input }) {
      await this.requests.updateOne({ _id: input.rid }, { thanked: true });
      await this.outbox.add('request.thanked', input.rid, input);
      return input;
    }
  }
  addController(
    RequestsModule,
    ThanksController,
    [getModelToken(requestModel.name), Outbox],
    Handles('thankDonors'),
  );
} else {
  const { PartnersModule } = await load('./partners/partners.module.js');
  const { OnEvent } = await load('@veersetu/platform/events/on-event');

  class ThanksController {
    constructor(connection) {
      this.thanks = connection.collection('thanks');
    }

    async handle({ data }) {
      await this.thanks.updateOne({ _id: data.rid }, { $set: data }, { upsert: true });
    }
  }
  addController(
    PartnersModule,
    ThanksController,
    [getConnectionToken()],
    OnEvent('request.thanked'),
  );
}
