import { execFileSync } from 'node:child_process';

export interface ProcessInfo {
  pid: number;
  parentPid: number;
  command: string;
}

function runningProcesses(): ProcessInfo[] {
  const table = execFileSync('ps', ['-Aww', '-o', 'pid=,ppid=,stat=,args='], { encoding: 'utf8' });
  return table
    .trim()
    .split('\n')
    .map((line) => line.trim().split(/\s+/))
    .filter(([, , state]) => !state.startsWith('Z'))
    .map(([pid, parentPid, , ...args]) => ({
      pid: Number(pid),
      parentPid: Number(parentPid),
      command: args.join(' '),
    }));
}

export function descendantsOf(pid: number | undefined, all = runningProcesses()): ProcessInfo[] {
  return all
    .filter(({ parentPid }) => parentPid === pid)
    .flatMap((child) => [child, ...descendantsOf(child.pid, all)]);
}

export function descendantNamed(pid: number | undefined, name: string): ProcessInfo {
  const found = descendantsOf(pid).find(({ command }) => command.includes(name));
  if (!found) throw new Error(`Process ${pid} has started no ${name}`);
  return found;
}

export function stillRunning(processes: ProcessInfo[]): ProcessInfo[] {
  return runningProcesses().filter(({ pid }) => processes.some((known) => known.pid === pid));
}
