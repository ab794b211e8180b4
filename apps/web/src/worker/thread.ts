import { serveAsThread } from "@korak/library/browser";

serveAsThread();
