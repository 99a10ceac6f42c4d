// Written by the build, from the files beside this one.
import adjust from "./adjust.ts";
import answer from "./answer.ts";
import condition from "./condition.ts";
import damage from "./damage.ts";
import equip from "./equip.ts";
import experience from "./experience.ts";
import feint from "./feint.ts";
import flee from "./flee.ts";
import give from "./give.ts";
import heal from "./heal.ts";
import hide from "./hide.ts";
import initiative from "./initiative.ts";
import move from "./move.ts";
import react from "./react.ts";
import reload from "./reload.ts";
import request from "./request.ts";
import rest from "./rest.ts";
import spend from "./spend.ts";
import stand from "./stand.ts";
import test from "./test.ts";
import undo from "./undo.ts";
import use from "./use.ts";

export const ACTIONS = [
  adjust,
  answer,
  condition,
  damage,
  equip,
  experience,
  feint,
  flee,
  give,
  heal,
  hide,
  initiative,
  move,
  react,
  reload,
  request,
  rest,
  spend,
  stand,
  test,
  undo,
  use,
] as const;
