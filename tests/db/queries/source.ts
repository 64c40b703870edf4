import { readFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import ts from 'typescript';

const ROOT = join(import.meta.dirname, '../../..');

/** A tagged template of the driver's, or a call of its `unsafe`. It may be a mere fragment. */
export type Query = ts.TaggedTemplateExpression | ts.CallExpression;

export interface Source {
  checker: ts.TypeChecker;
  queries: Query[];
  calls: ts.CallExpression[];
}

/** Compiles the included files and folders, but only what may have a query in it, and its imports. */
export function readSource(include: string[]): Source {
  const paths = ts.sys
    .readDirectory(ROOT, ['.ts', '.tsx', '.js'], undefined, include)
    .filter((path) => {
      const file = ts.createSourceFile(path, readFileSync(path, 'utf8'), ts.ScriptTarget.Latest);
      return findNodes(file, looksLikeQuery).length > 0;
    });
  const { config } = ts.readConfigFile(join(ROOT, 'tsconfig.json'), ts.sys.readFile);
  const { options } = ts.convertCompilerOptionsFromJson(config.compilerOptions, ROOT);
  const program = ts.createProgram(paths, { ...options, incremental: false });
  const checker = program.getTypeChecker();
  const files = paths.flatMap((path) => program.getSourceFile(path) ?? []);
  const queries = files
    .flatMap((file) => findNodes(file, looksLikeQuery))
    .filter((node) => {
      const type = checker.getTypeAtLocation(node);
      // What has no type may be a query too.
      return isQueryType(type) || type.flags & ts.TypeFlags.Any;
    });
  return { checker, queries, calls: files.flatMap((file) => findNodes(file, ts.isCallExpression)) };
}

export function looksLikeQuery(node: ts.Node): node is Query {
  if (ts.isTaggedTemplateExpression(node)) return true;
  if (!ts.isCallExpression(node) || !ts.isPropertyAccessExpression(node.expression)) return false;
  return ['unsafe', 'file'].includes(node.expression.name.text);
}

export function isQueryType(type: ts.Type): boolean {
  return membersOf(type).some((member) => member.getSymbol()?.name === 'PendingQuery');
}

export function membersOf(type: ts.Type): ts.Type[] {
  return type.isUnion() ? type.types : [type];
}

/** `enters` says whether to look inside a node. */
export function findNodes<Found extends ts.Node>(
  root: ts.Node,
  matches: (node: ts.Node) => node is Found,
  enters: (node: ts.Node) => boolean = () => true,
): Found[] {
  const found: Found[] = [];
  root.forEachChild(function visit(node) {
    if (matches(node)) found.push(node);
    if (enters(node)) node.forEachChild(visit);
  });
  return found;
}

/** `place` is the file and line. `name` is the file and function, which outlasts most edits. */
export function locate(node: ts.Node): { place: string; name: string } {
  const file = node.getSourceFile();
  const path = relative(ROOT, file.fileName).replaceAll(sep, '/');
  const { line } = file.getLineAndCharacterOfPosition(node.getStart());
  const owner = ts.findAncestor(
    node,
    (n) => ts.isFunctionDeclaration(n) || ts.isMethodDeclaration(n),
  );
  return { place: `${path}:${line + 1}`, name: `${path} ${owner?.name?.getText() ?? 'top level'}` };
}
