// Serves the browser gallery until it is interrupted. PORT in the environment changes the port.
import { SITE } from "./gallery.mjs";
import { serveFolders } from "./server.mjs";

const { url } = await serveFolders({ "/": SITE }, Number(process.env.PORT ?? 8000));
console.log(`The gallery is at ${url}/`);
