import { useState } from "preact/hooks";
import { formatNumber } from "../../export/text.js";
import { Emblem } from "../controls/emblem.js";
import { Icon } from "../controls/icon.js";
import { Menu } from "../controls/menu.js";
import { toggled } from "../../model/sorted.js";
import { useKnown, usePlayheadStep, useViewing } from "../viewing.js";
import { useStore } from "../hooks.js";
import { MapChip } from "./map-chip.js";
import { absenceAt, type Character, ownerAt } from "./characters.js";

const MOST_UNSEARCHED = 8;
const MOST_LISTED = 100;

interface PinMenuProps {
  readonly characters: readonly Character[];
  readonly onPin: () => void;
}

/** The characters that the director can be told to favour, and to follow whenever nothing else is on. */
export function PinMenu({ characters: all, onPin }: PinMenuProps) {
  const { analysis, pinned, liveCameras } = useViewing();
  const known = useKnown();
  if (analysis.shots.length + liveCameras.length === 0) return null;
  if (all.length === 0 && known === Infinity) return null;
  const met = all.filter(({ id, owners }) => (owners[0]?.[0] ?? 0) <= known || pinned.includes(id));
  return (
    <Menu icon="pin" label="Pin" count={pinned.length}>
      <CharacterList characters={met} onPin={onPin} />
    </Menu>
  );
}

function CharacterList({ characters, onPin }: PinMenuProps) {
  const { analysis, colorsOf, pinned, setPinned } = useViewing();
  const now = usePlayheadStep();
  const [sought, setSought] = useState("");
  const found = characters
    .map((character) => ({
      ...character,
      owner: colorsOf(ownerAt(character, now)),
      absence: absenceAt(character, now, analysis.match),
    }))
    .filter(({ name, owner }) => `${name} ${owner.name}`.toLowerCase().includes(sought.trim().toLowerCase()));
  const listed = found.filter(({ id }, index) => index < MOST_LISTED || pinned.includes(id));
  function toggle(id: string) {
    setPinned(toggled(pinned, id));
    if (!pinned.includes(id)) onPin();
  }
  return (
    <div class="characters">
      <p class="subtitle">The director favours those you pin, and follows them when nothing else is on.</p>
      {characters.length > MOST_UNSEARCHED && (
        <input
          type="search"
          aria-label="Find a unit or a city"
          placeholder="Find a unit or a city"
          value={sought}
          onInput={({ currentTarget }) => setSought(currentTarget.value)}
        />
      )}
      {listed.map(({ id, name, owner, absence }) => (
        <label key={id}>
          <input type="checkbox" checked={pinned.includes(id)} onChange={() => toggle(id)} />
          <Emblem colors={owner} />
          <bdi>{name}</bdi>{" "}
          <span class="faction">
            <bdi>{owner.name}</bdi>
            {absence && `, ${absence}`}
          </span>
        </label>
      ))}
      {found.length === 0 && <p class="subtitle">{sought ? "None of that name." : "None yet."}</p>}
      {listed.length < found.length && (
        <p class="subtitle">And {formatNumber(found.length - listed.length)} more.</p>
      )}
    </div>
  );
}

/** A pin may change nothing at the playhead, so it always has this to show for itself. */
export function PinChip({ character }: { character: Character }) {
  const { analysis, playhead, pinned, setPinned } = useViewing();
  const absence = useStore(playhead, () => absenceAt(character, playhead.t, analysis.match));
  return (
    <MapChip closing={`Unpin ${character.name}`} onClose={() => setPinned(toggled(pinned, character.id))}>
      <Icon name="pin" solid />
      <span>
        Pinned <bdi>{character.name}</bdi>
        {absence && <span class="faction">, {absence}</span>}
      </span>
    </MapChip>
  );
}
