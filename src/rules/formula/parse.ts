import { isOneOf, type Attribute } from "../core/vocabulary.ts";
import { catchProblem, FORMULA_LIMITS, FormulaError, FUNCTIONS } from "./syntax.ts";
import type { DiceGroup, Expression, Formula, FormulaProblem, Operation } from "./syntax.ts";
import { tokenize, type Token } from "./tokens.ts";

const ZERO: Expression = { kind: "number", value: 0 };

class Parser {
  readonly #text: string;
  readonly #tokens: Token[];
  readonly #dice: DiceGroup[] = [];
  readonly #attributes = new Set<Attribute>();
  #next = 0;
  #depth = 0;

  constructor(text: string) {
    if (text.length > FORMULA_LIMITS.characters) {
      throw new FormulaError("tooLong", { at: FORMULA_LIMITS.characters + 1, text: "" });
    }
    this.#text = text;
    this.#tokens = tokenize(text);
  }

  formula(): Formula {
    if (!this.#tokens.length) throw new FormulaError("empty");
    const root = this.#sum();
    if (this.#tokens[this.#next]) throw this.#unexpected();
    return { text: this.#text.trim(), root, dice: this.#dice, attributes: [...this.#attributes] };
  }

  #take<Wanted extends string>(...symbols: Wanted[]): Wanted | undefined {
    const symbol = this.#tokens[this.#next]?.symbol;
    if (!isOneOf(symbols, symbol)) return undefined;
    this.#next++;
    return symbol;
  }

  #unexpected(): FormulaError {
    const token = this.#tokens[this.#next];
    if (!token) return new FormulaError("unfinished", { at: this.#text.trimEnd().length, text: "" });
    const decimal = token.text === "," && /^\d,\d+/.exec(this.#text.slice(token.at - 2));
    return decimal
      ? new FormulaError("fraction", { at: token.at - 1, text: decimal[0] })
      : new FormulaError("unexpected", token);
  }

  #chain(operations: Operation[], operand: () => Expression): Expression {
    let left = operand();
    for (let operation; (operation = this.#take(...operations));) {
      left = { kind: "operation", operation, operands: [left, operand()] };
    }
    return left;
  }

  #sum(): Expression {
    return this.#chain(["+", "-"], () => this.#chain(["*", "/"], () => this.#signed()));
  }

  #signed(): Expression {
    const sign = this.#take("+", "-");
    return sign ? { kind: "operation", operation: sign, operands: [ZERO, this.#signed()] } : this.#atom();
  }

  #atom(): Expression {
    const token = this.#tokens[this.#next];
    if (!token) throw this.#unexpected();
    if (token.symbol === "(") return this.#bracketed(token, false)[0] ?? ZERO;
    if (isOneOf(FUNCTIONS, token.symbol)) return this.#call(token.symbol, token);
    if (token.symbol) throw this.#unexpected();
    this.#next++;
    if (token.dice) return this.#diceGroup(token.dice, token);
    if (!token.attribute) return { kind: "number", value: token.number ?? 0 };
    this.#attributes.add(token.attribute);
    return { kind: "attribute", attribute: token.attribute };
  }

  #diceGroup(group: DiceGroup, token: Token): Expression {
    const index = this.#dice.push(group) - 1;
    const count = this.#dice.reduce((sum, dice) => sum + dice.count, 0);
    if (count > FORMULA_LIMITS.dice) throw new FormulaError("tooManyDice", token);
    return { kind: "dice", index };
  }

  #call(operation: Operation, token: Token): Expression {
    this.#next++;
    const takesMany = operation === "min" || operation === "max";
    const operands = this.#bracketed(token, takesMany);
    if (takesMany && operands.length < 2) throw new FormulaError("arguments", token);
    return { kind: "operation", operation, operands };
  }

  #bracketed(opener: Token, takesMany: boolean): Expression[] {
    if (!this.#take("(")) throw this.#unexpected();
    if (++this.#depth > FORMULA_LIMITS.nesting) throw new FormulaError("tooDeep", opener);
    const operands = [this.#sum()];
    while (takesMany && this.#take(",")) operands.push(this.#sum());
    if (!this.#take(")")) throw this.#tokens[this.#next] ? this.#unexpected() : new FormulaError("unclosed", opener);
    this.#depth--;
    return operands;
  }
}

export function parseFormula(text: string): Formula | FormulaProblem {
  return catchProblem(() => new Parser(text).formula());
}

const singleDice = new Map<number, Formula>();

export function die(faces: number): Formula {
  let formula = singleDice.get(faces);
  if (!formula) singleDice.set(faces, (formula = new Parser(`1d${faces}`).formula()));
  return formula;
}
