import { soundOf, wordsOf } from '@veersetu/directories/name-index';

/** Words that half of a city's hospitals have in their names. */
const COMMON = new Set(
  wordsOf(
    'the and of for blood bank centre center hospital hospitals hosp clinic nursing home care',
  ).map(soundOf),
);

const soundsOf = (text: string): string[] => wordsOf(text).map(soundOf);

/** A typed hospital shares a word of its own with a centre's name, in any spelling or script, or is its initials. */
export function namesLoosely(
  typed: string,
  { name, city }: { name: string; city: string },
): boolean {
  const ofCity = soundsOf(city);
  const isTelling = (sound: string): boolean =>
    sound.length > 1 && !COMMON.has(sound) && !ofCity.includes(sound);
  const own = soundsOf(name).filter(isTelling);
  const initials = wordsOf(name)
    .flatMap((word) => (COMMON.has(soundOf(word)) ? [] : word[0]))
    .join('');
  return (
    soundsOf(typed).some((sound) => own.includes(sound)) ||
    wordsOf(typed).some((word) => word.length > 2 && initials.startsWith(word))
  );
}
