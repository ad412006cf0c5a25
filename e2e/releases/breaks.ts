// Each function lists what a program written against `old` would miss in `now`.

type Json = Record<string, any>;
/** An input may come to accept more, and an output may come to promise more. */
type Direction = 'input' | 'output';

const LOWER_BOUNDS = ['minimum', 'exclusiveMinimum', 'minLength', 'minItems'];
const UPPER_BOUNDS = ['maximum', 'exclusiveMaximum', 'maxLength', 'maxItems'];
/** For each level of access, those that let in the same callers and more. */
const WIDER_ACCESS: Record<string, string[]> = {
  anyone: ['anyoneOrMember'],
  member: ['memberOrKey', 'anyoneOrMember'],
  key: ['memberOrKey'],
  admin: ['member', 'memberOrKey'],
};

const when = (isBroken: unknown, text: string) => (isBroken ? [text] : []);

/** Compares the entries that both have, and reports those that have gone. */
function eachKept(
  old: Json = {},
  now: Json = {},
  at: string,
  compare: (old: any, now: any, at: string) => string[],
) {
  return Object.entries(old).flatMap(([name, value]) =>
    name in now ? compare(value, now[name], `${at} ${name}`) : [`${at} ${name} is gone`],
  );
}

function variantsOf(schema: Json): Json[] {
  const variants = schema.anyOf ?? schema.oneOf;
  if (variants) return variants.flatMap(variantsOf);
  return Array.isArray(schema.type) ? schema.type.map((type) => ({ ...schema, type })) : [schema];
}

/** An input's choices are read in any letter case, so they stand in its description. */
const valuesOf = (schema: Json): unknown[] | undefined =>
  'const' in schema ? [schema.const] : (schema.enum ?? choicesIn(schema));

const choicesIn = ({ description = '' }: Json) =>
  /one of: (.+)/.exec(description)?.[1]?.split(', ');

const covers = (wide: Json, narrow: Json) =>
  !wide.type || wide.type === narrow.type || (wide.type === 'number' && narrow.type === 'integer');

function narrowedInput(old: Json, now: Json, at: string) {
  const tighter = [
    ...LOWER_BOUNDS.filter((bound) => now[bound] > (old[bound] ?? -Infinity)),
    ...UPPER_BOUNDS.filter((bound) => now[bound] < (old[bound] ?? Infinity)),
  ];
  return [
    ...tighter.map((bound) => `${at} has a tighter ${bound}`),
    ...when(valuesOf(now) && !valuesOf(old), `${at} now takes only listed values`),
    ...(now.required ?? [])
      .filter((name: string) => !old.required?.includes(name))
      .map((name: string) => `${at} ${name} is now required`),
  ];
}

const weakenedOutput = (old: Json, now: Json, at: string): string[] =>
  (old.required ?? [])
    .filter((name: string) => now.properties?.[name] && !now.required?.includes(name))
    .map((name: string) => `${at} ${name} may now be missing`);

function variantBreaks(old: Json, now: Json, at: string, direction: Direction): string[] {
  const inner = (one: Json, other: Json, where: string) =>
    schemaBreaks(one, other, where, direction);
  return [
    ...(valuesOf(old) ?? [])
      .filter((value) => valuesOf(now)?.includes(value) === false)
      .map((value) => `${at} has lost the value ${value}`),
    ...eachKept(old.properties, now.properties, at, inner),
    ...['items', 'propertyNames', 'additionalProperties']
      .filter((part) => old[part] && now[part])
      .flatMap((part) => inner(old[part], now[part], at)),
    ...(direction === 'input' ? narrowedInput : weakenedOutput)(old, now, at),
  ];
}

function schemaBreaks(old: Json, now: Json, at: string, direction: Direction): string[] {
  const [olds, nows] = [variantsOf(old), variantsOf(now)];
  const fits = (was: Json, is: Json) => (direction === 'input' ? covers(is, was) : covers(was, is));
  const kept = olds.flatMap((was) => {
    const [closest] = nows
      .filter((is) => fits(was, is))
      .map((is) => variantBreaks(was, is, at, direction))
      .sort((one, other) => one.length - other.length);
    return (
      closest ?? when(direction === 'input', `${at} no longer takes ${was.type ?? 'anything'}`)
    );
  });
  const surprises = nows
    .filter((is) => direction === 'output' && !olds.some((was) => fits(was, is)))
    .map((is) => `${at} may now be ${is.type ?? 'anything'}`);
  return [...kept, ...surprises];
}

const contentBreaks = (old: Json = {}, now: Json = {}, at: string, direction: Direction) =>
  eachKept(old.content, now.content, at, (was, is, where) =>
    schemaBreaks(was.schema ?? {}, is.schema ?? {}, where, direction),
  );

function parametersOf({ parameters = [] }: Json): Json {
  const nameOf = (it: Json) => `${it.in} ${it.name}`;
  return {
    properties: Object.fromEntries(parameters.map((it: Json) => [nameOf(it), it.schema])),
    required: parameters.filter((it: Json) => it.required).map(nameOf),
  };
}

const accessOf = ({ description = '' }: Json) => /`(\w+)`/.exec(description)?.[1] ?? 'anyone';

/** These took a file and nothing else, which v1's document left out. */
const ROSTER_CALLS = ['previewRoster', 'importRoster'];
const ROSTER_BODY = {
  content: { 'multipart/form-data': { schema: { type: 'object', required: ['roster'] } } },
};

function operationBreaks(old: Json, now: Json, at: string) {
  const [was, is] = [accessOf(old), accessOf(now)];
  const emptyBody = { content: { 'application/json': { schema: { type: 'object' } } } };
  const noBody = ROSTER_CALLS.includes(old.operationId) ? ROSTER_BODY : emptyBody;
  const needsBody = now.requestBody && !old.requestBody;
  return [
    ...when(old.operationId !== now.operationId, `${at} is no longer named ${old.operationId}`),
    ...when(was !== is && !WIDER_ACCESS[was]?.includes(is), `${at} is now for ${is}, not ${was}`),
    ...schemaBreaks(parametersOf(old), parametersOf(now), at, 'input'),
    ...contentBreaks(needsBody ? noBody : old.requestBody, now.requestBody, at, 'input'),
    ...eachKept(old.responses, now.responses, `${at} reply`, (one, other, where) =>
      contentBreaks(one, other, where, 'output'),
    ),
  ];
}

/** Both arguments are OpenAPI documents. */
export const apiBreaks = (old: Json, now: Json) => [
  ...eachKept(old.paths, now.paths, 'call', (was, is, at) =>
    eachKept(was, is, at, operationBreaks),
  ),
  ...eachKept(old.webhooks, now.webhooks, 'webhook', (was, is, at) =>
    contentBreaks(was.post.requestBody, is.post.requestBody, at, 'output'),
  ),
  ...eachKept(old.components.schemas, now.components.schemas, 'schema', (was, is, at) =>
    schemaBreaks(was, is, at, 'output'),
  ),
];

const commandBreaks = (old: Json, now: Json, at: string) => [
  ...old.arguments.slice(now.arguments.length).map(({ name }: Json) => `${at} <${name}> is gone`),
  ...now.arguments
    .filter(({ required }: Json, index: number) => required && !old.arguments[index]?.required)
    .map(({ name }: Json) => `${at} <${name}> is now required`),
  ...eachKept(old.flags, now.flags, at, (was, is, where) =>
    when(was.takesValue !== is.takesValue, `${where} has changed whether it takes a value`),
  ),
  ...Object.keys(now.flags)
    .filter((flag) => now.flags[flag].required && !old.flags[flag]?.required)
    .map((flag) => `${at} ${flag} is now required`),
];

/** An event is an output for its consumers, and an input when an old one still waits in an outbox. */
const eventBreaks = (old: Json, now: Json, at: string) => [
  ...when(old.publisher !== now.publisher, `${at} has left the topic of ${old.publisher}`),
  ...new Set([
    ...schemaBreaks(old.data, now.data, at, 'input'),
    ...schemaBreaks(old.data, now.data, at, 'output'),
  ]),
];

/** Both arguments are as `currentSurface` answers. */
export const surfaceBreaks = (old: Json, now: Json) => [
  ...eachKept(old.commands, now.commands, 'command', commandBreaks),
  ...schemaBreaks(old.settings, now.settings, 'setting', 'input'),
  ...eachKept(old.events, now.events, 'event', eventBreaks),
];
