import type { Command } from 'commander';
import type { StructureOptions } from '../print-structure';

export function addStructureCommand(program: Command): void {
  program
    .command('structure')
    .description('read a blind sheet, as the import page does')
    .argument('<file>', 'CSV, tab-separated text, xlsx or JSON; - for standard input')
    .option('--sheet <name>', 'which sheet to read, when a workbook has several with blinds')
    .option('--json', 'print JSON')
    .action(async (file: string, options: StructureOptions) => {
      const { printStructure } = await import('../print-structure');
      await printStructure(file, options);
    });
}
