// The page's script is stored deflated, which more than halves the file. This starts it.
// The security policy names the hash of the unpacked text, so nothing else can be started this way.
import { inflateSync } from "fflate";
import { bytesOf } from "./base64.js";

const program = document.createElement("script");
program.id = "program";
program.textContent = new TextDecoder().decode(
  inflateSync(bytesOf(document.getElementById("packed")?.textContent ?? "")),
);
document.body.append(program);
