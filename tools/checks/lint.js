// ESLint over the whole workspace. Without Nx's project graph the boundary rule skips itself and
// reports success, so the graph is made first and the rule is then shown an import that it must refuse.
import { execFileSync, spawnSync } from 'node:child_process';
import { ESLint } from 'eslint';
import tseslint from 'typescript-eslint';

const RULE = '@nx/enforce-module-boundaries';

const TESTS = ['e2e', '**/*.spec.ts'];
/** @param {string[]} patterns */
const except = (patterns) => patterns.map((pattern) => `--ignore-pattern=${pattern}`);
/** One process for each tsconfig: the types of all three together fill Node's heap. */
const PARTS = [['.', ...except(['apps/web', ...TESTS])], ['apps/web', ...except(TESTS)], TESTS];

execFileSync(process.execPath, ['node_modules/.bin/nx', 'show', 'projects']);
// No file changes during the run, so typescript-eslint need not watch any.
process.env.TSESTREE_SINGLE_RUN = 'true';

const withoutTypes = new ESLint({ overrideConfig: tseslint.configs.disableTypeChecked });
const [trespass] = await withoutTypes.lintText("import '@veersetu/cli/main';\n", {
  filePath: 'libs/domain/src/trespass.spec.ts',
});
if (!trespass?.messages.some(({ ruleId }) => ruleId === RULE)) {
  console.error(`${RULE} let a forbidden import pass, so the module boundaries are unchecked.`);
  process.exit(1);
}

const paths = process.argv.slice(2);
const runs = (paths.length > 0 ? [paths] : PARTS).map((part) =>
  spawnSync(process.execPath, ['node_modules/.bin/eslint', '--max-warnings=0', ...part], {
    stdio: 'inherit',
  }),
);
process.exitCode = runs.every(({ status }) => status === 0) ? 0 : 1;
