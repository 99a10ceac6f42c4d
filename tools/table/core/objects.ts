/** The plain-object half of `foundry.utils`. */
import type { Data } from "./protocol.ts";

export function isPlain(value: unknown): value is Data {
  if (typeof value !== "object" || value === null) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  // An object literal from a test's realm has another Object.prototype, which likewise ends the chain.
  return prototype === null || prototype === Object.prototype || Object.getPrototypeOf(prototype) === null;
}

export const asData = (value: unknown): Data => (isPlain(value) ? value : {});
export const asList = <T = Data>(value: unknown): T[] => (Array.isArray(value) ? value : []);

/** Copies arrays and plain objects. Class instances, sets and maps are shared, as in Foundry. */
export function deepClone<T>(value: T): T {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return [...value].map(deepClone) as T;
  if (!isPlain(value)) return value;
  const copy: Data = {};
  for (const key of Object.keys(value)) copy[key] = deepClone(value[key]);
  return copy as T;
}

export function getProperty(object: unknown, path: string): unknown {
  if (!path || typeof object !== "object" || object === null) return undefined;
  if (path in object) return Reflect.get(object, path);
  let target: unknown = object;
  for (const key of path.split(".")) {
    if (typeof target !== "object" || target === null) return undefined;
    target = Reflect.get(target, key);
  }
  return target;
}

export function hasProperty(object: object, path: string): boolean {
  const cut = path.lastIndexOf(".");
  if (path in object) return true;
  const holder = getProperty(object, path.slice(0, Math.max(cut, 0)));
  return typeof holder === "object" && holder !== null && path.slice(cut + 1) in holder;
}

export function setProperty(object: object, path: string, value: unknown): boolean {
  const keys = path.split(".");
  if (keys.includes("__proto__")) return false;
  const last = keys.pop() ?? path;
  let target = object as Data;
  for (const key of keys) target = (target[key] ??= {}) as Data;
  if (last in target && target[last] === value) return false;
  target[last] = value;
  return true;
}

function expand(value: unknown): unknown {
  if (typeof value !== "object") return value;
  return Array.isArray(value) ? [...value].map(expand) : isPlain(value) ? expandObject(value) : value;
}

export function expandObject(object: Data): Data {
  const expanded: Data = {};
  for (const key of Object.keys(object)) {
    // Every document is built through here, and few keys are paths.
    if (key.includes(".")) setProperty(expanded, key, expand(object[key]));
    else if (key !== "__proto__") expanded[key] = expand(object[key]);
  }
  return expanded;
}

export function flattenObject(object: Data): Data {
  const flat: Data = {};
  for (const [key, value] of Object.entries(object)) {
    if (!isPlain(value) || isEmpty(value)) flat[key] = value;
    else for (const [path, leaf] of Object.entries(flattenObject(value))) flat[`${key}.${path}`] = leaf;
  }
  return flat;
}

export function isEmpty(value: unknown): boolean {
  if (value === undefined || value === null) return true;
  if (Array.isArray(value)) return value.length === 0;
  if (value instanceof Set || value instanceof Map) return value.size === 0;
  return isPlain(value) && Object.keys(value).length === 0;
}

export function equals(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (Array.isArray(a) && Array.isArray(b)) return a.length === b.length && a.every((x, i) => equals(x, b[i]));
  if (!isPlain(a) || !isPlain(b)) return false;
  return Object.keys(a).every((key) => equals(a[key], b[key])) && Object.keys(b).every((key) => key in a);
}

export function diffObject(original: Data, other: Data, { inner = false } = {}): Data {
  const difference: Data = {};
  for (const [key, value] of Object.entries(other)) {
    const before = original[key];
    if ((inner && !(key in original)) || equals(before, value)) continue;
    const nested = isPlain(before) && isPlain(value) ? diffObject(before, value, { inner }) : undefined;
    if (!nested || !isEmpty(nested)) difference[key] = nested ?? value;
  }
  return difference;
}

type MergeOptions = Partial<Record<"insertKeys" | "insertValues" | "overwrite" | "recursive" | "inplace", boolean>>;

export function mergeObject(original: Data, other: Data = {}, options: MergeOptions = {}): Data {
  const { insertKeys = true, insertValues = true, overwrite = true, recursive = true, inplace = true } = options;
  const merge = (target: Data, source: Data, insert: boolean): Data => {
    for (const [key, value] of Object.entries(source)) {
      const current = target[key];
      if (recursive && isPlain(current) && isPlain(value)) merge(current, value, insertValues);
      else if (key in target ? overwrite : insert) target[key] = value;
    }
    return target;
  };
  return merge(inplace ? original : deepClone(original), expandObject(other), insertKeys);
}
