import { availableParallelism, cpus } from "node:os";

export interface Machine {
  cpu: string;
  cores: number;
  platform: string;
  node: string;
}

export function thisMachine(): Machine {
  return {
    cpu: cpus()[0]?.model.trim() || process.arch,
    cores: availableParallelism(),
    platform: process.platform,
    node: process.versions.node,
  };
}

export function describeMachine({ cpu, cores, platform, node }: Machine): string {
  return `Machine: ${cpu}, ${cores} cores, ${platform}, Node ${node}.`;
}
