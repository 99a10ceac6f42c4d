export const SAVED_AS = {
  "pasted text": (text) => text,
  "UTF-8": (text) => Buffer.from(text),
  "UTF-16 LE": (text) => Buffer.from(text, "utf16le"),
  "UTF-16 BE": (text) => Buffer.from(text, "utf16le").swap16(),
  "UTF-16 LE with a mark": (text) => Buffer.from(`\ufeff${text}`, "utf16le"),
  "UTF-16 BE with a mark": (text) => Buffer.from(`\ufeff${text}`, "utf16le").swap16(),
  CRLF: (text) => text.replace(/\r?\n/g, "\r\n"),
  CR: (text) => text.replace(/\r?\n/g, "\r"),
  "decomposed accents": (text) => text.normalize("NFD"),
  "non-breaking spaces": (text) => text.replaceAll(" ", "\u00a0"),
  "trailing spaces": (text) => text.replace(/\r?\n/g, "  \n"),
};
