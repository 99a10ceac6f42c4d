// Declarations in words, for their window and their cards.
import { areaNames } from "../../data/area-names.ts";
import type { Declared } from "../../data/declaration-data.ts";
import { locate, publicName } from "../../data/participants.ts";
import { footprintOf } from "../../map/footprint.ts";
import { mapRange, rangeIgnoringWalls } from "../../map/range.ts";
import { isFoe } from "../../rules/core/fight.ts";
import { isRefusal } from "../../rules/core/plan.ts";
import { OBJECTIONS, OBSTACLES, type Refusal } from "../../rules/core/refusal.ts";
import { isOneOf } from "../../rules/core/vocabulary.ts";
import { declaredFight } from "../../world/declared-fight.ts";
import { actingIn, commandOf, isPartOfTurn, unplayedDeclarations, type Declaration } from "../../world/declarations.ts";
import { judgeDeclaration, waitsFor } from "../../world/judge-declared.ts";
import { WorldFight } from "../../world/world-fight.ts";
import { placeName } from "../board/place-name.ts";
import { describeCommand } from "../describe-command.ts";
import { formatList, t } from "../i18n.ts";
import { describeRefusal } from "../notices.ts";
import { explained } from "../refusals/explain.ts";
import { seesParticipant } from "../secrets.ts";

interface RowView {
  id: string;
  title: string;
  /** What became of it, what it waits for, or what stands against it. */
  note: string;
  isWarning: boolean;
  /** Only where it is not in the turn's field. */
  line: string;
  buttons: { action: string; label: string }[];
}

/** One fighter's turn, or one action outside it. */
export interface GroupView {
  key: string;
  heading: string;
  rows: RowView[];
  /** For its author: her line, and the fighter whose End turn she has yet to declare. */
  line?: { id: string; text: string };
  endsTurnOf?: string;
}

/** Where a drag ends: the square's distance, and the enemies that are Near it. */
function describeDrag({ command, path }: Declared): string {
  const fight = new WorldFight();
  const by = "by" in command ? command.by : "";
  const [mover, token, end] = [fight.fighter(by), fight.participant(by)?.token, path.at(-1)];
  if (!mover || !token || !end) return "";
  const there = footprintOf(token, end);
  const near = fight.roster(mover).filter((other) => {
    const seen = fight.participant(other.id);
    if (!isFoe(mover, other) || !seen?.token || !seesParticipant(seen)) return false;
    return mapRange(fight.rules, there, footprintOf(seen.token)).zone === "near";
  });
  const { distance = 0, units = "" } = rangeIgnoringWalls(fight.rules, footprintOf(token), there);
  const far = `${distance.toLocaleString(game.i18n.lang)} ${units}`.trim();
  return near.length ? `${far} · ${t("EMBATE.Zone.near")}: ${formatList(near.map(({ name }) => name))}` : far;
}

export function describeDeclared({ declared }: Declaration): string {
  if (isRefusal(declared)) return t("EMBATE.Card.unreadable");
  const { command } = declared;
  const to =
    command.do === "move" && command.to && placeName(command.to, areaNames(locate(command.by)?.combatant?.parent));
  const more = to || describeDrag(declared) || (command.do === "spend" && command.text);
  return more ? `${describeCommand(command)} → ${more}` : describeCommand(command);
}

/** With its cause, where the fight still shows it. */
function refusalIn(fight: WorldFight, declaration: Declaration): (Refusal & { explanation?: string }) | null {
  const [{ refusal }, command] = [judgeDeclaration(fight, declaration), commandOf(declaration)];
  return refusal && command && command.do !== "endTurn" ? explained(refusal, command, fight) : refusal;
}

export function describeState(declaration: Declaration): string {
  const { reason, word } = declaration.data;
  const state = t(`EMBATE.Declared.State.${declaration.state}`);
  if (declaration.state === "declined" && word) return t("EMBATE.Declared.declinedWith", { word });
  if (declaration.state !== "refused" || !(isOneOf(OBJECTIONS, reason) || isOneOf(OBSTACLES, reason))) return state;
  const standing = refusalIn(new WorldFight(), declaration);
  return `${state} ${describeRefusal(standing?.reason === reason ? standing : { reason, name: word })}`;
}

/** What would stand against an open one, if those before it went through and nothing else happened. */
function doubtOf(declaration: Declaration): string {
  const { declared, author, id } = declaration;
  const refusal = refusalIn(isRefusal(declared) ? new WorldFight() : declaredFight(declared, author, id), declaration);
  return refusal ? `${t("EMBATE.Declared.doubt")} ${describeRefusal(refusal)}` : "";
}

function buttonsFor(declaration: Declaration, isNext: boolean): string[] {
  const { state, author } = declaration;
  const own = !author.isSelf ? [] : state === "open" ? ["withdraw"] : ["again", "dismiss"];
  if (!game.user.isGM || state === "declined") return own;
  if (state === "open" && !isNext) return ["decline", ...own];
  const { refusal, plan } = judgeDeclaration(new WorldFight(), declaration);
  const play = !refusal ? ["play"] : plan ? ["overrule"] : [];
  return [...play, "decline", ...own];
}

function rowOf(declaration: Declaration, isNext: boolean, hasField: boolean): RowView {
  const { id, state, data } = declaration;
  const doubt = state === "open" ? doubtOf(declaration) : "";
  const waiting = isNext && waitsFor(judgeDeclaration(new WorldFight(), declaration));
  const note =
    state === "open" ? [waiting && t(`EMBATE.Declared.Waits.${waiting}`), doubt] : [describeState(declaration)];
  return {
    id,
    title: describeDeclared(declaration),
    note: note.filter(Boolean).join(" "),
    isWarning: Boolean(doubt) || state === "refused" || state === "declined",
    line: hasField ? "" : data.line,
    buttons: buttonsFor(declaration, isNext).map((action) => ({
      action,
      label: t(`EMBATE.Declared.Button.${action}`),
    })),
  };
}

/** A player sees her own until she dismisses them. A narrator sees what is open, and this round's refusals. */
export function listedDeclarations(): Declaration[] {
  return unplayedDeclarations().filter(({ author, state, data }) => {
    if (author.isSelf || !game.user.isGM) return author.isSelf;
    const isOfThisRound = data.combat ? game.combats.get(data.combat)?.round === data.round : true;
    return state === "open" || (state !== "declined" && isOfThisRound);
  });
}

/** Splits the list into turns. Those that are over stay apart from what has been declared since. */
export function turnsIn(declarations: Declaration[]): Declaration[][] {
  const turns: Declaration[][] = [];
  for (const declaration of declarations) {
    const isOpen = declaration.state === "open";
    const turn = turns.findLast(([first]) => first?.lane === declaration.lane && (first.state === "open") === isOpen);
    const last = turn?.at(-1);
    if (turn && last && commandOf(last)?.do !== "endTurn") turn.push(declaration);
    else turns.push([declaration]);
  }
  return turns;
}

export function groupViews(): GroupView[] {
  const listed = listedDeclarations();
  const isNext = ({ lane, id }: Declaration): boolean =>
    listed.find((each) => each.lane === lane && each.state === "open")?.id === id;
  return turnsIn(listed).flatMap((turn) => {
    const [first, last] = [turn[0], turn.at(-1)];
    if (!first || !last) return [];
    const command = commandOf(last);
    const participant = locate(actingIn(command));
    const isEditable = first.author.isSelf && first.state === "open";
    const lacksEnd = command && isPartOfTurn(command) && command.do !== "endTurn" && last.data.combat;
    return {
      key: first.id,
      heading: [participant && publicName(participant), game.user.isGM && first.author.name]
        .filter(Boolean)
        .join(" · "),
      rows: turn.map((each) => rowOf(each, isNext(each), isEditable && each === first)),
      line: isEditable ? { id: first.id, text: first.data.line } : undefined,
      endsTurnOf: isEditable && lacksEnd ? actingIn(command) : undefined,
    };
  });
}
