// A step as a card stores it: its JSON, with "~" and a letter for each common phrase, and "~0;" for the id of the cast's
// first member. Any JSON comes back as it was. JSON that has few of the phrases is only longer.

const CODES = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ!#$%&()*+,-./:<=>?@[]^_{|}";

/** A stored format: add to the end, and never change or move one. Of two that begin alike, the first is tried first. */
export const PHRASES = [
  "~",
  '{"id":"',
  '","sender":"',
  '","serial":',
  ',"audience":null,"events":[{"type":"',
  '},{"type":"',
  'deed","deed":"',
  '","who":"',
  '","targets":["',
  '"],"item":{"name":"',
  '","img":"systems/embate/icons/',
  'roll","roll":{"purpose":"',
  '","by":"',
  '","dice":[{"count":',
  ',"faces":',
  ',"results":[',
  ']}],"terms":[',
  '{"kind":"attribute","source":"',
  '{"kind":"',
  '","source":"',
  '","value":',
  '}],"total":',
  '},"main":true',
  ',"main":false',
  '","seat":"Combat.',
  ".Combatant.",
  '","round":',
  ',"spent":{"points":',
  ',"actions":',
  ',"moves":',
  ',"dodges":',
  ',"deeds":[',
  '],"carried":{"points":',
  '},"refund":false',
  '","range":{"zone":"',
  '","distance":',
  ',"units":"',
  '","unknownUnits":false},"named":',
  'contest","target":{"purpose":"dodge',
  '},"attacker":{"purpose":"accuracy',
  '},"won":',
  '","result":"',
  '","total":',
  ',"against":',
  ',"amount":',
  ',"from":',
  ',"to":',
  '","by":',
  "attack",
  "defense",
  "outcome",
  "spent",
  "false",
  '","token":"Scene.',
  ',"elevation":',
  '},"walked":true',
  ',"cause":{"kind":"',
  '","name":"',
  '","holder":"',
  ',"effect":{"id":"',
  ',"rounds":',
  ',"bonuses":{',
  ',"status":',
  ',"start":{"combat":"',
  '","rank":{"lead":',
  ',"initiative":',
  ',"tiebreak":',
  ',"band":null',
  '":"',
  '","',
];

/** No uuid is longer. A player can write any cast on a card of her own, and must not make it unpack to gigabytes. */
const LONGEST_ID = 200;

const PHRASE_BY_CODE = new Map(PHRASES.map((phrase, index) => [`~${CODES[index]}`, phrase]));

/** `ids` are the cast's, in its order. A blank one is not used. */
export function pack(step: object, ids: string[]): string {
  const codes = new Map<string, string>();
  for (const [index, id] of ids.entries()) if (id && id.length <= LONGEST_ID) codes.set(id, `~${index};`);
  for (const [code, phrase] of PHRASE_BY_CODE) codes.set(phrase, code);
  const pattern = [...codes.keys()].map((phrase) => phrase.replaceAll(/\W/g, "\\$&")).join("|");
  return JSON.stringify(step).replaceAll(new RegExp(pattern, "g"), (phrase) => codes.get(phrase) ?? phrase);
}

/** Throws on a text that `pack` did not make. */
export function unpack(text: string, ids: string[]): unknown {
  const phraseOf = (code: string, member?: string): string =>
    (member ? ids[Number(member)]?.slice(0, LONGEST_ID) : PHRASE_BY_CODE.get(code)) ?? "";
  return JSON.parse(text.replaceAll(/~(?:(\d+);|.)/g, phraseOf));
}
