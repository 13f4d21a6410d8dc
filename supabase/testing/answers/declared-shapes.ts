import { fileURLToPath } from 'node:url';
import ts from 'typescript';
import type { Shape } from './shape';

const root = fileURLToPath(new URL('../../..', import.meta.url));

/** What the apps' `answers.types.ts` files expect of each function. */
export function declaredShapes(): Record<string, Shape> {
  const config = { extends: './tsconfig.base.json', include: ['*/src/answers.types.ts'] };
  const { fileNames, options } = ts.parseJsonConfigFileContent(config, ts.sys, root);
  const program = ts.createProgram(fileNames, options);
  const checker = program.getTypeChecker();

  function keysOf(type: ts.Type) {
    const keys = type
      .getProperties()
      .map((key) => [key.name, shapeOf(checker.getTypeOfSymbol(key))] as const);
    return Object.fromEntries(keys);
  }

  function shapeOf(type: ts.Type): Shape {
    const name = checker.typeToString(type);
    if (['string', 'number', 'boolean', 'undefined'].includes(name)) return name;
    if (['unknown', 'Json'].includes(name)) return 'any';
    if (type.isUnion()) return { anyOf: type.types.map(shapeOf) };
    if (type.isLiteral() || ['null', 'true', 'false'].includes(name))
      return { is: JSON.parse(name) };
    const item = checker.isArrayLikeType(type) && type.getNumberIndexType();
    if (item) return { each: shapeOf(item) };
    const others = type.getStringIndexType() ?? type.getNumberIndexType();
    return { keys: keysOf(type), others: others && shapeOf(others) };
  }

  const answers = program
    .getSourceFile(`${root}supabase/types/database.ts`)
    ?.statements.filter(ts.isInterfaceDeclaration)
    .find(({ name }) => name.text === 'Answers');
  if (!answers) throw new Error('The generated types have no Answers.');
  return keysOf(checker.getTypeAtLocation(answers));
}
