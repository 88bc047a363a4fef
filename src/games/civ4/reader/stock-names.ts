// What the ids in a save stand for in unmodded Beyond the Sword 3.19. A mod may renumber any of them.

// biome-ignore format: a table
export const LEADERS: readonly string[] = [
  "Barbarians", "Alexander", "Asoka", "Augustus Caesar", "Bismarck", "Boudica",
  "Brennus", "Catherine", "Charlemagne", "Churchill", "Cyrus", "Darius I",
  "De Gaulle", "Elizabeth", "Frederick", "Gandhi", "Genghis Khan", "Gilgamesh",
  "Hammurabi", "Hannibal", "Hatshepsut", "Huayna Capac", "Isabella", "Joao II",
  "Julius Caesar", "Justinian I", "Kublai Khan", "Lincoln", "Louis XIV", "Mansa Musa",
  "Mao Zedong", "Mehmed II", "Montezuma", "Napoleon", "Pacal II", "Pericles",
  "Peter", "Qin Shi Huang", "Ramesses II", "Ragnar", "Roosevelt", "Saladin",
  "Shaka", "Sitting Bull", "Stalin", "Suleiman", "Suryavarman II", "Tokugawa",
  "Victoria", "Wang Kon", "Washington", "Willem van Oranje", "Zara Yaqob",
];

// biome-ignore format: a table
export const CIVILIZATIONS: readonly string[] = [
  "America", "Arabia", "Aztecs", "Babylon", "Byzantium", "Carthage",
  "Celts", "China", "Egypt", "England", "Ethiopia", "France",
  "Germany", "Greece", "Holy Rome", "Inca", "India", "Japan",
  "Khmer", "Korea", "Mali", "Maya", "Mongolia", "Native America",
  "Netherlands", "Ottomans", "Persia", "Portugal", "Rome", "Russia",
  "Spain", "Sumeria", "Vikings", "Zulu", "Minor nation", "Barbarians",
];

/** By leader, the civilization that it leads unless leaders are unrestricted. */
// biome-ignore format: a table
export const CIVILIZATION_OF_LEADER: readonly number[] = [
  35, 13, 16, 28, 12, 6, 6, 29, 14, 9, 26, 26, 11, 9, 12, 16, 22, 31, 3, 5, 8, 15, 30, 27, 28, 4, 22,
  0, 11, 20, 7, 25, 2, 11, 21, 13, 29, 7, 8, 32, 0, 1, 33, 23, 29, 25, 18, 17, 9, 19, 0, 24, 10,
];

// biome-ignore format: a table
export const PLAYER_COLORS: readonly string[] = [
  "#212121", "#3666ff", "#633d00", "#12ccf5", "#2900a3", "#008a8c", "#006300", "#b00061", "#73007d",
  "#9e0000", "#f7bf00", "#b2b2b2", "#7de000", "#fc5900", "#997d00", "#faab7d", "#c457ff", "#db0505",
  "#e6e6e6", "#ffff2b", "#80ff80", "#80b2ff", "#ffff80", "#b299ff", "#e6a652", "#ac1eb9", "#5e5e5e",
  "#349300", "#d8ca0a", "#0038e9", "#00a3b5", "#845813", "#e03c00", "#004500", "#4e05d5", "#db0505",
  "#de9f00", "#006300", "#008a8c", "#404040", "#006300", "#12ccf5", "#4e05d5", "#fc5900",
];

export const VICTORIES: readonly string[] = [
  "score",
  "time",
  "conquest",
  "domination",
  "culture",
  "space",
  "diplomacy",
];
