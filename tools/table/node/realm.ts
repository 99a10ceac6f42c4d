/**
 * All tabs share one set of the language's built-ins, and each has a global object of its own. V8 keeps compiled and
 * optimised code for each context, so with a context for each tab every test would run on a cold engine.
 */
import vm from "node:vm";
import type { Data } from "../core/protocol.ts";

/** Runs a script afresh, with a tab's global object as its global scope. */
export type TabScript<T = unknown> = (scope: Data) => T;

// An ordinary global object is several times faster than a contextified one, where Node offers it.
const context = vm.createContext(vm.constants?.DONT_CONTEXTIFY);
const language: typeof globalThis = vm.runInContext("globalThis", context);
const BUILT_INS = Object.getOwnPropertyNames(language).filter((name) => name !== "console" && name !== "eval");
/** Bound once for each run, since looking a name up through `with` is slow. Nothing replaces these in a tab. */
const BOUND = [...BUILT_INS, "game", "foundry", "CONFIG", "CONST", "Hooks", "ui", "canvas"];

/** `body` is that of a function, and returns the script's result. */
export function compile<T>(body: string, filename?: string): TabScript<T> {
  const source = `with (this) return function (${BOUND.join()}) { return function () {${body}\n}; };`;
  const enter = vm.compileFunction(source, [], { filename, parsingContext: context });
  return (scope) => enter.call(scope)(...BOUND.map((name) => scope[name]))();
}

/** A module is strict, keeps its top-level names to itself, and may await. */
export function compileModule(code: string, filename?: string): TabScript<Promise<void>> {
  return compile(`"use strict";return (async () => {${code}\n})();`, filename);
}

/** A global object with the language alone, on the given time and luck. */
export function newScope(now: () => number, random: () => number): Data {
  const scope: Data = Object.create(language);
  return Object.assign(scope, {
    globalThis: scope,
    Math: Object.assign(Object.create(language.Math), { random }),
    Date: new Proxy(language.Date, {
      get: (Real, key) => (key === "now" ? () => Math.floor(now()) : Reflect.get(Real, key)),
      construct: (Real, args, Target) => Reflect.construct(Real, args.length > 0 ? args : [now()], Target),
    }),
    // A macro's text must see this tab's globals.
    Function: new Proxy(language.Function, {
      construct: (Real, args) => compile<object>(`return ${Reflect.construct(Real, args)};`)(scope),
    }),
  });
}
