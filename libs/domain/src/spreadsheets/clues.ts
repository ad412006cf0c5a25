import { parseBloodGroup } from '../input/blood-group.js';
import { tidyLine } from '../input/text.js';
import {
  findAge,
  findEmail,
  findGift,
  findMobile,
  findSex,
  parseGave,
  readPincode,
} from './cells.js';
import { readDay, readDayAgo, saysNever } from './dates.js';
import type { Meaning, TableKind } from './table.js';

/** How a column gives its meaning away. The patterns are tried on `wordsOfHeader`. */
export interface Clue {
  /** Words that settle it, whatever the values are. */
  says?: RegExp;
  /** Words that count if the values agree. */
  hints?: RegExp;
  /** Words that rule it out. */
  unless?: RegExp;
  /** Words that decide between two such columns. */
  prefers?: RegExp;
  fits: (value: string) => unknown;
  /** Values that are enough with no word, where no other column has the meaning. */
  alone?: (value: string) => unknown;
  /** Several columns may have it, such as a mobile and a WhatsApp number. */
  repeats?: boolean;
}

/** "D.O.B." is "dob", and "Blood_group" and "BloodGroup" are "blood group". */
export const wordsOfHeader = (header: string): string =>
  tidyLine(header)
    .replace(/(?<=[a-z])(?=[A-Z][a-z])/g, ' ')
    .toLowerCase()
    .replace(/['’]s\b|\u093c/g, '')
    .replace(/[^\p{L}\p{M}\p{N}]+/gu, ' ')
    .replace(/(?<=\b[a-z]) (?=[a-z]\b)/g, '')
    .trim();

const anyOf = (...patterns: RegExp[]): RegExp =>
  new RegExp(patterns.map(({ source }) => source).join('|'));

const SOMEONE_ELSE =
  /father|mother|\b(parent|guardian|spouse|husband|wife|kin\b|emergency|refer|patient|doctor|officer|nodal|in ?charge|contact person|coordinator)|पिता|माता|पति/;
const SOME_PLACE = /\b(state|district|city|town|village|place|area|street)|जिल|शहर/;
const SOME_BODY =
  /\b(college|school|institut|compan|organi[sz]|department|dept|course|branch|camp\b|hospital|bank|user|file)/;
const SOME_CODE = /\b(id|code)\b/;
const SURNAME = /sur ?name|(last|family|\bl) ?name|उपनाम/;
const DONATION = /donat|\bgave\b|\bgiven?\b|bled|रक्तदान/.source;
const LATEST = /last|previous\b|recent|date|when|\bon\b|पिछल|अंतिम|आखिरी|तारीख|तिथि/.source;

/** Far enough ahead that no date is in the future: here only the form of a value matters. */
const isDate = (value: string): unknown => readDay(value, 'dayFirst', '2099-12-31');
const isWords = (value: string): boolean => /\p{L}/u.test(value) && !/@|\d{3}/.test(value);
const isCount = (value: string): boolean => /^\d{1,4}(\.\d+)?( ?\p{L}+)?$/u.test(value);
const isDecimal = (value: string): boolean => /^\d\d[.,]\d/.test(value);
const isGroup = (value: string): unknown => parseBloodGroup(value) ?? parseBloodGroup(`${value}+`);
const isAgeAndSex = (value: string): unknown => findAge(value) && findSex(value);
const isSince = (unit: string): RegExp =>
  new RegExp(`^(?!.*\\d)(?=.*${unit})(?=.*(since|ago|last|recency))(?!.*(first|date))`);

const CLUES: Record<Meaning, Clue> = {
  name: {
    says: /name|naam|नाम|^(donor|student|volunteer|member|participant)s?$/,
    unless: anyOf(
      SOMEONE_ELSE,
      SOME_PLACE,
      SOME_BODY,
      /^(donor )?(sur|last|l|family|middle|nick) ?name|उपनाम/,
    ),
    prefers: /donor|full|your|रक्तदाता/,
    fits: isWords,
    alone: (value) => /^[\p{L}\p{M}.]+( [\p{L}\p{M}.]+){1,3}$/u.test(value),
  },
  surname: { says: SURNAME, unless: anyOf(SOMEONE_ELSE, /first|full|with/), fits: isWords },
  phone: {
    says: /phone|mobile|\bmob\b|whats ?app|^contact( ?(no|number))?$|मोबाइल|फोन/,
    hints: /contact|cell|\b(tel|ph|mo)\b|संपर्क|दूरभाष/,
    unless: anyOf(
      SOMEONE_ELSE,
      /fax|ambulance|\bdate|\breg(ister|istration)?\b|\broll|a+dha+r (no|num|card)|^a+dha+r$|account|^(can|may|do|is|are) /,
    ),
    fits: (value) => !value.includes('@') && value.replace(/\P{Nd}/gu, '').length >= 9,
    alone: findMobile,
    repeats: true,
  },
  email: {
    says: /mail\b|mail ?(id|add)|मेल/,
    unless: SOMEONE_ELSE,
    fits: findEmail,
    alone: findEmail,
    repeats: true,
  },
  bloodGroup: {
    says: /blood ?(gr|type)|^(bg|b ?group|group)$|\babo\b|ब्लड ग्रुप|रक्त समूह/,
    hints: /gr(ou)?p|blood|type/,
    unless: SOMEONE_ELSE,
    fits: isGroup,
    alone: parseBloodGroup,
  },
  rh: { hints: /\brh/, fits: (value) => parseBloodGroup(`A${value}`) },
  birthDay: { says: /birth|\bdob\b|born|जन्म/, unless: anyOf(SOMEONE_ELSE, /place/), fits: isDate },
  age: {
    hints: /\bage\b|how old|उम्र|आयु/,
    unless: anyOf(SOMEONE_ELSE, /group|range/),
    fits: findAge,
  },
  sex: {
    says: /\bsex\b|gender|लिंग/,
    hints: /^(gen|mf)$/,
    unless: /\bage\b/,
    fits: findSex,
    alone: (value) => value.length > 3 && findSex(value),
  },
  ageAndSex: {
    says: /\bage\b.*(sex|gender)|(sex|gender).*\bage\b/,
    fits: isAgeAndSex,
    alone: isAgeAndSex,
  },
  lastDonation: {
    says: new RegExp(`^(?=.*(${DONATION}))(?=.*(${LATEST}))|^ldd$`),
    hints: new RegExp(`${DONATION}|last|if yes`),
    unless: anyOf(
      isSince('(month|day)s'),
      /next|first|पहल|कितनी बार|eligib|willing|avail|place|where|venue|type|times|total|number of|name|call|contact|updat|login|tattoo/,
    ),
    fits: (value) => isDate(value) ?? readDayAgo(value, '2099-12-31'),
    repeats: true,
  },
  monthsSinceDonation: {
    says: anyOf(isSince('months'), /^recency/),
    fits: (value) => isCount(value) || saysNever(value),
  },
  daysSinceDonation: { says: isSince('days'), fits: (value) => isCount(value) || saysNever(value) },
  donationCount: {
    hints: new RegExp(
      `^(?=.*(${DONATION}))(?=.*(times|total|count\\b|(number|no) of|how many|कितनी बार|कुल|संख्या))|^(donations|frequency)$`,
    ),
    unless: /\b(days|months|years?|last|ml|volume|will|can)\b/,
    fits: (value) => isCount(value) || saysNever(value),
  },
  firstDonation: {
    hints: new RegExp(`^(?=.*(${DONATION}))(?=.*(first|पहल))|^donor since$`),
    unless: /\b(days|months|years)\b/,
    fits: isDate,
  },
  timestamp: { hints: /time ?stamp|submi|completion time/, fits: isDate },
  donated: {
    says: /donated|^(donation |donor )?(status|result|outcome)$|रक्तदान किया/,
    hints: /status|result|outcome|remark|comment|note|टिप्पणी|स्थिति/,
    unless:
      /before|previous|earlier|last|\bever|times|\bon\b|date|marital|unit|\bml\b|quantity|volume|type|component/,
    prefers: /donat/,
    fits: (value) =>
      parseGave(value) !== undefined || /accept|complet|success|^(fit|ok)$/i.test(value),
    alone: (value) => /donated|defer|reject/i.test(value),
  },
  gift: {
    says: /^component$|^(donation type|type of donation)$/,
    hints: /type|component|product|procedure/,
    unless: /\bbag/,
    fits: findGift,
  },
  date: {
    says: new RegExp(`^(camp )?date$|(?=.*(${DONATION}))(?=.*(date|\\bon\\b))|^(तारीख|दिनांक)$`),
    unless: /last|previous|next|birth/,
    fits: isDate,
  },
  address: {
    says: /address|\baddr\b|पता/,
    unless: anyOf(SOMEONE_ELSE, /mail|web|\bip\b/),
    fits: (value) => /\p{L}/u.test(value),
  },
  city: {
    says: /\b(city|town)|शहर/,
    hints: /place|location|village|नगर/,
    unless: anyOf(SOME_CODE, /birth|donat|work/),
    fits: isWords,
  },
  district: {
    says: /\bdist(rict|t)?\b|\bdistrict|जिला/,
    unless: anyOf(SOME_CODE, /\bsub/),
    fits: isWords,
  },
  state: { says: /\bstate|राज्य/, unless: SOME_CODE, fits: isWords },
  pincode: { says: /\bpin\b|pin ?code|post(al)? ?code|\bzip|पिन/, fits: readPincode },
  lat: { says: /\blat(t?itude)?\b/, fits: isDecimal },
  lon: { says: /\b(lon|lng|long|longitude)\b/, fits: isDecimal },
  category: {
    says: /category|ownership/,
    hints: /type|sector/,
    fits: (value) => /gov|priv|charit|public|trust|red cross/i.test(value),
  },
  components: { says: /component/, fits: isWords },
  apheresis: { says: /a?ph[ae]+resis/, fits: isWords },
  hours: { says: /hours|timing|(service|working|open\w*) time/, fits: (value) => /\d/.test(value) },
};

const NAME_OF_PLACE: Clue = {
  says: /name|नाम|^(blood )?(cent(re|er)|bank|hospital|facility|institution)$|^अस्पताल$/,
  unless: anyOf(SOMEONE_ELSE, SOME_PLACE, /contact|block|taluk/),
  prefers: /cent(re|er)|bank|hospital|facility/,
  fits: isWords,
  alone: (value) => /hospital|blood (bank|cent)|clinic|nursing|अस्पताल/i.test(value),
};

/** In a directory, "location" is a landmark. */
const OF_PLACES: Partial<Record<Meaning, Clue>> = {
  name: NAME_OF_PLACE,
  city: { ...CLUES.city, hints: /place/ },
};

export const clueFor = (meaning: Meaning, kind: TableKind): Clue =>
  (kind.of === 'places' ? OF_PLACES[meaning] : undefined) ?? CLUES[meaning];
