// ESLint over the whole workspace. Without Nx's project graph the boundary rule skips itself and
// reports success, so the graph is made first and the rule is then shown an import that it must refuse.
import { execFileSync } from 'node:child_process';
import { ESLint } from 'eslint';
import tseslint from 'typescript-eslint';

const RULE = '@nx/enforce-module-boundaries';

execFileSync(process.execPath, ['node_modules/.bin/nx', 'show', 'projects']);
// No file changes during the run, so typescript-eslint need not watch any.
process.env.TSESTREE_SINGLE_RUN = 'true';
const eslint = new ESLint();

const withoutTypes = new ESLint({ overrideConfig: tseslint.configs.disableTypeChecked });
const [trespass] = await withoutTypes.lintText("import '@veersetu/cli/main';\n", {
  filePath: 'libs/domain/src/trespass.spec.ts',
});
if (!trespass?.messages.some(({ ruleId }) => ruleId === RULE)) {
  console.error(`${RULE} let a forbidden import pass, so the module boundaries are unchecked.`);
  process.exit(1);
}

const paths = process.argv.slice(2);
const results = await eslint.lintFiles(paths.length > 0 ? paths : ['.']);
const formatter = await eslint.loadFormatter();
process.stdout.write(await formatter.format(results));
process.exitCode = results.some(({ messages }) => messages.length > 0) ? 1 : 0;
