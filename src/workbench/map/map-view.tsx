import { useContext, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { cameraAt } from "../../systems/director/camera/playback.js";
import { biggestBattles } from "../../analysis/tallies.js";
import type { GameMap } from "../../model/header.js";
import type { Battle } from "../../model/outcomes.js";
import type { War } from "../../systems/wars/wars.js";
import { PlayerName } from "../controls/emblem.js";
import { IconButton } from "../controls/icon.js";
import { Menu } from "../controls/menu.js";
import { Switch } from "../controls/switch.js";
import { useMedia, useSize, useStore } from "../hooks.js";
import { clamp, indexAt, toggled } from "../../model/sorted.js";
import { DarkContext, useKnown, useViewing } from "../viewing.js";
import { idOfWar } from "../watch/stage.js";
import { Brush } from "./brush.js";
import { calloutsOf, drawCallouts } from "./callouts.js";
import { charactersOf } from "./characters.js";
import { type Gestures, listenForGestures } from "./gestures.js";
import { type Layer, LAYERS, layersOf, NOTES } from "./layers.js";
import { Lens } from "./lens.js";
import { MapChip } from "./map-chip.js";
import { lingerTicksOf, Painter, type Picture } from "./painter.js";
import { PinChip, PinMenu } from "./pin-menu.js";
import { Projection } from "./projection.js";
import { paintTerrain } from "./terrain.js";
import { singledOut, WarSides } from "./war-focus.js";

interface MapViewProps {
  readonly map: GameMap;
  readonly following: boolean;
  readonly onFollow: (following: boolean) => void;
  readonly chosenBattle?: Battle;
  readonly onChooseBattle?: (battle: Battle | undefined) => void;
  /** The war whose two sides stand out. */
  readonly war?: War;
  readonly onLeaveWar?: () => void;
}

export function MapView(props: MapViewProps) {
  const { map, following: wanted, onFollow, chosenBattle, onChooseBattle, war, onLeaveWar } = props;
  const viewing = useViewing();
  const { analysis, mapHistory, colorsOf, playhead, matchId, liveCameras, pinned } = viewing;
  const known = useKnown();
  const holdsBack = known !== Infinity;
  const dark = useContext(DarkContext);
  const still = useMedia("(prefers-reduced-motion: reduce)");
  const canvas = useRef<HTMLCanvasElement>(null);
  const screen = useSize(canvas);
  const [hidden, setHidden] = useState<readonly Layer[]>([]);
  const [held, setHeld] = useState(false);

  // Every run of a match has its own copy of the same map.
  const projection = useMemo(() => new Projection(map), [matchId]);
  const lens = useMemo(() => new Lens(projection), [projection]);
  const offered = useMemo(() => layersOf(viewing, holdsBack), [analysis, holdsBack]);
  const terrain = useMemo(
    () =>
      map.terrain && offered.includes("terrain") ? paintTerrain(projection, map.terrain, dark) : undefined,
    [projection, dark],
  );
  const painter = useMemo(() => {
    const seen = war ? singledOut(war, analysis, colorsOf, dark) : { analysis, colorsOf };
    return new Painter({ ...seen, projection, mapHistory, terrain, dark });
  }, [analysis, terrain, colorsOf, war]);
  const sides = useMemo(() => war && new WarSides(war, viewing, projection), [analysis, war]);
  const characters = useMemo(() => charactersOf(viewing), [analysis]);
  const pins = characters.filter(({ id }) => pinned.includes(id));
  const biggest = useMemo(
    () => biggestBattles({ battles: analysis.battles.filter(({ end }) => end <= known) }, 3),
    [analysis, known],
  );
  const directed = offered.includes("camera");
  const following = wanted && directed;
  const layers = new Set(offered.filter((layer) => !hidden.includes(layer)));
  // The director's frame and caption would be about some other war.
  const cameraNow = () =>
    directed && (following || !war)
      ? (liveCameras[indexAt(liveCameras, playhead.t, ({ t }) => t)] ??
        cameraAt(analysis.shots, playhead.t, map))
      : undefined;
  const caption = useStore(playhead, () =>
    playhead.isOver && !following ? "" : (cameraNow()?.caption ?? ""),
  );

  const estimated = useStore(playhead, () => painter.armies.areEstimatedAt(playhead.t));
  const armyNote = estimated && (layers.has("armies") || layers.has("attacks")) ? NOTES.estimated : "";

  const shown = useRef<Picture | undefined>(undefined);
  const wake = useFrames((seconds) => {
    if (!canvas.current || screen.width === 0) return false;
    const camera = cameraNow();
    const gliding = lens.glide(screen, following ? camera : undefined, still ? Infinity : seconds);
    const { ticksPerSecond } = analysis.match;
    const { t, playing, atEnd } = playhead;
    // While the match stands still, the armies finish their glide in the viewer's time.
    const idleTicks = playing && !atEnd ? 0 : (still ? Infinity : seconds) * ticksPerSecond;
    const glided = shown.current && shown.current.t <= t ? shown.current.glideTick : t;
    const arrival = painter.armies.arrivalAt(t);
    const glideTick = clamp(glided + idleTicks, t, arrival);
    shown.current = lens.view && {
      t,
      glideTick,
      lingerTicks: lingerTicksOf(analysis.match),
      still,
      known,
      view: lens.view,
      screen,
      layers,
      camera: playhead.isOver ? undefined : camera,
      chosenBattle: chosenBattle?.id ?? null,
      pinned,
      // The biggest fights sum the match up. While it plays they would only be in the way.
      biggest: playhead.playing || following || war ? [] : biggest,
    };
    const pen = canvas.current.getContext("2d");
    if (shown.current && pen) {
      painter.paint(canvas.current, shown.current);
      drawCallouts(new Brush(pen, { ...shown.current, projection, colorsOf, dark }), [
        ...(sides?.calloutsAt(t, colorsOf) ?? []),
        ...calloutsOf(pins, { analysis, mapHistory, projection }, shown.current),
      ]);
    }
    return gliding || glideTick < arrival;
  });
  useLayoutEffect(() => playhead.subscribe(wake), [playhead]);
  useLayoutEffect(() => {
    const box = sides?.boxAt(playhead.t);
    if (chosenBattle) lens.show(chosenBattle.at, chosenBattle.radius, screen);
    else if (box) lens.showBox(box, screen);
    else lens.showAll();
  }, [chosenBattle?.id, war && idOfWar(war)]);

  const gestures: Gestures = {
    take() {
      lens.take();
      setHeld(true);
    },
    release() {
      lens.release(following);
      setHeld(false);
    },
    pan(pixels) {
      lens.pan(pixels);
      wake();
    },
    zoom(factor, about) {
      lens.zoom(factor, screen, following, about);
      wake();
    },
    tap: (pixel) => onChooseBattle?.(shown.current && painter.battleAt(pixel, shown.current)),
  };
  const latest = useRef(gestures);
  latest.current = gestures;
  useLayoutEffect(
    () => (canvas.current ? listenForGestures(canvas.current, () => latest.current) : undefined),
    [],
  );

  function showAll() {
    lens.showAll();
    onFollow(false);
    wake();
  }
  return (
    <div class={held ? "map held" : "map"}>
      <canvas
        ref={canvas}
        tabIndex={0}
        role="img"
        aria-label={`The map. ${armyNote && `${armyNote}. `}The arrow keys move it; plus and minus zoom.`}
      />
      <div class="map-tools">
        {directed && <Switch label="Follow the director" on={following} onChange={onFollow} />}
        <PinMenu characters={characters} onPin={() => onFollow(true)} />
        {offered.length > 0 && (
          <Menu icon="layers" label="Layers">
            {offered.map((layer) => (
              <label key={layer}>
                <input
                  type="checkbox"
                  checked={layers.has(layer)}
                  onChange={() => setHidden(toggled(hidden, layer))}
                />
                {LAYERS[layer]}
              </label>
            ))}
          </Menu>
        )}
      </div>
      <div class="map-chips" aria-live="polite">
        {war && (
          <MapChip closing="Show everyone" onClose={() => onLeaveWar?.()}>
            <PlayerName player={war.players[0]} /> vs <PlayerName player={war.players[1]} />
          </MapChip>
        )}
        {pins.map((character) => (
          <PinChip key={character.id} character={character} />
        ))}
      </div>
      <div class="map-zoom">
        <IconButton icon="plus" label="Zoom in" onClick={() => gestures.zoom(1.5)} />
        <IconButton icon="minus" label="Zoom out" onClick={() => gestures.zoom(1 / 1.5)} />
        <IconButton icon="fit" label="Show the whole map" onClick={showAll} />
      </div>
      <p class="map-note">
        {armyNote && <span>{armyNote}</span>}
        {(layers.has("territory") || layers.has("fronts")) && (
          <span>{analysis.territory.source === "modelled" ? NOTES.modelled : NOTES.recorded}</span>
        )}
        {mapHistory.sampled && !holdsBack && <span>{NOTES.sampled}</span>}
      </p>
      {held && following ? (
        <p class="caption">You have the camera. Let go to hand it back.</p>
      ) : (
        caption && layers.has("camera") && <p class="caption">{caption}</p>
      )}
    </div>
  );
}

/** Calls `draw` in the frame after each render or call of the result, and in every next one while it returns true. */
function useFrames(draw: (seconds: number) => boolean): () => void {
  const state = useRef({ draw, frame: 0, last: 0 }).current;
  state.draw = draw;
  function wake() {
    state.frame ||= requestAnimationFrame((now) => {
      const seconds = now - state.last > 250 ? 1 / 60 : (now - state.last) / 1000;
      [state.frame, state.last] = [0, now];
      if (state.draw(seconds)) wake();
    });
  }
  useLayoutEffect(wake);
  useLayoutEffect(() => () => cancelAnimationFrame(state.frame), []);
  return wake;
}
