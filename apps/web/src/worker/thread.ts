import { serveAsThread } from "@korak/library/apps/threads";

serveAsThread();
