import { SHOW_STARS } from "../../../stars.js";

registerSimulationUpdateHandler(() => Engine.GuiInterfaceCall(SHOW_STARS));
