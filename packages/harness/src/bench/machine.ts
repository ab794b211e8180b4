import { availableParallelism, cpus } from "node:os";

export const thisMachine = () => ({
  cpu: cpus()[0]?.model.trim() || process.arch,
  cores: availableParallelism(),
  platform: process.platform,
  node: process.versions.node,
});
export type Machine = ReturnType<typeof thisMachine>;

export const describeMachine = ({ cpu, cores, platform, node }: Machine) =>
  `Machine: ${cpu}, ${cores} cores, ${platform}, Node ${node}.`;
