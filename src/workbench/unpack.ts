// The page's script is stored deflated, which more than halves the file. This starts it.
// The security policy names the hash of the unpacked text, so nothing else can be started this way.
import { unpack } from "./base64.js";

// uPlot gives this to Intl as it loads, and a browser may report a tag that Intl refuses, such as "C".
Object.defineProperty(navigator, "language", { value: document.documentElement.lang });

const program = document.createElement("script");
program.id = "program";
program.textContent = new TextDecoder().decode(unpack(document.getElementById("packed")?.textContent ?? ""));
document.body.append(program);
