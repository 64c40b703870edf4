/** Follows a name or a call to the expressions that it may stand for. */
import ts from 'typescript';
import { findNodes, isQueryType, type Source } from './source';

/** An expression, with the arguments of the calls through which it was reached. */
export interface Bound {
  node: ts.Expression;
  scope: ReadonlyMap<ts.Node, Bound>;
}

/** One step. Empty when the value is known only at run time. */
export function follow(source: Source, { node, scope }: Bound): Bound[] {
  const here = (next: ts.Expression): Bound => ({ node: next, scope });
  if (ts.isParenthesizedExpression(node) || ts.isAsExpression(node)) return [here(node.expression)];
  if (ts.isConditionalExpression(node)) return [here(node.whenTrue), here(node.whenFalse)];
  if (ts.isCallExpression(node)) return resultsOf(source, node, scope);
  if (!ts.isIdentifier(node)) return [];

  const declaration = declarationOf(source, node);
  if (!declaration) return [];
  const argument = scope.get(declaration);
  if (argument) return [argument];
  if (ts.isParameter(declaration)) return fragmentsPassedAs(source, declaration);
  const isConstant = ts.getCombinedNodeFlags(declaration) & ts.NodeFlags.Const;
  if (!ts.isVariableDeclaration(declaration) || !isConstant) return [];
  if (declaration.initializer) return [here(declaration.initializer)];
  const loop = declaration.parent.parent;
  return ts.isForOfStatement(loop) ? elementsOf(source, here(loop.expression)) : [];
}

function elementsOf(source: Source, list: Bound): Bound[] {
  const { node, scope } = list;
  if (ts.isArrayLiteralExpression(node))
    return node.elements.map((each) => ({ node: each, scope }));
  const [only, ...others] = follow(source, list);
  return only && others.length === 0 ? elementsOf(source, only) : [];
}

function resultsOf(source: Source, call: ts.CallExpression, outer: Bound['scope']): Bound[] {
  const callee = calleeOf(source, call);
  if (!callee?.body) return [];
  const scope = new Map(outer);
  callee.parameters.forEach((parameter, index) => {
    const node = call.arguments[index] ?? parameter.initializer;
    if (node) scope.set(parameter, { node, scope: outer });
  });
  if (!ts.isBlock(callee.body)) return [{ node: callee.body, scope }];
  return findNodes(callee.body, ts.isReturnStatement, (node) => !ts.isFunctionLike(node)).flatMap(
    ({ expression }) => (expression ? [{ node: expression, scope }] : []),
  );
}

/** Only fragments: a caller that passes a string need not be among the compiled files. */
function fragmentsPassedAs(source: Source, parameter: ts.ParameterDeclaration): Bound[] {
  if (!isQueryType(source.checker.getTypeAtLocation(parameter))) return [];
  const index = parameter.parent.parameters.indexOf(parameter);
  return source.calls
    .filter((call) => calleeOf(source, call) === parameter.parent)
    .flatMap((call) => call.arguments[index] ?? parameter.initializer ?? [])
    .map((node) => ({ node, scope: new Map() }));
}

function calleeOf(source: Source, { expression }: ts.CallExpression) {
  const declaration = ts.isIdentifier(expression) && declarationOf(source, expression);
  if (!declaration) return undefined;
  const callee = ts.isVariableDeclaration(declaration) ? declaration.initializer : declaration;
  return callee && (ts.isFunctionDeclaration(callee) || ts.isArrowFunction(callee))
    ? callee
    : undefined;
}

function declarationOf({ checker }: Source, name: ts.Identifier): ts.Declaration | undefined {
  const symbol = checker.getSymbolAtLocation(name);
  const isImported = symbol && symbol.flags & ts.SymbolFlags.Alias;
  return (isImported ? checker.getAliasedSymbol(symbol) : symbol)?.valueDeclaration;
}
