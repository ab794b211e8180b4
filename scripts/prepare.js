// npm runs this before `npm pack` and when it installs from git. pnpm runs it after every install,
// where there is nothing to do yet.
import { buildPackage } from "./pnpm.js";

const isWorkspaceInstall =
  process.env.npm_config_user_agent?.startsWith("pnpm") && process.env.npm_command === "install";
if (!process.env.KORAK_INSIDE_PNPM && !isWorkspaceInstall) buildPackage();
