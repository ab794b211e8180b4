// What the site needs to use shared memory. It is not published.
export { createThreadedEngine, serveAsThread } from "@korak/core-as/threads";
