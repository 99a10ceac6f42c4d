import type { DataModel } from "./data-model.ts";
import { game } from "./env.ts";
import { ArrayField, SchemaField, type DataField } from "./fields.ts";
import { getProperty, mergeObject } from "./objects.ts";
import type { Data } from "./protocol.ts";

export class Localization {
  translations: Data = {};
  _fallback: Data = {};

  constructor(readonly lang: string) {}

  static localizeDataModel(Model: typeof DataModel, { prefixes = Model.LOCALIZATION_PREFIXES } = {}): void {
    const visit = (field: DataField, path: string): void => {
      for (const part of ["label", "hint"] as const) {
        const key = prefixes.map((prefix) => `${prefix}.FIELDS${path}.${part}`).findLast((k) => game.i18n.has(k));
        if (key) field[part] = game.i18n.localize(key);
      }
      if (field instanceof ArrayField) visit(field.element, `${path}.element`);
      if (field instanceof SchemaField) for (const [name, child] of field.entries()) visit(child, `${path}.${name}`);
    };
    if (prefixes.length > 0) visit(Model.schema, "");
  }

  async initialize(
    loadText: (path: string) => Promise<string>,
    core: Data,
    dictionaries: Map<string, Data> = new Map(),
  ): Promise<void> {
    const read = async (lang: string): Promise<Data> => {
      const known = dictionaries.get(lang);
      if (known) return known;
      const dictionary = lang === "en" ? mergeObject({}, core) : {};
      for (const file of game.system.languages ?? []) {
        if (file.lang === lang) mergeObject(dictionary, JSON.parse(await loadText(file.path)));
      }
      dictionaries.set(lang, dictionary);
      return dictionary;
    };
    this.translations = await read(this.lang);
    if (this.lang !== "en") this._fallback = await read("en");
  }

  has(key: string, fallback = true): boolean {
    return this.#find(key, fallback) !== undefined;
  }

  /** Foundry shows a missing key as it is. That is an error here too, when the key is the system's own. */
  localize(key: string): string {
    const text = this.#find(key, true);
    if (text === undefined && key.startsWith(`${game.system.id.toUpperCase()}.`)) console.error(`No text for ${key}.`);
    return text ?? key;
  }

  /** A missing value reads "undefined", which is what a user of Foundry would see. */
  format(key: string, data: Data = {}): string {
    return this.localize(key).replace(/{([^}]+)}/g, (_match, name: string) => String(data[name]));
  }

  getListFormatter({ style = "long", type = "conjunction" }: Intl.ListFormatOptions = {}): Intl.ListFormat {
    return new Intl.ListFormat(this.lang, { style, type });
  }

  #find(key: string, fallback: boolean): string | undefined {
    const own = getProperty(this.translations, key);
    const found = typeof own === "string" || !fallback ? own : getProperty(this._fallback, key);
    return typeof found === "string" ? found : undefined;
  }
}
