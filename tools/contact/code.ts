// Finds every part of Foundry that the source touches, by asking the compiler which names the Foundry typings declare.
import { resolve } from "node:path";
import type { Node } from "typescript/ast";
import * as is from "typescript/ast/is";
import { API, type Checker, type Symbol as TypeSymbol, type Type } from "typescript/sync";
import type { Contact, Use } from "./contact.ts";

const TYPINGS = /fvtt-types\/src\/(?:foundry\/)?(.+)\.d\.mts$/;
/** The typings extend Array, Math and others, which does not make them Foundry's. */
const JAVASCRIPT = /\/lib\.[\w.]+\.d\.ts$/;
const TAKES_SELECTOR = /\.(querySelector(All)?|closest|matches|getElementById)$/;
const STATIC_OPTIONS = ["DEFAULT_OPTIONS", "PARTS", "TABS"];

function propertyOf(checker: Checker, type: Type | undefined, name: string): TypeSymbol | undefined {
  return type && checker.getPropertyOfType(checker.getNonNullableType(type), name);
}

/** The declaration that a name fills in or overrides. Null for a name that only refers to one. */
function filledSymbol(checker: Checker, node: Node, name: string): TypeSymbol | undefined | null {
  const { parent } = node;
  const isItsName = "name" in parent && parent.name === node;
  const holder = parent.parent;
  if (isItsName && is.isObjectLiteralExpression(holder))
    return propertyOf(checker, checker.getContextualType(holder), name);
  if (
    is.isBindingElement(parent) &&
    is.isObjectBindingPattern(holder) &&
    node === (parent.propertyName ?? parent.name)
  ) {
    return propertyOf(checker, checker.getTypeAtLocation(holder), name);
  }
  if (isItsName && is.isClassDeclaration(holder)) {
    const base = holder.heritageClauses?.[0]?.types[0];
    const sides = base && is.isExpressionWithTypeArguments(base) ? [base, base.expression] : [];
    return sides.map((side) => propertyOf(checker, checker.getTypeAtLocation(side), name)).find(Boolean);
  }
  return null;
}

function declaredContacts(checker: Checker, nodes: Node[]): Use[] {
  const names = nodes.filter(is.isIdentifier);
  // In one request, since each is a trip to the compiler's process.
  const referred = checker.getSymbolAtLocation(names);
  return names.flatMap((node, index) => {
    const filled = filledSymbol(checker, node, node.text);
    const paths = (filled === null ? referred[index] : filled)?.declarations.map(({ path }) => path) ?? [];
    const [area] = paths.flatMap((path) => TYPINGS.exec(path)?.[1] ?? []).sort();
    return area && !paths.some((path) => JAVASCRIPT.test(path)) ? { area, name: node.text } : [];
  });
}

/** Hooks and Foundry's own settings are named by strings. The type of the argument gives them, in a loop too. */
function namedContacts(checker: Checker, node: Node): Use[] {
  if (!is.isCallExpression(node)) return [];
  const callee = node.expression.getText();
  const [first, second] = node.arguments;
  const namesIn = (argument: Node): string[] =>
    [...checker.typeToString(checker.getTypeAtLocation(argument), undefined, 1).matchAll(/"([^"]+)"/g)].map(
      ([, name = ""]) => name,
    );
  if (first && /^Hooks\.(on|once)$/.test(callee)) {
    const hooks = namesIn(first);
    return (hooks.length ? hooks : [first.getText()])
      .filter((name) => !name.startsWith("embate."))
      .map((name) => ({ area: "Hooks", name }));
  }
  const isCoreSetting = callee.startsWith("game.settings.") && first?.getText() === '"core"';
  return isCoreSetting && second ? namesIn(second).map((name) => ({ area: "Core settings", name })) : [];
}

/** The paths of an object literal's keys. Below `actions` the keys are the system's own. */
function keysIn(node: Node): string[] {
  const keys: string[] = [];
  const visit = (child: Node): void => {
    if (!is.isPropertyAssignment(child) && !is.isShorthandPropertyAssignment(child)) return child.forEachChild(visit);
    const key = child.name.getText();
    const inner = is.isPropertyAssignment(child) && key !== "actions" ? keysIn(child.initializer) : [];
    keys.push(...(inner.length ? inner.map((path) => `${key}.${path}`) : [key]));
  };
  visit(node);
  return keys;
}

/** These objects often have no declared type, so the compiler cannot tell whose keys they hold. */
function optionContacts(node: Node): Use[] {
  if (!is.isPropertyDeclaration(node) || !node.initializer) return [];
  const holder = node.name.getText();
  if (!STATIC_OPTIONS.includes(holder)) return [];
  const nameOf = (path: string): string => (holder === "DEFAULT_OPTIONS" ? path : path.replace(/^\w+/, holder));
  return keysIn(node.initializer).map((path) => ({ area: "Window options", name: nameOf(path) }));
}

/** Whole selectors. Which of their parts are Foundry's depends on the templates. */
function selectorsAt(checker: Checker, node: Node): Use[] {
  if (is.isPropertyAssignment(node) && node.name.getText() === "selector")
    return [{ area: "Markup", name: node.initializer.getText().slice(1, -1) }];
  if (!is.isCallExpression(node)) return [];
  const [, method] = TAKES_SELECTOR.exec(node.expression.getText()) ?? [];
  const [argument] = node.arguments;
  if (!method || !argument) return [];
  const text = is.isIdentifier(argument)
    ? checker.typeToString(checker.getTypeAtLocation(argument))
    : argument.getText();
  if (!/^["'`]/.test(text)) return [];
  const selector = text.slice(1, -1).replaceAll(/\$\{.*?\}/g, "");
  return [{ area: "Markup", name: method === "getElementById" ? `#${selector}` : selector }];
}

function isTypeOnly(node: Node): boolean {
  const isBase = is.isExpressionWithTypeArguments(node);
  return (is.isTypeNode(node) && !isBase) || is.isInterfaceDeclaration(node) || is.isImportDeclaration(node);
}

export function scanCode(): Contact[] {
  const api = new API({ cwd: process.cwd() });
  const contacts: Contact[] = [];
  try {
    const [project] = api.createSnapshot({ openProjects: [resolve("tsconfig.json")] }).getProjects();
    if (!project) throw new Error("tsconfig.json could not be opened.");
    const root = `${resolve("src").replaceAll("\\", "/")}/`;
    for (const path of project.program
      .getSourceFileNames()
      .filter((name) => name.startsWith(root) && !name.endsWith(".d.ts"))) {
      const nodes: Node[] = [];
      const visit = (node: Node): void => {
        if (isTypeOnly(node)) return;
        nodes.push(node);
        node.forEachChild(visit);
      };
      project.program.getSourceFile(path)?.forEachChild(visit);
      const found = [
        declaredContacts(project.checker, nodes),
        nodes.flatMap((node) => namedContacts(project.checker, node)),
        nodes.flatMap(optionContacts),
        nodes.flatMap((node) => selectorsAt(project.checker, node)),
      ].flat();
      contacts.push(...found.map((contact) => ({ ...contact, file: `src/${path.slice(root.length)}` })));
    }
  } finally {
    api.close();
  }
  return contacts;
}
