// The game loads its components in the order of their names, and this must come after them.
import { installRecorder } from "../../../../recorder/hooks.js";

installRecorder();
