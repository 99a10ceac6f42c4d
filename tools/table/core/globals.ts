import { Collection } from "./collection.ts";
import { DOCUMENT_CLASSES } from "./config.ts";
import { constantsFor } from "./constants.ts";
import { DataModel, TypeDataModel } from "./data-model.ts";
import { Document } from "./document.ts";
import { canvas, CONFIG, configOf, game, ui } from "./env.ts";
import {
  ArrayField,
  BooleanField,
  DataField,
  HTMLField,
  NumberField,
  ObjectField,
  SchemaField,
  SetField,
  StringField,
  TypedObjectField,
} from "./fields.ts";
import { Die } from "./formula.ts";
import { headlessNamespaces } from "./headless.ts";
import { Hooks } from "./hooks.ts";
import { Localization } from "./localization.ts";
import {
  deepClone,
  diffObject,
  expandObject,
  flattenObject,
  getProperty,
  hasProperty,
  isEmpty,
  mergeObject,
  setProperty,
} from "./objects.ts";
import { Roll } from "./roll.ts";
import { strict } from "./strict.ts";
import {
  debounce,
  escapeHTML,
  getRoute,
  isNewerVersion,
  lineSegmentIntersects,
  orient2dFast,
  randomID,
} from "./utils.ts";
import { fromUuid, fromUuidSync } from "./uuid.ts";

/** Everything that the system can reach. */
export function installGlobals(scope: object): void {
  const CONST = strict("CONST", constantsFor(game.release.generation));
  const getDocumentClass = (documentName: string): typeof Document => configOf(documentName).documentClass;
  const fields = {
    ArrayField,
    BooleanField,
    DataField,
    HTMLField,
    NumberField,
    ObjectField,
    SchemaField,
    SetField,
    StringField,
    TypedObjectField,
  };
  const foundry = strict("foundry", {
    CONST,
    abstract: strict("foundry.abstract", { DataModel, TypeDataModel, Document }),
    data: strict("foundry.data", { fields: strict("foundry.data.fields", fields) }),
    dice: strict("foundry.dice", { Roll, terms: strict("foundry.dice.terms", { Die }) }),
    documents: strict("foundry.documents", { ...DOCUMENT_CLASSES }),
    helpers: strict("foundry.helpers", { Hooks, Localization }),
    utils: strict("foundry.utils", {
      Collection,
      debounce,
      deepClone,
      diffObject,
      escapeHTML,
      expandObject,
      flattenObject,
      fromUuid,
      fromUuidSync,
      getDocumentClass,
      getProperty,
      getRoute,
      hasProperty,
      isEmpty,
      isNewerVersion,
      lineSegmentIntersects,
      mergeObject,
      orient2dFast,
      randomID,
      setProperty,
    }),
    ...headlessNamespaces(),
  });
  Object.assign(scope, DOCUMENT_CLASSES, {
    foundry,
    CONST,
    Hooks,
    Roll,
    ui,
    canvas,
    fromUuid,
    fromUuidSync,
    getDocumentClass,
  });
  Object.assign(scope, { game: strict("game", game), CONFIG: strict("CONFIG", CONFIG) });
}
