// A star over each unit that has the bonus. The game draws such marks through fog, so the interface asks for them
// after each turn, for the player it shows. Nothing here is saved or hashed.
import { system } from "../recorder/entities.js";
import type { Gameplay } from "./gameplay.js";
import { STATUS } from "./world.js";

export const SHOW_STARS = "warscoreShowStars";

const TEXTURE = "art/textures/ui/session/icons/status_effects/warscore_victory.png";
const STAR_METRES = 1.8;

let starred = new Set<Entity>();
/** A quick-load makes another, and wipes all that was drawn. */
let drawnFor: Gameplay | undefined;

function showStars(viewer: number): void {
  const { gameplay } = system(IID_WarscoreGameplay);
  const before = gameplay === drawnFor ? starred : new Set<Entity>();
  drawnFor = gameplay;
  starred = new Set(
    gameplay?.bonuses
      .units()
      .filter(
        (unit) =>
          Engine.QueryInterface(unit, IID_StatusEffectsReceiver)?.GetActiveStatuses()[STATUS] &&
          system(IID_RangeManager).GetLosVisibility(unit, viewer) === "visible",
      ),
  );
  for (const unit of [...before, ...starred])
    if (before.has(unit) !== starred.has(unit))
      Engine.QueryInterface(unit, IID_StatusBars)?.RegenerateSprites();
}

export function installStars(): void {
  const bars = StatusBars.prototype;
  bars.Sprites.push("WarscoreStar");
  bars.AddWarscoreStar = function (renderer, height) {
    if (!starred.has(this.entity)) return 0;
    const [from, to] = [
      { x: -STAR_METRES / 2, y: height },
      { x: STAR_METRES / 2, y: height + STAR_METRES },
    ];
    renderer.AddSprite(
      TEXTURE,
      from,
      to,
      { x: 0, y: Number(this.template.HeightOffset), z: 0 },
      "255 255 255 255",
    );
    return STAR_METRES;
  };

  const gui = GuiInterface.prototype;
  // eslint-disable-next-line @typescript-eslint/unbound-method -- it is called with its `this`
  const scriptCall = gui.ScriptCall;
  gui.ScriptCall = function (player, name, argument) {
    if (name !== SHOW_STARS) return scriptCall.call(this, player, name, argument);
    showStars(player);
    return undefined;
  };
}
