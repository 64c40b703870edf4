/** Puts each query's text together from its fragments, without running any of the code. */
import ts from 'typescript';
import { follow, type Bound } from './bindings';
import { isQueryType, locate, looksLikeQuery, type Query, type Source } from './source';
import { hasComputedKeys, helperOf, PARAMETER, parameterOf } from './values';

export interface Statement {
  query: Query;
  /** Between them they have every branch of each conditional, and every caller's fragment. */
  texts: string[];
  /** What is known only at run time. Unless that is just some keys of an object, `texts` is empty. */
  unknowns: string[];
}

/** The values of string variables that cannot be followed, by the query's name and the variable. */
export type Given = Record<string, Record<string, string[]>>;

interface Walk {
  source: Source;
  given: Given[string];
  unknowns: string[];
  inlined: Set<Query>;
}

/** A fragment that no statement takes in counts as a statement itself, so nothing is passed over. */
export function statementsOf(source: Source, given: Given): Statement[] {
  const inlined = new Set<Query>();
  const all = source.queries.map((query) => {
    const walk: Walk = { source, given: given[locate(query).name] ?? {}, unknowns: [], inlined };
    const texts = new Set(queryTexts(walk, query, new Map()).map(numberParameters));
    return { query, texts: [...texts], unknowns: walk.unknowns };
  });
  return all.filter(({ query }) => query.typeArguments ?? !inlined.has(query));
}

function queryTexts(walk: Walk, query: Query, scope: Bound['scope']): string[] {
  if (ts.isTaggedTemplateExpression(query)) {
    return fill(query.template, (node, before) => interpolated(walk, { node, scope }, before));
  }
  const [node] = query.arguments;
  const isFile = query.expression.getText().endsWith('.file');
  return node && !isFile ? strings(walk, { node, scope }) : unknown(walk, query);
}

function interpolated(walk: Walk, bound: Bound, before: string): string[] {
  const { checker } = walk.source;
  const { node, scope } = bound;
  if (looksLikeQuery(node)) {
    walk.inlined.add(node);
    return queryTexts(walk, node, scope);
  }
  const type = checker.getTypeAtLocation(node);
  const isHelper = type.getSymbol()?.name === 'Helper';
  if (!isHelper && !isQueryType(type.getNumberIndexType() ?? type))
    return [parameterOf(checker, type)];

  const next = follow(walk.source, bound);
  if (next.length > 0) return either(next.map((each) => interpolated(walk, each, before)));
  const [value, ...columns] = isHelper && ts.isCallExpression(node) ? node.arguments : [];
  if (!value || columns.length > 0) return unknown(walk, node);

  if (checker.getTypeAtLocation(value).flags & ts.TypeFlags.StringLike) {
    return strings(walk, { node: value, scope }).map((name) => `"${name.replaceAll('.', '"."')}"`);
  }
  if (hasComputedKeys(checker, value)) walk.unknowns.push(`some keys of ${value.getText()}`);
  const text = helperOf(checker, value, before);
  return text === null ? unknown(walk, node) : [text];
}

function strings(walk: Walk, bound: Bound): string[] {
  const { node, scope } = bound;
  const part = (next: ts.Expression) => strings(walk, { node: next, scope });
  if (ts.isStringLiteralLike(node) || ts.isNumericLiteral(node)) return [node.text];
  if (ts.isTemplateExpression(node)) return fill(node, part);
  if (ts.isBinaryExpression(node) && node.operatorToken.kind === ts.SyntaxKind.PlusToken) {
    return concatenate([part(node.left), part(node.right)]);
  }
  const given = ts.isIdentifier(node) && walk.given[node.text];
  if (Array.isArray(given)) return given;
  if (walk.source.checker.getTypeAtLocation(node).flags & ts.TypeFlags.NumberLike) return ['1'];
  const next = follow(walk.source, bound);
  return next.length > 0 ? either(next.map((each) => strings(walk, each))) : unknown(walk, node);
}

function fill(
  template: ts.TemplateLiteral,
  textsOf: (node: ts.Expression, before: string) => string[],
): string[] {
  if (ts.isNoSubstitutionTemplateLiteral(template)) return [template.text];
  const spans = template.templateSpans;
  return concatenate([
    [template.head.text],
    ...spans.flatMap(({ expression, literal }, index) => [
      textsOf(expression, (spans[index - 1]?.literal ?? template.head).text),
      [literal.text],
    ]),
  ]);
}

/** Uses each choice of each part once. All combinations would be thousands for the lobby's filters. */
function concatenate(parts: string[][]): string[] {
  if (parts.some((choices) => choices.length === 0)) return [];
  const length = Math.max(...parts.map((choices) => choices.length));
  return Array.from({ length }, (_, i) =>
    parts.map((choices) => choices[i % choices.length]).join(''),
  );
}

function either(branches: string[][]): string[] {
  return branches.some((texts) => texts.length === 0) ? [] : branches.flat();
}

function unknown(walk: Walk, node: ts.Node): string[] {
  walk.unknowns.push(node.getText());
  return [];
}

function numberParameters(text: string): string {
  let count = 0;
  return text.replaceAll(PARAMETER, () => `$${++count}`);
}
