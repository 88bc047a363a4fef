/** Outlines on a square of 20. */
const ICONS = {
  play: "M6.5 4.2v11.6L16 10z",
  pause: "M6 4.5h2v11H6zM12 4.5h2v11h-2z",
  back: "M5 5v10M15 5v10l-7-5z",
  forward: "M15 5v10M5 5v10l7-5z",
  open: "M10 13V3.5M6.5 7 10 3.5 13.5 7M3.5 12.5v4h13v-4",
  download: "M10 3.5V13M6.5 9.5 10 13l3.5-3.5M3.5 12.5v4h13v-4",
  picture: "M3 4h14v12H3zM3 13.5 7.5 9l4 4 2-2 3.5 3.5M13 7.3v.1",
  film: "M3 4h14v12H3zM6.5 4v12M13.5 4v12M3 8h3.5M3 12h3.5M13.5 8H17M13.5 12H17",
  copy: "M7 7h9.5v9.5H7zM13 7V3.5H3.5V13H7",
  sun: "M13 10a3 3 0 1 1-6 0 3 3 0 0 1 6 0M10 2.5v1.7M10 15.8v1.7M2.5 10h1.7M15.8 10h1.7M4.7 4.7l1.2 1.2M14.1 14.1l1.2 1.2M4.7 15.3l1.2-1.2M14.1 5.9l1.2-1.2",
  moon: "M16.5 11.8A7 7 0 1 1 8.2 3.5a5.9 5.9 0 0 0 8.3 8.3z",
  close: "M5 5l10 10M15 5 5 15",
  plus: "M10 4.5v11M4.5 10h11",
  minus: "M4.5 10h11",
  fit: "M3.5 7.5v-4h4M12.5 3.5h4v4M16.5 12.5v4h-4M7.5 16.5h-4v-4",
  layers: "M10 3 2.5 7.5 10 12l7.5-4.5zM2.5 12 10 16.5l7.5-4.5",
  pin: "M7 3h6M8 3v5l-2.5 4h9L12 8V3M10 12v5.5",
  star: "m10 2.8 2.2 4.7 5 .6-3.7 3.5 1 5L10 14.1l-4.5 2.5 1-5L2.8 8.1l5-.6z",
  chevron: "m7.5 5 5 5-5 5",
  undo: "M7 4 3.5 7.5 7 11M3.5 7.5H12a4.2 4.2 0 0 1 0 8.4H8",
  redo: "M13 4l3.5 3.5L13 11M16.5 7.5H8a4.2 4.2 0 0 0 0 8.4h4",
  flag: "M4.5 17.5v-15M4.5 4h12l-3 3.8 3 3.7h-12",
} as const;

export type IconName = keyof typeof ICONS;

export function Icon({ name, solid = false }: { name: IconName; solid?: boolean }) {
  return (
    <svg class="icon" viewBox="0 0 20 20" aria-hidden="true" fill={solid ? "currentColor" : "none"}>
      <path d={ICONS[name]} />
    </svg>
  );
}

interface IconButtonProps {
  readonly icon: IconName;
  readonly label: string;
  readonly onClick: () => void;
}

export function IconButton({ icon, label, onClick }: IconButtonProps) {
  return (
    <button type="button" class="icon-button" aria-label={label} title={label} onClick={onClick}>
      <Icon name={icon} />
    </button>
  );
}
