import { levelFor } from "../../compat/levels.ts";
import { placeOf } from "../../data/encounter-data.ts";
import { worldRules } from "../../data/settings.ts";
import { deploy, type Recruit } from "../../map/deploy.ts";
import { t } from "../i18n.ts";
import { isCopied, nameInFight, suffixFor, type Entrant } from "../narrator/copies.ts";
import { showInTracker } from "../narrator/start-fight.ts";
import { finishInSlices } from "../slices.ts";
import { contentOf } from "../temporary-actors.ts";
import type { Cast } from "./cast.ts";

type Member = Recruit & Required<Entrant>;

/** A token needs an actor in the world. An earlier import serves again, as long as it is the same as its source. */
async function worldActorFor(source: Actor.Implementation): Promise<Actor.Implementation | undefined> {
  if (!source.pack) return source;
  const isSame = (actor: Actor.Implementation): boolean =>
    actor._stats.compendiumSource === source.uuid &&
    isCopied(actor) &&
    !actor.hasPlayerOwner &&
    !actor.statuses.size &&
    actor.system.hp.value === source.system.hp.value &&
    contentOf(actor) === contentOf(source);
  const data = game.actors.fromCompendium(source, { clearFolder: true });
  foundry.utils.mergeObject(data, { _stats: { compendiumSource: source.uuid }, prototypeToken: { actorLink: false } });
  return game.actors.find(isSame) ?? Actor.implementation.create(data);
}

function tokenOn(scene: Scene.Implementation, actor: Actor.Implementation): TokenDocument.Implementation | undefined {
  return isCopied(actor) ? undefined : scene.tokens.find(({ actorId }) => actorId === actor.id);
}

/** Tokens that are not stored yet, at the height of the one that they gather around. */
async function draftTokens(
  scene: Scene.Implementation,
  entrants: Required<Entrant>[],
  beside: TokenDocument.Implementation | undefined,
): Promise<Member[]> {
  const { FRIENDLY, NEUTRAL, HOSTILE } = CONST.TOKEN_DISPOSITIONS;
  const taken = new Set(scene.tokens.map(({ name }) => name));
  const drafts: Member[] = [];
  for (const entrant of entrants) {
    const { actor, count, side } = entrant;
    const name = nameInFight(actor);
    for (let made = 0; made < count; made++) {
      const data = {
        ...levelFor(beside),
        ...(isCopied(actor) && { name: name + suffixFor(name, count === 1, taken), actorLink: false }),
        disposition: { party: FRIENDLY, neutral: NEUTRAL, enemy: HOSTILE }[side],
        hidden: actor.type === "npc" && !actor.hasPlayerOwner,
      };
      drafts.push({ ...entrant, token: await actor.getTokenDocument(data, { parent: scene }) });
    }
  }
  return drafts;
}

/** Whoever has a token on the scene stays where it is. A string is the reason why not, and then nothing was made. */
export async function startOnMap({
  encounter,
  party,
  npcs,
}: Cast): Promise<Combat.Implementation | string | undefined> {
  const scene = game.scenes.current;
  if (!scene) return t("EMBATE.Encounter.noScene");
  const entrants = [...party, ...npcs];
  const standing = entrants.flatMap((entrant): Member[] => {
    const token = tokenOn(scene, entrant.actor);
    return token ? [{ ...entrant, token }] : [];
  });
  const absent = entrants.filter(({ actor }) => !tokenOn(scene, actor));
  const newcomers = await draftTokens(scene, absent, standing[0]?.token);
  const partyPlace = placeOf({ side: "party", place: encounter.system.partyPlace });
  const positions = await finishInSlices(deploy(scene, worldRules(), { partyPlace, standing, newcomers }));
  if (!positions) return t("EMBATE.Encounter.noRoom", { scene: scene.name });

  const actorIds = new Map<Actor.Implementation, string | null | undefined>();
  for (const { actor } of absent) actorIds.set(actor, (await worldActorFor(actor))?.id);
  const ids = newcomers.map(() => foundry.utils.randomID());
  const tokens = newcomers.map(({ token, actor }, index) => {
    const { x, y } = positions[index] ?? token;
    return { ...token.toObject(), _id: ids[index], actorId: actorIds.get(actor), x, y };
  });
  await scene.createEmbeddedDocuments("Token", tokens, { keepId: true });
  const created = newcomers.flatMap((member, index): Member[] => {
    const token = scene.tokens.get(ids[index] ?? "");
    return token ? [{ ...member, token }] : [];
  });

  const embate = { encounter: encounter.uuid, grouped: encounter.system.grouped };
  const combat = await Combat.create({ scene: scene.id, flags: { embate } });
  if (!combat) return undefined;
  await combat.createEmbeddedDocuments(
    "Combatant",
    [...standing, ...created].map(({ token, actor, side, hidden }) => ({
      tokenId: token.id,
      sceneId: scene.id,
      actorId: token.actorId,
      hidden: hidden || token.hidden,
      system: { side },
      flags: {
        embate: { waitsUnseen: actor.type === "npc" && token.hidden && !hidden, placed: ids.includes(token.id ?? "") },
      },
    })),
  );
  await showInTracker(combat);
  return combat;
}
