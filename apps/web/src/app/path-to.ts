import { storedSession } from '../session/session-storage';
import { PATHS, type PathName } from './paths';

type ParamsOf<Path> = Path extends `${string}:${infer Name}/${infer Rest}`
  ? Name | ParamsOf<Rest>
  : Path extends `${string}:${infer Name}`
    ? Name
    : never;

type Asked<Name extends PathName> = Exclude<ParamsOf<(typeof PATHS)[Name]>, 'uid'>;

/** Stands for the user id in the links of someone who is not signed in. */
const VISITOR = 'visitor';

/** The address of a screen. The member's own id fills `:uid`. */
export function pathTo<Name extends PathName>(
  name: Name,
  ...[params]: [Asked<Name>] extends [never] ? [] : [Record<Asked<Name>, string>]
): string {
  const values: Record<string, string> = { uid: storedSession()?.uid ?? VISITOR, ...params };
  return PATHS[name].replace(/:(\w+)/g, (_, key: string) => encodeURIComponent(values[key] ?? ''));
}
