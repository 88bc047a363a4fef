export * from "../model/public.js";
export { type Camera, cameraAt } from "./playback.js";
