import detect from "charset-detector";

/** The encodings that the preview offers. The command takes any that `TextDecoder` knows. */
export const ENCODINGS = ["UTF-8", "UTF-16LE", "UTF-16BE", "Windows-1251", "Windows-1252", "KOI8-R", "IBM866"];

/** The library's recognisers for the scripts of our languages: UTF-8, both UTF-16s, Latin-1 and Windows-1251. */
const RECOGNISERS = detect.DEFAULT_CS_RECOGNIZERS.filter((_, index) => [0, 1, 2, 13, 20].includes(index));
/** The library is sure of UTF-8 only after four accented letters, and a sheet may have just one. */
const REPEATS = 4;

/** The text of a file, or `undefined` if it holds none. Throws a RangeError for an unknown `encoding`. */
export function decode(bytes: Uint8Array, encoding?: string): string | undefined {
  const sample = new Uint8Array(bytes.length * REPEATS).map((_, index) => bytes[index % bytes.length] ?? 0);
  const decoder = new TextDecoder(encoding || detect(sample, RECOGNISERS)[0]?.charsetName);
  // Unless it streams, Node 20 reads Windows-1252 as Latin-1 and loses dashes and curly quotes.
  const text = decoder.decode(bytes, { stream: true }) + decoder.decode();
  // oxlint-disable-next-line no-control-regex -- These are the mark of a binary file.
  return /[\0-\x08]/.test(text) ? undefined : text;
}

export function isEncoding(name: string): boolean {
  try {
    return Boolean(new TextDecoder(name));
  } catch {
    return false;
  }
}
