import { FighterData } from "./data/actor-data.ts";
import { registerModels, registerTokenBars } from "./data/models.ts";
import { registerSettings } from "./data/settings.ts";
import { EmbateCombat } from "./documents/combat.ts";
import { registerDocuments } from "./documents/register.ts";
import { reportRuleProblems } from "./documents/rule-guard.ts";
import { registerStatuses } from "./documents/statuses.ts";
import { followWalls } from "./map/wall-index.ts";
import { startReferee, watchLine } from "./referee/start.ts";
import { act } from "./ui/act.ts";
import { registerAdvancement } from "./ui/advancement/register.ts";
import { createApi } from "./ui/api.ts";
import { registerArchive } from "./ui/archive/register.ts";
import { registerBoard } from "./ui/board/register.ts";
import { registerCards } from "./ui/cards/register.ts";
import { keepsTurn, registerDeclared } from "./ui/declared/register.ts";
import { registerDefend } from "./ui/defend/register.ts";
import { registerEncounters } from "./ui/encounters/register.ts";
import { registerLine } from "./ui/line/register.ts";
import { followFights, noteFightChange } from "./ui/live.ts";
import { registerLoot } from "./ui/loot/register.ts";
import { registerMaker } from "./ui/maker/register.ts";
import { registerMigration } from "./ui/migration/register.ts";
import { registerNarrator } from "./ui/narrator/register.ts";
import { notifyRefusal, notifyRuleProblem } from "./ui/notices.ts";
import { registerParty } from "./ui/party/register.ts";
import { registerRefusals } from "./ui/refusals/register.ts";
import { registerConditionImport } from "./ui/rules/shipped-items.ts";
import { registerSelfCheck } from "./ui/self-check/register.ts";
import { registerSettingsMenu } from "./ui/settings/register.ts";
import { registerSheets } from "./ui/sheets/register.ts";
import { registerShortcuts } from "./ui/shortcuts/register.ts";
import { askToDropAttacks } from "./ui/tracker/end-combat.ts";
import { registerTracker } from "./ui/tracker/register.ts";
import { registerWelcome } from "./ui/welcome/register.ts";
import { indexCards } from "./world/card-index.ts";
import { indexDeclarations } from "./world/declarations.ts";
import { budgetOfActor } from "./world/world-fight.ts";

Hooks.once("init", () => {
  watchLine();
  registerModels();
  registerDocuments();
  registerStatuses();
  followWalls();
  registerSettings(() => {
    registerTokenBars();
    noteFightChange();
  });
  FighterData.budgetOf = budgetOfActor;
  reportRuleProblems(notifyRuleProblem);
  EmbateCombat.table = {
    act,
    askToDropAttacks,
    keepsTurn,
    refuseTurnChange: () => notifyRefusal({ reason: "not-your-turn" }),
  };

  registerAdvancement();
  registerArchive();
  registerBoard();
  registerCards();
  registerConditionImport();
  registerDeclared();
  registerDefend();
  registerEncounters();
  registerShortcuts();
  registerLine();
  registerLoot();
  registerMaker();
  registerMigration();
  registerNarrator();
  registerParty();
  registerRefusals();
  registerSelfCheck();
  registerSettingsMenu();
  registerSheets();
  registerTracker();
  registerWelcome();
  Object.assign(game.system, { api: createApi() });
});

// The chat log is drawn before `ready`, and its cards ask which attacks are waiting.
Hooks.once("setup", indexCards);
Hooks.once("setup", indexDeclarations);
Hooks.once("setup", registerTokenBars);

Hooks.once("ready", () => {
  followFights();
  startReferee();
});
