// The game loads its components in the order of their names, and this must come after them.
import { installGameplay } from "../../../component.js";
import { installStars } from "../../../stars.js";

installGameplay();
installStars();
